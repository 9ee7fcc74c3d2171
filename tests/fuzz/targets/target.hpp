// What libFuzzer and the quick test both run. docs/fuzzing.md describes the targets.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat::fuzz {

using Inputs = std::vector<std::string>;

class Target {
public:
    Target() = default;
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;
    virtual ~Target() = default;

    /// Returns whether the engine accepted it. Any exception is a fault.
    virtual bool run(std::string_view input) = 0;
    /// Inputs that the engine accepts, one for each of the target's parsers.
    virtual Inputs samples() = 0;
    /// Whatever else the examples, tests, manual and corpus have to offer.
    virtual Inputs more_seeds() { return {}; }
};

struct TargetDef {
    std::string_view name;
    std::unique_ptr<Target> (*make)();
    /// The sources whose string literals are its dictionary, as starts of paths.
    std::vector<std::string_view> sources;
};

std::span<const TargetDef> targets();

std::unique_ptr<Target> make_maps();
std::unique_ptr<Target> make_animation();
std::unique_ptr<Target> make_text();
std::unique_ptr<Target> make_media();
std::unique_ptr<Target> make_models();
std::unique_ptr<Target> make_effects();
std::unique_ptr<Target> make_configs();
std::unique_ptr<Target> make_scenes();
std::unique_ptr<Target> make_saves();
std::unique_ptr<Target> make_recordings();
std::unique_ptr<Target> make_debugger();
std::unique_ptr<Target> make_match();
std::unique_ptr<Target> make_lobby();
std::unique_ptr<Target> make_transports();
std::unique_ptr<Target> make_mcp();
std::unique_ptr<Target> make_programs();
std::unique_ptr<Target> make_calls();

} // namespace karat::fuzz

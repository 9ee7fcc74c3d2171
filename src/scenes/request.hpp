// A change that has been asked for. As text, it can be both a command and part of a resource.
#pragma once

#include <karat/scenes.hpp>

#include <string>
#include <string_view>

namespace karat::scenes {

enum class Verb : std::uint8_t { GoTo, Replace, Push, Pop, Load, Unload };

struct Request {
    Verb verb = Verb::GoTo;
    std::string scene;
    SceneChange change;

    /// Whether it leaves the stack and the screen alone.
    [[nodiscard]] bool is_quiet() const { return verb >= Verb::Load && change.transition.empty(); }
};

/// `what` is "scene", "transition" or "world".
void check_name(std::string_view name, std::string_view what);
void check_change(const SceneChange& change);

std::string to_text(const Request& request);
/// Throws for anything that `to_text` could not have written.
Request request_from(std::string_view text);

} // namespace karat::scenes

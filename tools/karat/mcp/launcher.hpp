// All that the server does to other processes. The fuzzer has one of its own, which starts none.
#pragma once

#include <karat/playtest.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace karat::mcp {

/// What the tools use of a Playtest.
class RemoteGame {
public:
    virtual ~RemoteGame() = default;

    virtual std::string call(std::string_view tool, std::string_view arguments) = 0;
    [[nodiscard]] virtual const std::string& attachment() const = 0;
    virtual std::string output() = 0;
    virtual std::int32_t finish() = 0;
};

class Launcher {
public:
    virtual ~Launcher() = default;

    /// Launches a game, or attaches to one.
    virtual std::unique_ptr<RemoteGame> open(const PlaytestDef& def) = 0;
    virtual RunComparison run_twice(const PlaytestDef& def, std::uint64_t ticks) = 0;
    /// Throws unless just one game is waiting to be attached to.
    virtual std::int64_t only_attachable_game() = 0;
    virtual std::vector<std::string> lua_command(const std::string& path) = 0;
};

std::unique_ptr<Launcher> make_process_launcher();

} // namespace karat::mcp

// The games that the server has launched or attached to, and the tools that start and end them.
#pragma once

#include "assets/document.hpp"
#include "mcp/json.hpp"
#include "mcp/launcher.hpp"

#include <map>
#include <memory>
#include <string>

namespace karat::mcp {

struct OpenGame {
    /// One of the game's own tools.
    Json ask(std::string_view tool, const Json& arguments = Json::object());

    Json output(Node arguments);
    Json record(Node arguments);
    Json replay(Launcher& launcher, Node arguments);

    /// Has no seed, so that a replay can bring its own.
    PlaytestDef def;
    std::unique_ptr<RemoteGame> playtest;
};

/// Each has a handle such as "g1", as the protocol keeps no state but what a request names.
class Games {
public:
    explicit Games(Launcher& own) : launcher(own) {}

    Json launch(Node arguments);
    Json attach(Node arguments);
    OpenGame& find(Node handle);
    Json stop(Node handle);
    void stop_all() { games_.clear(); }

    Launcher& launcher;

private:
    Json open(const PlaytestDef& def, const std::string& seed);
    [[nodiscard]] std::string handles() const;

    std::map<std::string, OpenGame, std::less<>> games_;
    std::size_t opened_ = 0;
};

/// The tool run_twice.
Json compare_runs(Launcher& launcher, Node arguments);

} // namespace karat::mcp

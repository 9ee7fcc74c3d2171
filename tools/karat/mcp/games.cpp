#include "mcp/games.hpp"

#include "core/fail.hpp"
#include "mcp/replies.hpp"

#include <karat/files.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <span>
#include <sstream>

namespace karat::mcp {

namespace {

constexpr std::size_t max_games = 8;

std::string path_from(const std::string& folder, Node path) {
    return absolute_path(join_path(folder, path.text()));
}

double read_timeout(Node arguments) {
    // Less than the minute for which many hosts wait, so that the agent learns what went wrong.
    constexpr std::int32_t usual_seconds = 30;
    constexpr std::int32_t most_seconds = 3600;
    const Node seconds = arguments["timeout_seconds"];
    return seconds ? seconds.int32(1, most_seconds) : usual_seconds;
}

/// `environment` is what the arguments may override.
PlaytestDef read_launch(Launcher& launcher, Node arguments,
                        std::vector<std::string> environment = {}) {
    constexpr std::array<std::string_view, 4> renderers = {"wgpu", "vulkan", "gl", "null"};
    PlaytestDef def{.folder = std::string(arguments["folder"].text_or("")),
                    .headless = arguments["headless"].boolean_or(true),
                    .environment = std::move(environment),
                    .timeout_seconds = read_timeout(arguments)};
    if (const Node input = arguments["input"]) {
        def.input_path = path_from(def.folder, input);
    }
    if (const Node variables = arguments["environment"]) {
        for (const Node variable : variables.require(ConfigType::Table).children()) {
            def.environment.push_back(fmt::format("{}={}", variable.key(), variable.text()));
        }
    }
    if (const Node renderer = arguments["renderer"]) {
        def.environment.push_back(
            fmt::format("KARAT_RENDERER={}", renderers[renderer.choice(renderers)]));
    }
    if (const Node command = arguments["command"]) {
        for (const Node word : command.require(ConfigType::List).children()) {
            def.command.emplace_back(word.text());
        }
    }
    const Node path = arguments["path"];
    if (def.command.empty() == !path) {
        fail(ErrorCode::InvalidArgument, "give either `path`, for a Lua game, or `command`");
    }
    if (path) {
        def.command = launcher.lua_command(path_from(def.folder, path));
    }
    return def;
}

/// A seed has 64 bits, which only a string carries through every client.
std::string read_seed(Node arguments) {
    const Node seed = arguments["seed"];
    if (seed.type() != ConfigType::Text) {
        return seed ? std::to_string(seed.integer(0)) : "";
    }
    if (seed.text().empty() || seed.text().find_first_not_of("0123456789") != std::string::npos) {
        seed.fail("must be a whole number from 0, or its digits");
    }
    return std::string(seed.text());
}

PlaytestDef with_seed(PlaytestDef def, const std::string& seed) {
    if (!seed.empty()) {
        def.environment.push_back("KARAT_SEED=" + seed);
    }
    return def;
}

} // namespace

Json OpenGame::ask(std::string_view tool, const Json& arguments) {
    return Json::parse(playtest->call(tool, one_line(arguments)));
}

Json OpenGame::output(Node arguments) {
    constexpr std::size_t usual_lines = 40;
    constexpr std::size_t longest_line = 2000;
    arguments.allow_only({"offset", "limit"});
    if (def.command.empty()) {
        fail(ErrorCode::InvalidState, "an attached game prints where it was started",
             "the tool `logs` has its log");
    }
    std::vector<std::string> lines;
    std::istringstream printed(playtest->output());
    for (std::string line; std::getline(printed, line);) {
        lines.push_back(shortened(line, longest_line));
    }
    const remote::Page page(arguments, lines.size(), usual_lines);
    const std::span shown = std::span(lines).first(page.total - page.first).last(page.count);
    Json answer = header_of(page);
    answer["lines"] = std::vector(shown.begin(), shown.end());
    return answer;
}

Json OpenGame::record(Node arguments) {
    arguments.allow_only({"path"});
    return ask("record", {{"path", path_from(def.folder, arguments["path"])}});
}

Json OpenGame::replay(Launcher& launcher, Node arguments) {
    arguments.allow_only({"path"});
    PlaytestDef again = def;
    again.input_path = path_from(def.folder, arguments["path"]);
    if (def.command.empty()) {
        fail(ErrorCode::InvalidState,
             "a replay starts the game again, and this one was attached to", "launch it");
    }
    // The game that is there stays if the file cannot be played.
    playtest = launcher.open(again);
    return ask("step", {{"ticks", ask("status").value("input_ticks", std::uint64_t{0})}});
}

std::string Games::handles() const {
    return games_.empty() ? "none" : fmt::to_string(fmt::join(std::views::keys(games_), ", "));
}

Json Games::open(const PlaytestDef& def, const std::string& seed) {
    if (games_.size() >= max_games) {
        fail(ErrorCode::LimitExceeded, fmt::format("at most {} games are open at once", max_games),
             fmt::format("stop one of {}", handles()));
    }
    OpenGame game{def, launcher.open(with_seed(def, seed))};
    const Json status = game.ask("status");
    const std::string handle = fmt::format("g{}", ++opened_);
    games_.emplace(handle, std::move(game));
    Json answer = {{"game", handle}};
    answer.update(status);
    return answer;
}

Json Games::launch(Node arguments) {
    arguments.allow_only({"path", "command", "folder", "headless", "seed", "input", "renderer",
                          "environment", "timeout_seconds"});
    const std::string seed = read_seed(arguments);
    return open(read_launch(launcher, arguments), seed);
}

Json Games::attach(Node arguments) {
    arguments.allow_only({"process", "timeout_seconds"});
    const double timeout = read_timeout(arguments);
    const Node process = arguments["process"];
    return open({.process = process ? process.int32(1) : launcher.only_attachable_game(),
                 .timeout_seconds = timeout},
                "");
}

OpenGame& Games::find(Node handle) {
    const auto found = games_.find(handle.text_or(""));
    if (found == games_.end()) {
        handle.fail("must be a handle that `launch` or `attach` gave, of a game not yet stopped",
                    fmt::format("the open games are: {}", handles()));
    }
    return found->second;
}

Json Games::stop(Node handle) {
    const OpenGame& game = find(handle);
    const std::int32_t status = game.playtest->finish();
    Json answer =
        game.def.command.empty() ? Json{{"detached", true}} : Json{{"exit_status", status}};
    games_.erase(std::string(handle.text()));
    return answer;
}

Json compare_runs(Launcher& launcher, Node arguments) {
    constexpr std::size_t most_shown = 20;
    arguments.allow_only({"path", "command", "folder", "seed", "input", "renderer", "environment",
                          "timeout_seconds", "ticks"});
    const std::string seed = read_seed(arguments);
    const std::int32_t ticks = arguments["ticks"] ? arguments["ticks"].int32(1) : 0;
    const PlaytestDef def =
        read_launch(launcher, arguments, {"KARAT_HISTORY=0", "KARAT_RENDERER=null"});
    const RunComparison runs =
        launcher.run_twice(with_seed(def, seed), static_cast<std::uint64_t>(ticks));
    Json answer = {
        {"same", runs.same}, {"ticks", runs.ticks}, {"hash", fmt::format("{:016x}", runs.hash)}};
    for (const Difference& each : runs.differences | std::views::take(most_shown)) {
        Json difference;
        if (!each.entity.empty()) {
            difference = {{"entity", each.entity}, {"name", each.name}};
        }
        difference["field"] = each.field;
        difference["first"] = Json::parse(each.first);
        difference["second"] = Json::parse(each.second);
        answer["differences"].push_back(std::move(difference));
    }
    if (runs.differences.size() > most_shown) {
        answer["has_more"] = true;
    }
    return answer;
}

} // namespace karat::mcp

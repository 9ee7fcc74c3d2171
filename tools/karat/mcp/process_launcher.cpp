#include "commands.hpp"
#include "core/fail.hpp"
#include "mcp/launcher.hpp"
#include "mcp/replies.hpp"

#include <algorithm>
#include <fstream>

namespace karat::mcp {

namespace {

std::string command_line_of(std::int64_t process) {
    constexpr std::size_t longest = 300;
    std::string words;
    std::getline(std::ifstream(fmt::format("/proc/{}/cmdline", process)), words);
    std::ranges::replace(words, '\0', ' ');
    return shortened(words, longest);
}

class PlaytestedGame final : public RemoteGame {
public:
    explicit PlaytestedGame(const PlaytestDef& def) : playtest_(def) {}

    std::string call(std::string_view tool, std::string_view arguments) override {
        return playtest_.call(tool, arguments);
    }
    [[nodiscard]] const std::string& attachment() const override { return playtest_.attachment(); }
    std::string output() override { return playtest_.output(); }
    std::int32_t finish() override { return playtest_.finish(); }

private:
    Playtest playtest_;
};

class ProcessLauncher final : public Launcher {
public:
    std::unique_ptr<RemoteGame> open(const PlaytestDef& def) override {
        return std::make_unique<PlaytestedGame>(def);
    }

    RunComparison run_twice(const PlaytestDef& def, std::uint64_t ticks) override {
        return karat::run_twice(def, ticks);
    }

    std::int64_t only_attachable_game() override {
        const std::vector<std::int64_t> processes = attachable_games();
        if (processes.empty()) {
            fail(ErrorCode::NotFound, "no game is waiting to be attached to",
                 "start it with KARAT_ATTACH=1, or with karat run --attach; or use the tool "
                 "`launch`");
        }
        if (processes.size() > 1) {
            std::string list;
            for (const std::int64_t process : processes) {
                list += fmt::format("\n{}: {}", process, command_line_of(process));
            }
            fail(ErrorCode::InvalidArgument, "give the `process` of one of these games:" + list);
        }
        return processes.front();
    }

    std::vector<std::string> lua_command(const std::string& path) override {
        return cli::lua_game_command(path);
    }
};

} // namespace

std::unique_ptr<Launcher> make_process_launcher() {
    return std::make_unique<ProcessLauncher>();
}

} // namespace karat::mcp

// The lines that an agent's host sends to `karat mcp`. Whatever they ask to launch or attach to,
// they get a game in this process.
#include "core/fail.hpp"
#include "fuzz/targets/input.hpp"
#include "fuzz/targets/seeds.hpp"
#include "fuzz/targets/stage.hpp"
#include "mcp/rpc_error.hpp"
#include "mcp/server.hpp"

#include <fmt/format.h>

namespace karat::embedded {

// NOLINTBEGIN(misc-use-internal-linkage): the server's. The real ones would be slow to search.
std::span<const std::byte> mcp_reference() {
    return fuzz::as_data("# API\n## world\n\nIt has entities. More.\n\n- `spawn()`\n- `get()`\n");
}

std::span<const std::byte> mcp_manual() {
    static const std::string manual = [] {
        // More than a list's page, and one longer than a reply.
        std::string pages = "\flong.md\n# Long\n" + std::string(30'000, '-');
        for (int page = 0; page < 50; ++page) {
            pages += fmt::format("\f{}.md\n# Entities\n```\n# é\n```\n## Spawn\n", page);
        }
        return pages;
    }();
    return fuzz::as_data(manual);
}
// NOLINTEND(misc-use-internal-linkage)

} // namespace karat::embedded

namespace karat::fuzz {

namespace {

/// A line that starts with a space comes while a tool is waiting for its game.
class ScriptedHost final : public mcp::Channel {
public:
    explicit ScriptedHost(std::string_view input) : lines_(split(input, "\n")) {
        constexpr std::size_t most_lines = 60;
        lines_.resize(std::min(lines_.size(), most_lines));
    }

    std::optional<std::string> read_line(double seconds) override {
        if (next_ < lines_.size() && (seconds > 0 || lines_[next_].starts_with(' '))) {
            return std::string(lines_[next_++]);
        }
        has_ended_ = seconds > 0;
        return std::nullopt;
    }
    /// It does not throw, since the server would catch that.
    void write_line(std::string line) override { written.push_back(std::move(line)); }
    [[nodiscard]] bool has_ended() const override { return has_ended_; }

    std::vector<std::string> written;

private:
    std::vector<std::string_view> lines_;
    std::size_t next_ = 0;
    bool has_ended_ = false;
};

class LocalGame final : public mcp::RemoteGame {
public:
    explicit LocalGame(const TemporaryFolder& folder) : folder_(&folder) {}

    std::string call(std::string_view tool, std::string_view arguments) override {
        if (remote::waiter->while_waiting(0) == remote::Waiter::Wish::Abandon) {
            fail(ErrorCode::InvalidState, "the game was abandoned");
        }
        // These write a file, or take frames. A game is slow to make, so it waits for the others.
        if (tool == "record" || tool == "screenshot" || tool == "step" ||
            (tool == "status" && !game_)) {
            return R"({"tick": 0, "title": "A", "width": 160, "height": 120})";
        }
        if (!game_) {
            game_ = make_game(*folder_);
            game_->scene_files().spawn("plain.scene.json");
            // So that a page of them is too long for a reply.
            for (int count = 0; count < 20; ++count) {
                game_->spawn(Pack{.label = game_->world().values().string(std::string(1500, 'a'))});
            }
            game_->debugger().keep_history();
        }
        return game_->debugger().call(tool, arguments);
    }
    [[nodiscard]] const std::string& attachment() const override { return picture_; }
    std::string output() override { return "one\n\xFF\n" + std::string(3000, '3'); }
    std::int32_t finish() override { return 0; }

private:
    const TemporaryFolder* folder_;
    std::unique_ptr<Game> game_;
    std::string picture_ = "a picture";
};

class LocalLauncher final : public mcp::Launcher {
public:
    std::unique_ptr<mcp::RemoteGame> open(const PlaytestDef&) override {
        return std::make_unique<LocalGame>(folder_);
    }
    RunComparison run_twice(const PlaytestDef&, std::uint64_t ticks) override {
        const Difference difference{"1v1", "hero", "Pack.count", "1", "2"};
        return {.ticks = ticks, .differences = std::vector(ticks % 32, difference)};
    }
    std::int64_t only_attachable_game() override { return 1; }
    std::vector<std::string> lua_command(const std::string& path) override { return {path}; }

private:
    TemporaryFolder folder_;
};

/// Returns whether it reports a success.
bool check_response(const mcp::Json& response) {
    const mcp::Json& code = mcp::member(mcp::member(response, "error"), "code");
    expect(mcp::member(response, "jsonrpc") == "2.0", "the server writes what is no JSON-RPC");
    expect(code != static_cast<int>(mcp::RpcCode::Internal) ||
               mcp::one_line(response).find("are waiting") != std::string::npos,
           "the server has an internal error");
    return code.is_null() && !mcp::member(response, "result").contains("isError");
}

class McpRequests final : public Target {
public:
    bool run(std::string_view input) override {
        ScriptedHost host(input);
        mcp::Server(host, launcher_).run();
        bool is_accepted = !host.written.empty();
        for (const std::string& line : host.written) {
            require_own_words(line);
            expect(line.find('\n') == std::string::npos, "a message has two lines");
            const mcp::Json message = mcp::Json::parse(line);
            for (const mcp::Json& each :
                 message.is_array() ? message : mcp::Json::array({message})) {
                is_accepted &= check_response(each);
            }
        }
        return is_accepted;
    }

    Inputs samples() override { return {contents_of("tests/fuzz/samples/mcp.jsonl")}; }

    /// Each request alone, after the two that start a session and a game.
    Inputs more_seeds() override {
        const std::string sample = samples().front();
        const std::vector<std::string_view> lines = split(sample, "\n");
        Inputs inputs;
        for (const std::string_view line : std::span(lines).subspan(2)) {
            inputs.push_back(fmt::format("{}\n{}\n{}", lines[0], lines[1], line));
        }
        return inputs;
    }

private:
    LocalLauncher launcher_;
};

} // namespace

std::unique_ptr<Target> make_mcp() {
    return std::make_unique<McpRequests>();
}

} // namespace karat::fuzz

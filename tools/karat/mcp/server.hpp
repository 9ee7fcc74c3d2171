// JSON-RPC on one thread. Tools are called in turn, and while one waits for its game, every other
// message is served: so a call can be cancelled, and a game that hangs does not hang the server.
#pragma once

#include "mcp/channel.hpp"
#include "mcp/methods.hpp"
#include "remote/waiter.hpp"

#include <karat/time.hpp>

#include <deque>
#include <optional>
#include <vector>

namespace karat::mcp {

class Server final : private remote::Waiter {
public:
    Server(Channel& channel, Launcher& launcher) : channel_(channel), methods_(launcher) {
        remote::waiter = this;
    }
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server() override { remote::waiter = nullptr; }

    /// Until the input ends or a signal comes. It then ends the games that it has launched.
    void run();

private:
    /// The tool call that is running.
    struct Call {
        Json id;
        Json progress_token;
        /// Its games are of no use if it is cancelled, as nobody learns of them.
        bool starts_games = false;
        std::optional<std::int64_t> tick;
        Stopwatch since_start;
        Stopwatch since_progress;
    };

    void receive(const std::string& line);
    void enqueue(const Json& message);
    /// Answers a message or a batch.
    void serve(const Json& message);
    /// Nothing for what needs no answer.
    std::optional<Json> answer(const Json& message);
    std::optional<Json> answer_call(const Json& request);
    [[nodiscard]] bool is_wanted(const Json& id) const;

    Wish while_waiting(std::optional<std::int64_t> tick) noexcept override;
    void report_progress(std::optional<std::int64_t> tick);

    Channel& channel_;
    Methods methods_;
    std::deque<Json> queue_;
    /// The ids of the tool calls that are neither answered nor cancelled.
    std::vector<Json> wanted_;
    std::optional<Call> call_;
    std::optional<Stopwatch> since_end_;
};

} // namespace karat::mcp

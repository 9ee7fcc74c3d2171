// The game's end of a play-test. It has no thread: requests are served between frames, and one that
// takes frames is answered when they have run.
#pragma once

#include "debug/session.hpp"
#include "remote/socket.hpp"

#include <karat/time.hpp>

#include <functional>
#include <optional>

namespace karat::debug {

class Server {
public:
    struct Options {
        /// Where the program that launched the game listens. Empty waits for one to attach.
        std::string controller;
        bool is_headless = false;
        /// Whether frames must go on while nothing happens, since they look for saved files.
        bool watches_files = false;
    };

    Server(Session& session, Options options);

    /// Serves what has come. Returns false, after a short wait, if no frame is needed.
    bool await_frame();
    void after_tick();
    /// Whether frames should run as fast as they can.
    [[nodiscard]] bool hurries() const { return job_ && job_->runs_ticks; }
    /// Asked after the frame's ticks.
    [[nodiscard]] bool wants_picture();
    void end_frame();
    /// Tells the controller that the game has ended.
    void finish();

private:
    /// A request that takes frames.
    struct Job {
        std::function<remote::Message()> answer;
        bool runs_ticks = false;
        /// Otherwise, how many are left.
        std::int32_t frames = 1;
        bool draws = true;
        /// Stops the ticks when it holds.
        std::string condition;
        bool held = false;
        std::uint64_t errors_before = 0;
    };

    void welcome(remote::Connection connection);
    void part();
    void serve(const remote::Message& request);
    void begin(Job job);
    void run_ticks(std::uint64_t ticks, Node arguments, std::string condition);
    void take_screenshot(Node arguments);
    void take_profile(const std::string& arguments);
    void answer_job();
    /// Sends the message that `make` gives, or its error.
    void reply(const std::function<std::optional<remote::Message>()>& make);

    Session* session_;
    Options options_;
    std::optional<remote::Listener> listener_;
    std::optional<remote::Connection> connection_;
    std::optional<Job> job_;
    /// Whether the world has changed since frame code, which keeps the interface, last ran.
    bool is_stale_ = false;
    bool has_ended_ = false;
    Stopwatch since_word_;
    Stopwatch since_picture_;
};

} // namespace karat::debug

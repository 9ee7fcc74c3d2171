// A private X server with a window manager, for tests that need a real window and real devices.
//
//     if (!XServer::available()) { GTEST_SKIP() << XServer::requirement; }
//     XServer server;   // windows opened from here on, also by child processes, appear on it
//     server.xdotool({"key", "space"});
//     ASSERT_TRUE(eventually([&] { run_a_frame(); return jumped; }));
#pragma once

#include "support/eventually.hpp"

#include <karat/geometry.hpp>

#include <fmt/format.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace karat::test {

/// A program that runs until this is destroyed or the test program dies.
class ChildProcess {
public:
    explicit ChildProcess(std::vector<std::string> command) {
        std::vector<char*> arguments;
        arguments.reserve(command.size() + 1);
        for (std::string& word : command) {
            arguments.push_back(word.data());
        }
        arguments.push_back(nullptr);
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) {
            throw std::runtime_error("cannot make a pipe");
        }
        id_ = fork();
        if (id_ == 0) {
            prctl(PR_SET_PDEATHSIG, SIGTERM);
            dup2(ends[1], STDOUT_FILENO);
            dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
            execvp(arguments[0], arguments.data());
            _exit(127);
        }
        close(ends[1]);
        output_ = ends[0];
    }
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() {
        if (id_ > 0) {
            kill(id_, SIGTERM);
            wait();
        }
        close(output_);
    }

    /// The next line of its standard output. Empty once there is no more.
    std::string read_line() {
        std::string line;
        for (char byte = 0; read(output_, &byte, 1) == 1 && byte != '\n';) {
            line += byte;
        }
        return line;
    }

    /// Waits for it to end, and returns whether it succeeded.
    bool wait() {
        int status = 0;
        return id_ > 0 && waitpid(std::exchange(id_, 0), &status, 0) > 0 && status == 0;
    }

private:
    pid_t id_ = 0;
    int output_ = -1;
};

/// Sets an environment variable, or removes it, until the end of the scope.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::optional<std::string>& value) : name_(name) {
        if (const char* old = std::getenv(name)) {
            old_ = old;
        }
        set(value);
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable() { set(old_); }

private:
    void set(const std::optional<std::string>& value) {
        static_cast<void>(value ? setenv(name_, value->c_str(), 1) : unsetenv(name_));
    }

    const char* name_;
    std::optional<std::string> old_;
};

class XServer {
public:
    static constexpr Size screen{1600, 1000};
    static constexpr std::string_view requirement = "this test needs Xvfb, openbox and xdotool";

    static bool available() {
        return ChildProcess(
                   {"sh", "-c", "command -v Xvfb && command -v openbox && command -v xdotool"})
            .wait();
    }

    XServer() {
        const std::string number = server_.read_line();
        if (number.empty()) {
            throw std::runtime_error("Xvfb did not start");
        }
        display_.emplace("DISPLAY", ":" + number);
        // It runs its start-up command once it is ready to manage windows.
        manager_.emplace(
            std::vector<std::string>{"openbox", "--sm-disable", "--startup", "echo ready"});
        for (std::string line; line != "ready";) {
            line = manager_->read_line();
            if (line.empty()) {
                throw std::runtime_error("openbox did not start");
            }
        }
    }

    /// Runs xdotool on this server, and returns the first line that it prints.
    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs the server.
    std::string xdotool(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), "xdotool");
        ChildProcess tool(arguments);
        std::string line = tool.read_line();
        if (!tool.wait()) {
            throw std::runtime_error("xdotool " + arguments[1] + " failed");
        }
        return line;
    }

private:
    ScopedVariable video_driver_{"SDL_VIDEO_DRIVER", "x11"};
    ChildProcess server_{{"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
                          fmt::format("{}x{}x24", screen.width, screen.height)}};
    std::optional<ScopedVariable> display_;
    std::optional<ChildProcess> manager_;
};

} // namespace karat::test

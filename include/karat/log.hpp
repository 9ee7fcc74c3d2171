// Logging. Each game has two logs: `game.log()` for its own messages, and `game.engine_log()`.
#pragma once

#include <karat/api.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

namespace karat {

/// How much a message matters.
enum class LogLevel : std::uint8_t { Trace, Debug, Info, Warning, Error, Off };

/// Receives a log's messages, on the thread that wrote them.
using LogListener = std::function<void(LogLevel level, std::string_view message)>;

/// A named log that writes to standard error. Any thread may write to it.
class Log {
public:
    KARAT_CPP_ONLY explicit Log(std::string_view name, LogLevel level = LogLevel::Info);
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;
    ~Log();

    /// Writes a message, unless `level` is below the log's level.
    void write(LogLevel level, std::string_view message);
    /// Writes a message for whoever is debugging.
    void debug(std::string_view message) { write(LogLevel::Debug, message); }
    /// Writes a message about normal progress.
    void info(std::string_view message) { write(LogLevel::Info, message); }
    /// Writes a message about something suspect.
    void warning(std::string_view message) { write(LogLevel::Warning, message); }
    /// Writes a message about a failure.
    void error(std::string_view message) { write(LogLevel::Error, message); }

    /// The lowest level that is written.
    [[nodiscard]] LogLevel level() const;
    /// Drops messages below `level`.
    void set_level(LogLevel level);
    /// Sends messages to `listener` instead of standard error. An empty listener undoes that.
    void set_listener(LogListener listener);
    /// For the debugger: also shows it each message, wherever that goes.
    KARAT_CPP_ONLY void set_observer(LogListener observer);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace karat

// The latest messages of a game's two logs.
#pragma once

#include <karat/log.hpp>
#include <karat/playtest.hpp>

#include <atomic>
#include <deque>
#include <mutex>
#include <vector>

namespace karat::debug {

class LogBook {
public:
    static constexpr std::size_t max_lines = 1000;
    /// A longer message is cut, in bytes.
    static constexpr std::size_t max_message_size = 4000;

    LogBook(Log& game_log, Log& engine_log);
    LogBook(const LogBook&) = delete;
    LogBook& operator=(const LogBook&) = delete;
    ~LogBook();

    /// Those whose number is above `number`, oldest first.
    [[nodiscard]] std::vector<LogLine> after(std::uint64_t number) const;

    /// What messages are stamped with.
    std::atomic<std::uint64_t> tick{0};

private:
    void add(const char* source, LogLevel level, std::string_view message);

    Log* game_log_;
    Log* engine_log_;
    mutable std::mutex mutex_;
    std::deque<LogLine> lines_;
    std::uint64_t count_ = 0;
};

} // namespace karat::debug

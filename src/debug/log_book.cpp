#include "debug/log_book.hpp"

#include <algorithm>

namespace karat::debug {

LogBook::LogBook(Log& game_log, Log& engine_log) : game_log_(&game_log), engine_log_(&engine_log) {
    game_log.set_observer(
        [this](LogLevel level, std::string_view message) { add("game", level, message); });
    engine_log.set_observer(
        [this](LogLevel level, std::string_view message) { add("karat", level, message); });
}

LogBook::~LogBook() {
    game_log_->set_observer({});
    engine_log_->set_observer({});
}

void LogBook::add(const char* source, LogLevel level, std::string_view message) {
    const std::scoped_lock lock(mutex_);
    lines_.push_back(
        {++count_, tick, level, source, std::string(message.substr(0, max_message_size))});
    if (lines_.size() > max_lines) {
        lines_.pop_front();
    }
}

std::vector<LogLine> LogBook::after(std::uint64_t number) const {
    const std::scoped_lock lock(mutex_);
    return {std::ranges::upper_bound(lines_, number, {}, &LogLine::number), lines_.end()};
}

} // namespace karat::debug

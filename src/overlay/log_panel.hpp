// The game's and the engine's messages.
#pragma once

#include "overlay/workbench.hpp"

#include <deque>

namespace karat::overlay {

struct LogEntry {
    LogLine line;
    /// When wrapped to the panel's width. 0 until it has been measured.
    float height = 0;
};

class LogPanel {
public:
    explicit LogPanel(Workbench& bench) : bench_(&bench) {}

    /// Takes in the new messages, whether or not the panel is open.
    void follow();
    void show();
    [[nodiscard]] const std::deque<LogEntry>& lines() const { return entries_; }

private:
    void show_entry(LogEntry& entry, float tick_width);

    Workbench* bench_;
    std::deque<LogEntry> entries_;
    std::uint64_t last_number_ = 0;
    int least_level_ = 0;
    std::string search_;
    /// What the heights were measured for.
    Vec2 measured_for_;
    Notice notice_;
};

} // namespace karat::overlay

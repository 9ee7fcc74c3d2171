// Pausing, stepping, and a timeline of the history to scrub.
#pragma once

#include "overlay/log_panel.hpp"

namespace karat::overlay {

class TimePanel {
public:
    explicit TimePanel(Workbench& bench) : bench_(&bench) {}

    /// The log's warnings and errors are marked on the timeline.
    void show(const std::deque<LogEntry>& log);

private:
    void show_transport(const DebugHistory& history);
    void show_speed();
    void show_timeline(const DebugHistory& history, const std::deque<LogEntry>& log);
    void show_status(const DebugHistory& history);
    void go_to(std::uint64_t tick);
    [[nodiscard]] double tick_rate() const;

    Workbench* bench_;
    Notice notice_;
    std::string recording_path_ = "recording.jsonl";
};

} // namespace karat::overlay

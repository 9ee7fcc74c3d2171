#include "overlay/log_panel.hpp"

#include "overlay/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace karat::overlay {

namespace {

constexpr std::array level_names{"All", "Debug", "Info", "Warnings", "Errors"};
constexpr std::array level_colors{palette::dim,  palette::dim, palette::text,
                                  palette::gold, palette::red, palette::dim};

} // namespace

void LogPanel::follow() {
    for (LogLine& line : bench_->session.log_book.after(last_number_)) {
        last_number_ = line.number;
        entries_.push_back({std::move(line)});
        if (entries_.size() > debug::LogBook::max_lines) {
            entries_.pop_front();
        }
    }
}

void LogPanel::show() {
    ImGui::SetNextItemWidth(px(88));
    ImGui::Combo("##level", &least_level_, level_names.data(), level_names.size());
    tip("The least level that is shown");
    ImGui::SameLine();
    search_box("Search", search_, std::max(ImGui::GetContentRegionAvail().x - px(50), px(20)));
    ImGui::SameLine();
    if (ImGui::Button("Clear", {px(44), 0})) {
        entries_.clear();
    }
    show_notice(notice_);

    if (ImGui::BeginChild("lines")) {
        const float tick_width =
            text_width(fmt::to_string(bench_->session.history().last_tick)) + px(8);
        const Vec2 room{ImGui::GetContentRegionAvail().x - tick_width, ImGui::GetFontSize()};
        const bool is_resized = std::exchange(measured_for_, room) != room;
        for (LogEntry& entry : entries_) {
            entry.height = is_resized ? 0 : entry.height;
            if (static_cast<int>(entry.line.level) >= least_level_ &&
                has_text(entry.line.message, search_)) {
                show_entry(entry, tick_width);
            }
        }
        if (entries_.empty()) {
            label("No messages", palette::dim);
        }
        if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) {
            ImGui::SetScrollHereY(1);
        }
    }
    ImGui::EndChild();
}

void LogPanel::show_entry(LogEntry& entry, float tick_width) {
    if (entry.height > 0 && !ImGui::IsRectVisible({1, entry.height})) {
        ImGui::Dummy({1, entry.height});
        return;
    }
    const LogLine& line = entry.line;
    const DebugHistory history = bench_->session.history();
    const bool is_kept = line.tick >= history.first_tick && line.tick <= history.last_tick;
    const std::string tick = fmt::to_string(line.tick);
    if (!is_kept) {
        label(tick, palette::dim);
    } else if (link(tick)) {
        bench_->later(notice_, [this, at = line.tick] { bench_->session.rewind(at); });
    }
    tip(fmt::format("From {}, in tick {}{}", line.source, tick,
                    is_kept ? ". Click to go there" : ""));
    ImGui::SameLine(tick_width);
    wrapped_label(line.message, level_colors[static_cast<std::size_t>(line.level)]);
    entry.height = ImGui::GetItemRectSize().y;
}

} // namespace karat::overlay

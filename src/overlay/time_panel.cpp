#include "overlay/time_panel.hpp"

#include "overlay/widgets.hpp"

#include <karat/files.hpp>

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace karat::overlay {

namespace {

enum class Icon : std::uint8_t { Play, Pause, Step, Skip };

/// `way` is -1 to mirror it.
void paint_icon(Icon icon, float way, ImU32 color) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 middle = ImFloor(GImGui->LastItemData.Rect.GetCenter());
    const auto at = [&](float x, float y) { return middle + ImVec2(px(x) * way, px(y)); };
    const auto bar = [&](float x, float width) {
        list.AddRectFilled(at(x, -5), at(x + width, 5), color);
    };
    // Smooth edges need the corners to run clockwise.
    const auto triangle = [&](float x, float width) {
        list.AddTriangleFilled(at(x, -5 * way), at(x + width, 0), at(x, 5 * way), color);
    };
    switch (icon) {
    case Icon::Play:
        triangle(-4, 9);
        break;
    case Icon::Pause:
        bar(-4, 3);
        bar(1, 3);
        break;
    case Icon::Step:
        bar(-5, 2);
        triangle(-1, 7);
        break;
    case Icon::Skip:
        triangle(-7, 6);
        triangle(-1, 6);
        bar(5, 2);
        break;
    }
}

bool icon_button(const char* hint, Icon icon, float way, bool is_enabled) {
    ImGui::PushID(static_cast<int>(icon) * static_cast<int>(way));
    ImGui::BeginDisabled(!is_enabled);
    ImGui::PushButtonRepeat(icon == Icon::Step);
    if (icon == Icon::Play) {
        ImGui::PushStyleColor(ImGuiCol_Button, palette::gold);
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, hex_color(0xFFD27A));
    }
    const bool is_clicked = ImGui::Button("##icon", {px(icon <= Icon::Pause ? 40 : 28), 0});
    ImGui::PopStyleColor(icon == Icon::Play ? 2 : 0);
    ImGui::PopButtonRepeat();
    paint_icon(icon, way, ImGui::GetColorU32(icon == Icon::Play ? palette::well : palette::text));
    ImGui::EndDisabled();
    tip(hint);
    ImGui::PopID();
    ImGui::SameLine(0, px(3));
    return is_clicked;
}

/// Where ticks are on the timeline.
struct Ruler {
    [[nodiscard]] float x_of(std::uint64_t tick) const {
        const double share = last > first ? static_cast<double>(tick - first) / length() : 1;
        return std::floor(area.Min.x + (static_cast<float>(share) * area.GetWidth()));
    }
    [[nodiscard]] std::uint64_t tick_at(float x) const {
        const double share = std::clamp((x - area.Min.x) / area.GetWidth(), 0.0F, 1.0F);
        return first + static_cast<std::uint64_t>(std::llround(share * length()));
    }
    [[nodiscard]] double length() const { return static_cast<double>(last - first); }

    void paint_seconds(double tick_rate) const {
        const double least_step = length() / tick_rate * px(64) / area.GetWidth();
        double step = 1;
        for (int factor = 0; step < least_step; ++factor) {
            step *= factor % 3 == 1 ? 2.5 : 2;
        }
        const double ticks = step * tick_rate;
        for (auto count = static_cast<std::uint64_t>(std::ceil(static_cast<double>(first) / ticks));
             static_cast<double>(count) * ticks < static_cast<double>(last); ++count) {
            const double seconds = static_cast<double>(count) * step;
            const float x = x_of(std::max(first, static_cast<std::uint64_t>(seconds * tick_rate)));
            ImGui::GetWindowDrawList()->AddRectFilled({x, area.Min.y}, {x + 1, area.Max.y},
                                                      with_alpha(palette::text, 36));
            paint_text({x + px(4), area.Min.y + px(3)}, fmt::format("{} s", seconds), palette::dim);
        }
    }

    void paint_mark(std::uint64_t tick, ImU32 color) const {
        if (tick >= first && tick <= last) {
            const ImVec2 foot(x_of(tick), area.Max.y);
            ImGui::GetWindowDrawList()->AddTriangleFilled(
                foot - ImVec2(px(4), 0), foot - ImVec2(0, px(7)), foot + ImVec2(px(4), 0), color);
        }
    }

    ImRect area;
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

} // namespace

double TimePanel::tick_rate() const {
    return bench_->session.parts.header.tick_rate.value_or(60);
}

void TimePanel::go_to(std::uint64_t tick) {
    bench_->later(notice_, [this, tick] { bench_->session.rewind(tick); });
}

void TimePanel::show(const std::deque<LogEntry>& log) {
    const DebugHistory history = bench_->session.history();
    show_transport(history);
    show_speed();
    show_timeline(history, log);
    show_status(history);
}

void TimePanel::show_transport(const DebugHistory& history) {
    debug::Session& session = bench_->session;
    const bool has_past = history.tick > history.first_tick;
    const bool is_rewound = history.tick < history.last_tick;
    if (icon_button("Go to the start of the history", Icon::Skip, -1, has_past)) {
        go_to(history.first_tick);
    }
    if (icon_button("Step one tick back", Icon::Step, -1, has_past)) {
        go_to(history.tick - 1);
    }
    if (!session.paused()) {
        if (icon_button("Pause", Icon::Pause, 1, true)) {
            bench_->later(notice_, [&session] { session.pause(); });
        }
    } else if (icon_button(is_rewound ? "Play the kept input forward" : "Resume", Icon::Play, 1,
                           true)) {
        bench_->later(notice_, [&session] { session.resume(); });
    }
    if (icon_button("Step one tick", Icon::Step, 1, true)) {
        bench_->later(notice_, [&session] { session.step(1); });
    }
    if (icon_button("Go to the end of the history", Icon::Skip, 1, is_rewound)) {
        go_to(history.last_tick);
    }

    ImGui::SameLine();
    ImGui::BeginDisabled(!is_rewound && !session.parts.input.replaying());
    if (ImGui::Button("Take over")) {
        bench_->later(notice_, [&session] {
            session.take_over();
            session.resume();
        });
    }
    ImGui::EndDisabled();
    tip("Forget the input after this tick, and play on from here yourself");

    ImGui::SameLine(0, px(12));
    label(fmt::format("Tick {}", count_text(history.tick)));
    ImGui::SameLine();
    label(fmt::format("{:.2f} s", static_cast<double>(history.tick) / tick_rate()), palette::dim);
}

void TimePanel::show_speed() {
    ImGui::SameLine();
    const float room = ImGui::GetContentRegionAvail().x;
    const float width = std::clamp(room, px(50), px(140));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(room - width, 0.0F));
    ImGui::SetNextItemWidth(width);
    // Each notch doubles it, so that it is easy to come back to 1.
    const double scale = bench_->session.time_scale();
    auto notch = static_cast<int>(std::lround(std::log2(scale)));
    const std::string text = fmt::format("{}{:.3g}×", width < px(100) ? "" : "Speed ", scale);
    if (ImGui::SliderInt("##speed", &notch, -4, 4, text.c_str(), ImGuiSliderFlags_NoInput)) {
        bench_->later(notice_, [this, notch] { bench_->session.set_time_scale(std::exp2(notch)); });
    }
}

void TimePanel::show_timeline(const DebugHistory& history, const std::deque<LogEntry>& log) {
    const debug::Session& session = bench_->session;
    ImGui::InvisibleButton("timeline", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), px(28)});
    const Ruler ruler{GImGui->LastItemData.Rect, history.first_tick, history.last_tick};
    const ImRect& area = ruler.area;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(area.Min, area.Max, palette::well, px(3));
    if (!history.kept) {
        paint_text(area.Min + ImVec2(px(8), px(7)),
                   "No history is kept. KARAT_HISTORY sets its size.", palette::dim);
        return;
    }
    const std::uint64_t pointed = ruler.tick_at(ImGui::GetMousePos().x);
    if (ImGui::IsItemActive()) {
        if (pointed != history.tick || !session.paused()) {
            go_to(pointed);
        }
    } else if (ImGui::IsItemHovered()) {
        ImGui::SetTooltip("Tick %s", count_text(pointed).c_str());
    }

    const float head = std::clamp(ruler.x_of(history.tick), area.Min.x + px(1), area.Max.x - px(1));
    list.PushClipRect(area.Min, area.Max, true);
    list.AddRectFilled(area.Min, {head, area.Max.y}, with_alpha(palette::blue, 52), px(3),
                       ImDrawFlags_RoundCornersLeft);
    ruler.paint_seconds(tick_rate());
    for (const auto& [name, tick] : session.time.marks()) {
        ruler.paint_mark(tick, palette::green);
    }
    for (const LogEntry& entry : log) {
        if (entry.line.level >= LogLevel::Warning) {
            ruler.paint_mark(entry.line.tick,
                             entry.line.level == LogLevel::Warning ? palette::gold : palette::red);
        }
    }
    if (session.differing_tick) {
        ruler.paint_mark(*session.differing_tick, palette::violet);
    }
    list.PopClipRect();
    list.AddRectFilled({head - px(1), area.Min.y}, {head + px(1), area.Max.y}, palette::gold);
    list.AddTriangleFilled({head - px(5), area.Min.y - px(1)}, {head + px(5), area.Min.y - px(1)},
                           {head, area.Min.y + px(6)}, palette::gold);
}

void TimePanel::show_status(const DebugHistory& history) {
    debug::Session& session = bench_->session;
    if (path_button("Save recording…",
                    "Write the input up to this tick, for karat run --input:", recording_path_)) {
        bench_->later(notice_, [this, &session] {
            session.save_recording(recording_path_);
            notice_.text = fmt::format("Saved {}", absolute_path(recording_path_));
        });
    }

    std::string status;
    ImU32 color = palette::red;
    if (!notice_.text.empty()) {
        status = notice_.text;
        color = notice_.is_error ? palette::red : palette::green;
    } else if (session.error) {
        status = Error(*session.error).what();
    } else if (session.differing_tick) {
        status = fmt::format("Tick {} ended otherwise than it did before: see the log",
                             *session.differing_tick);
        color = palette::violet;
    } else if (history.tick < history.last_tick) {
        status = fmt::format("{} ticks of kept input ahead",
                             count_text(history.last_tick - history.tick));
        color = palette::gold;
    }
    const std::string memory =
        fmt::format("History {} of {} MB", bytes_text(history.bytes), history.budget >> 20U);
    ImGui::SameLine();
    const float room = ImGui::GetContentRegionAvail().x - text_width(memory) - px(10);
    if (!status.empty()) {
        label(std::string_view(status).substr(0, status.find('\n')), color);
        tip(status);
        if (ImGui::IsItemClicked()) {
            notice_ = {};
        }
        if (ImGui::GetItemRectSize().x > room) {
            return;
        }
        ImGui::SameLine();
    }
    right_label(memory, palette::dim);
}

} // namespace karat::overlay

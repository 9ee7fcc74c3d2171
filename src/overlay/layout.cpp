#include "overlay/layout.hpp"

#include "core/fail.hpp"
#include "core/hash.hpp"
#include "overlay/theme.hpp"

#include <karat/files.hpp>

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace karat::overlay {

namespace {

// The file's first line is a hash of the rest, since ImGui trusts what it reads. The second has two
// letters for each panel: o, c or - for open, closed or unchosen, and m or - for moved or not.
std::string hash_line(std::string_view rest) {
    return fmt::format("{:016x}\n", hash_text(rest));
}

constexpr std::size_t hash_line_size = 17;

/// Whether there is no room for the game between two columns of panels.
bool is_cramped() {
    return ImGui::GetIO().DisplaySize.x < px(1080);
}

} // namespace

const char* title_of(Panel panel) {
    constexpr std::array titles{"Entities", "Inspector", "Performance", "Time", "Log", "Network"};
    return titles[static_cast<std::size_t>(panel)];
}

void Layout::load() {
    const std::string& path = bench_->parts.layout_path;
    Notice failure;
    const bool is_read = attempt(failure, [&] {
        if (!file_exists(path)) {
            return;
        }
        const std::string file = read_text_file(path);
        std::string_view rest =
            std::string_view(file).substr(std::min(file.size(), hash_line_size));
        if (!file.starts_with(hash_line(rest)) || rest.size() <= 2 * states_.size()) {
            fail(ErrorCode::BadFormat, fmt::format("'{}' is damaged", path));
        }
        saved_ = rest;
        for (State& state : states_) {
            state.open = rest[0] != '-' ? std::optional(rest[0] == 'o') : std::nullopt;
            state.is_moved = rest[1] == 'm';
            rest.remove_prefix(2);
        }
        ImGui::LoadIniSettingsFromMemory(std::to_address(rest.begin()), rest.size());
    });
    if (!is_read) {
        bench_->session.parts.engine_log.warning(
            fmt::format("the overlay starts with its usual layout: {}", failure.text));
    }
}

std::string Layout::text() const {
    std::string text;
    for (const State& state : states_) {
        const char chosen = state.open.value_or(false) ? 'o' : 'c';
        text += {state.open ? chosen : '-', state.is_moved ? 'm' : '-'};
    }
    return text + '\n' + ImGui::SaveIniSettingsToMemory();
}

void Layout::save() {
    if (!is_users_) {
        return;
    }
    const std::string now = text();
    if (std::exchange(saved_, now) == now) {
        return;
    }
    Notice failure;
    if (!attempt(failure,
                 [&] { write_text_file(bench_->parts.layout_path, hash_line(now) + now); })) {
        bench_->session.parts.engine_log.warning(
            fmt::format("the overlay's layout was not saved: {}", failure.text));
    }
}

void Layout::reset() {
    states_ = {};
    is_users_ = true;
    ImGui::MarkIniSettingsDirty();
}

bool Layout::exists(Panel panel) const {
    return panel != Panel::Network || bench_->parts.net() != nullptr;
}

bool Layout::is_open(Panel panel) const {
    const bool is_usual = panel == Panel::Time || !is_cramped();
    return exists(panel) && states_[static_cast<std::size_t>(panel)].open.value_or(is_usual);
}

void Layout::set_open(Panel panel, bool open) {
    states_[static_cast<std::size_t>(panel)].open = open;
    is_users_ = true;
    ImGui::MarkIniSettingsDirty();
}

Rect Layout::tidy_place(Panel panel) const {
    const ImVec2 canvas = ImGui::GetIO().DisplaySize;
    const float top = ImGui::GetFrameHeight() + (2 * px(2));
    const float time_height = px(114);
    const float width =
        std::floor(std::min(std::clamp(canvas.x * 0.2F, px(296), px(380)), canvas.x / 2));
    const float bottom = canvas.y - (is_cramped() ? time_height : 0);
    const auto upper = [&](float x, float share) {
        return Rect{x, top, width, std::floor((bottom - top) * share)};
    };
    const auto under = [&](Rect above) {
        const float y = above.y + above.height;
        return Rect{above.x, y, width, bottom - y};
    };
    switch (panel) {
    case Panel::Entities:
        return upper(0, 0.42F);
    case Panel::Performance:
        return under(tidy_place(Panel::Entities));
    case Panel::Inspector:
        return upper(canvas.x - width, exists(Panel::Network) ? 0.36F : 0.76F);
    case Panel::Network: {
        Rect place = under(tidy_place(Panel::Inspector));
        place.height = std::floor(place.height * 0.65F);
        return place;
    }
    case Panel::Log:
        return under(tidy_place(exists(Panel::Network) ? Panel::Network : Panel::Inspector));
    case Panel::Time:
        break;
    }
    const float left = is_cramped() ? 0 : width;
    return {left, canvas.y - time_height, canvas.x - (2 * left), time_height};
}

bool Layout::begin(Panel panel) {
    State& state = states_[static_cast<std::size_t>(panel)];
    const Rect tidy = tidy_place(panel);
    const bool is_put = !state.is_moved && std::exchange(state.asked, tidy) != tidy;
    const ImGuiCond when = is_put ? ImGuiCond_Always : ImGuiCond_FirstUseEver;
    ImGui::SetNextWindowPos({tidy.x, tidy.y}, when);
    ImGui::SetNextWindowSize({tidy.width, tidy.height}, when);

    bool stays_open = true;
    const bool is_visible =
        ImGui::Begin(title_of(panel), &stays_open,
                     ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoFocusOnAppearing);
    if (!stays_open) {
        set_open(panel, false);
    }
    const ImVec2 place = ImGui::GetWindowPos();
    const ImVec2 size = ImGui::GetWindowSize();
    const Rect got{place.x, place.y, size.x, size.y};
    const Rect before = std::exchange(state.got, got);
    if (!is_put && before != got && before != Rect()) {
        state.is_moved = true;
        is_users_ = true;
    }
    return is_visible;
}

} // namespace karat::overlay

// Where the panels are. Each follows the window's size until the user moves it, and a file keeps
// it all between runs.
#pragma once

#include "overlay/workbench.hpp"

#include <imgui.h>

#include <array>
#include <optional>

namespace karat::overlay {

enum class Panel : std::uint8_t { Entities, Inspector, Performance, Time, Log, Network };

constexpr std::array all_panels{Panel::Entities, Panel::Inspector, Panel::Performance,
                                Panel::Time,     Panel::Log,       Panel::Network};

const char* title_of(Panel panel);

/// Its functions need the overlay's context to be current.
class Layout {
public:
    explicit Layout(const Workbench& bench) : bench_(&bench) {}

    /// A damaged file is ignored, with a warning.
    void load();
    /// Writes nothing unless the user has changed something.
    void save();
    void reset();

    /// Only a game that uses the network has a panel for it.
    [[nodiscard]] bool exists(Panel panel) const;
    [[nodiscard]] bool is_open(Panel panel) const;
    void set_open(Panel panel, bool open);
    /// Returns whether to fill the panel. `ImGui::End` must follow either way.
    bool begin(Panel panel);

private:
    struct State {
        /// Nothing until the user has opened or closed it.
        std::optional<bool> open;
        bool is_moved = false;
        /// Where it was last put, and where ImGui then had it.
        Rect asked;
        Rect got;
    };

    [[nodiscard]] Rect tidy_place(Panel panel) const;
    [[nodiscard]] std::string text() const;

    const Workbench* bench_;
    std::array<State, all_panels.size()> states_;
    bool is_users_ = false;
    std::string saved_;
};

} // namespace karat::overlay

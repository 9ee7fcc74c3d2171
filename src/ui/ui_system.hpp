// A game's interface, as the loop sees it. Ui is its public face.
#pragma once

#include "ui/interaction.hpp"
#include "ui/tree_painter.hpp"
#include "ui/widget_tree.hpp"

namespace karat {

class UiSystem final : public InputFilter {
public:
    /// The references outlive it.
    UiSystem(Renderer& renderer, InputDriver& input, double tick_rate, ui::SoundPlayer play_sound);
    ~UiSystem() override;

    /// Until this is called, for the first widget, it costs nothing and sees no input.
    void wake();
    /// Brings the layout, the open menus and the focus up to date with the game's changes.
    void settle();
    bool take(const FilteredEvent& input) override;
    /// Runs the frame's callbacks, before the Update stage. `tick` is the next to run.
    void update(std::uint64_t tick);
    /// Queues the frame's drawing, after the Draw stage.
    void draw(float seconds);

    // For the public API. Each refuses a parallel system.
    ui::WidgetTree& for_changing();
    ui::Control& control(Widget widget) { return for_changing().get(widget); }
    /// These also refuse a tick.
    ui::WidgetTree& for_asking();
    const ui::Interaction& settled();

    // ui_reload.cpp. A script that runs again starts with an empty screen.
    /// Exempts the top-level widgets added since `tree.added()` was `count`, as a Startup system's
    /// must be, since that does not run again.
    void keep_added_since(std::uint64_t count);
    void set_aside();
    /// Removes what was added since `set_aside`, and brings that back.
    void bring_back();
    /// Removes what was set aside. Its scrolling, focus and entries go to their namesakes.
    void drop_set_aside();

    ui::WidgetTree tree;
    ui::Interaction interaction;
    UiStats stats;
    Ui api{*this};

private:
    struct SetAside {
        std::vector<Widget> top_level;
        std::vector<ui::Listener> listeners;
        std::uint64_t added = 0;
        std::string focus_name;
    };

    void pass_on_entries();

    ui::TreePainter painter_;
    std::optional<SetAside> set_aside_;
    bool awake_ = false;
};

} // namespace karat

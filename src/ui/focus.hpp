// Which control the keys work, and which menus are open.
#pragma once

#include "ui/control.hpp"

namespace karat::ui {

/// Whether navigation may stop at it. The tree has been laid out.
bool is_focusable(const Control& control);
/// Whether it may keep the focus: also a drop target, where a carried widget took the focus.
bool can_hold_focus(const Control& control);

class Focus {
public:
    explicit Focus(WidgetTree& tree) : tree_(&tree) {}

    /// Follows menus that have opened or closed, and controls that have gone. Call it after the
    /// layout.
    void settle();
    /// `control` may be null.
    void set(Control* control);
    /// As `set`, and scrolls it into view.
    void go_to(Control& control);
    /// A pointer was pressed on this control, or with null, on nothing that reacts.
    void follow_press(Control* target);

    [[nodiscard]] Control* current() const;
    /// The modal widget that opened last, or null.
    [[nodiscard]] Control* modal() const;
    /// The menu that Back is for when nothing has the focus, or null.
    [[nodiscard]] Control* newest_menu() const;
    /// In the order in which they opened. Each is shown.
    [[nodiscard]] const std::vector<Control*>& modals() const { return modals_; }
    /// Whether the interface has the keys that navigate.
    [[nodiscard]] bool is_navigating() const { return current() != nullptr || !open_.empty(); }
    /// Whether no modal widget covers it.
    [[nodiscard]] bool is_reachable(const Control& control) const;
    /// False if the focus, or else the newest menu, is for another player.
    [[nodiscard]] bool obeys_gamepad(std::int32_t player) const;

    /// Moves to the next or previous control in the tree's order.
    void cycle(bool backward);
    /// Moves to the nearest control that way, or with `wraps` round to the far side.
    void move(Direction direction, bool wraps);
    /// Moves on by `page` inside a view that holds the focus, and scrolls where it has no controls.
    void turn_page(Control& view, Direction direction, float page);

    /// A pointer hides the ring, and a key or gamepad shows it.
    bool ring_visible = true;
    /// While a widget is carried by keys, navigation stops only at drop targets.
    bool seeks_drop_target = false;

private:
    struct OpenMenu {
        Widget menu;
        Widget focus_before;
    };
    struct Stop {
        Control* control;
        /// What scroll views inside the searched scope leave of it.
        Rect shown;
    };

    void close_menus();
    void open_menus();
    void take_autofocus();
    void replace_lost_focus();
    [[nodiscard]] bool is_usable(const Control* control) const;
    [[nodiscard]] bool is_covered(const Control& control) const;
    /// Scrolls a step to what lies beyond a view's last control. False if that is only padding.
    bool scroll_on(Control& view, Direction direction);
    /// If the stops from `first` on are all scrolled away, the nearest stands for their view.
    void keep_a_way_in(std::size_t first, Rect view);
    /// Fills `stops_` from `scope`, or with null from wherever navigation may go.
    void find_stops(Control* scope);
    void add_stops(Control& control, Vec2 origin, Rect clip, bool in_scope);
    [[nodiscard]] Control* nearest_stop(Rect from, Direction direction) const;

    WidgetTree* tree_;
    std::vector<OpenMenu> open_;
    std::vector<Control*> modals_;
    std::vector<Stop> stops_;
    std::uint64_t version_ = 0;
    /// Whether a menu is to get the focus as soon as it has a control.
    bool wanted_ = false;
    // Of the latest control to have the focus, to find one like it when it goes.
    std::string last_name_;
    Rect last_rect_;
};

} // namespace karat::ui

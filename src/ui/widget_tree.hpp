// Owns the widgets, keeps their boxes and looks up to date, and knows where they are.
#pragma once

#include "core/handle_pool.hpp"
#include "ui/control.hpp"
#include "ui/events.hpp"

namespace karat {
class InputDriver;
class Renderer;
} // namespace karat

namespace karat::ui {

class WidgetTree final : private flex::Measurer {
public:
    static constexpr std::size_t max_widgets = 1'000'000;

    /// The references outlive the tree.
    WidgetTree(Renderer& game_renderer, InputDriver& game_input, double game_tick_rate,
               SoundPlayer play_sound);

    /// Null if the handle is null or stale.
    [[nodiscard]] Control* find(Widget widget);
    /// Throws if it is null or stale.
    [[nodiscard]] Control& get(Widget widget) { return *controls_.get(widget); }
    /// As `get`, but null is the screen.
    [[nodiscard]] Control& container(Widget widget) { return widget ? get(widget) : screen; }
    [[nodiscard]] std::size_t size() const { return controls_.size(); }
    /// How many widgets have ever been added.
    [[nodiscard]] std::uint64_t added() const { return added_; }
    /// Without what only some kinds of control keep.
    [[nodiscard]] std::size_t memory_size();

    // Descriptions have been checked.
    Control& add(Control& parent, WidgetKind kind, const WidgetDef& def);
    void remove(Control& control);
    void clear(Control& parent);
    void move(Control& control, Control& parent, std::size_t index);
    /// Follows a change of its text or picture, or of what else `widths` and `height` answer.
    void content_changed(Control& control);
    /// Follows any change of its description.
    void def_changed(Control& control);

    [[nodiscard]] Asset theme() const { return theme_; }
    void set_theme(Asset theme);
    [[nodiscard]] float scale() const { return scale_; }
    void set_scale(float scale);

    /// Follows the theme, fonts, textures and window, and lays out what has changed.
    void lay_out();

    // tree_geometry.cpp. These need the tree to be laid out, and the control to be shown.
    /// Where a control is, given its parent's `origin_of_children`.
    [[nodiscard]] Rect rect_from(const Control& control, Vec2 origin) const;
    [[nodiscard]] Vec2 origin_of_children(const Control& control, Rect rect) const;
    /// Where a control is on the screen, before it is snapped to pixels.
    [[nodiscard]] Rect rect_of(const Control& control) const;
    /// What is inside its padding.
    [[nodiscard]] Rect content_of(const Control& control, Rect rect) const;
    [[nodiscard]] Rect content_of(const Control& control) const {
        return content_of(control, rect_of(control));
    }
    /// All that it and its children may cover, when it is at `rect`.
    [[nodiscard]] Rect reach_of(const Control& control, Rect rect) const;
    /// The deepest control at a position that blocks the pointer, or null.
    [[nodiscard]] Control* hit(Control& within, Vec2 position) const;
    /// Whether later top-level widgets keep the pointer from its middle and all its corners.
    [[nodiscard]] bool is_covered(const Control& control) const;
    /// The least offsets, and how much greater they can be.
    [[nodiscard]] Rect scroll_range(const Control& control) const;
    [[nodiscard]] Vec2 scroll_of(const Control& control) const;
    /// Returns whether it moved.
    bool scroll_by(Control& control, Vec2 distance) const;
    void scroll_into_view(Control& control) const;
    /// Onto the nearest edges of the screen's pixels.
    [[nodiscard]] Vec2 snapped(Vec2 point) const;
    [[nodiscard]] Rect snapped(Rect rect) const;
    [[nodiscard]] Vec2 screen_size() const { return screen_size_; }
    [[nodiscard]] Vec2 pixels_per_unit() const { return pixels_per_unit_; }

    Renderer& renderer;
    InputDriver& input;
    double tick_rate;
    Events events;
    /// The parent of the top level. It has no box.
    Control screen;
    /// The one that has been told that it has the focus. Focus sets it.
    Control* focused = nullptr;
    /// Those that are menus or have `autofocus`.
    std::vector<Control*> focus_seekers;
    /// Grows with each change that may open or close a menu, or take a control away.
    std::uint64_t version = 0;
    /// Boxes that were arranged since someone set it to 0.
    std::size_t arranged = 0;

private:
    flex::ContentWidths widths(flex::BoxId box) override;
    float height(flex::BoxId box, float width) override;

    void attach(Control& control, Control& parent, std::size_t index);
    void forget(Control& control, std::vector<std::unique_ptr<Control>>& removed);
    void restyle(Control& control);
    void restyle_all();
    void follow_assets();
    [[nodiscard]] const Theme& current_theme();
    [[nodiscard]] Rect area_for(const Control& top_level) const;
    [[nodiscard]] Control* hit_from(Control& control, Vec2 origin, Vec2 position) const;

    HandlePool<Widget, std::unique_ptr<Control>> controls_{"widget"};
    flex::Tree boxes_;
    std::vector<Control*> by_box_;
    std::uint64_t added_ = 0;

    Asset theme_;
    std::unique_ptr<Theme> built_in_theme_;
    /// For each kind, by its styles.
    std::array<std::map<std::string, Appearance, std::less<>>, kind_names.size()> appearances_;
    float scale_ = 1;
    Vec2 screen_size_;
    Vec2 pixels_per_unit_{1, 1};
    std::uint32_t theme_version_ = 0;
    std::uint64_t font_version_ = 0;
    std::uint64_t texture_version_ = 0;
};

} // namespace karat::ui

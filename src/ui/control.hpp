// A widget, as the interface keeps it. Each kind is a subclass that measures, paints and reacts.
// Everything here is in logical units: the interface's scale is already in looks and layouts.
#pragma once

#include "flex/tree.hpp"
#include "input/input_filter.hpp"
#include "text/text_layout.hpp"
#include "ui/theme.hpp"

#include <karat/ui.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace karat::ui {

class Painter;
class WidgetTree;

enum class Direction : std::uint8_t { Left, Right, Up, Down };

constexpr Vec2 unit_toward(Direction direction) {
    constexpr std::array<Vec2, 4> units{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return units[static_cast<std::size_t>(direction)];
}

/// In interface units.
constexpr float key_scroll_distance = 48;

/// The mouse or a finger, while it works a control.
struct Pointer {
    Vec2 position;
    Modifiers modifiers;
    std::uint64_t tick = 0;
    bool is_touch = false;
};

struct Listener {
    UiEventKind kind;
    /// Shared, so that a running callback outlives its widget.
    std::shared_ptr<const UiCallback> callback;
};

/// What the player can enter in a control.
struct Entry {
    std::string text;
    float value = 0;
    bool checked = false;

    friend bool operator==(const Entry&, const Entry&) = default;
};

/// As it is, it is a box or a panel. No method may run the game's code: use `tree->events`.
class Control {
public:
    Control() = default;
    Control(const Control&) = delete;
    Control& operator=(const Control&) = delete;
    virtual ~Control() = default;

    /// Its description, theme, scale or fonts have changed, or it is new. Drop what depends on
    /// them.
    virtual void refresh() {}
    /// Whether `widths` and `height` give its size, without padding, in place of its children.
    [[nodiscard]] virtual bool is_measured() const { return false; }
    virtual flex::ContentWidths widths() { return {}; }
    virtual float height(float /*width*/) { return 0; }

    /// Draws its shadow, background, skin and border. `area` is all of it.
    virtual void paint_under(Painter& painter, const Look& look, Rect area);
    /// Draws what lies between its background and its children. `content` is inside its padding.
    virtual void paint(Painter& /*painter*/, const Look& /*look*/, Rect /*content*/) {}
    /// Draws over its children.
    virtual void paint_over(Painter& /*painter*/, const Look& /*look*/, Rect /*area*/) {}

    /// Whether the pointer goes to it here, even over a child.
    [[nodiscard]] virtual bool claims(Vec2 /*position*/) const { return false; }
    [[nodiscard]] virtual std::optional<CursorShape> cursor() const;
    /// It has the pointer from a press until the release, wherever the pointer goes.
    virtual void press(const Pointer& /*pointer*/) {}
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// A click, a tap, or Enter, Space or the south button that `take_input` left.
    virtual void activate();

    /// It is also told of losing the focus just before it is removed.
    virtual void focus_changed(bool /*focused*/) {}
    /// While it has the focus, it is the first to be asked about each key press or repeat, text and
    /// composition. Returns whether it has used the event.
    virtual bool take_input(const FilteredEvent& /*input*/) { return false; }
    /// Whether an input method is composing text in it, and so has the keys.
    [[nodiscard]] virtual bool is_composing() const { return false; }
    /// An arrow, d-pad or stick while it has the focus. Returns false to let the focus move.
    virtual bool step(Direction /*direction*/) { return false; }
    /// Called in each frame while it has the focus, after the layout and before painting.
    virtual void advance(float /*seconds*/) {}

    /// The look that decides its layout.
    [[nodiscard]] const Look& metrics() const { return appearance->look(0); }
    /// The font, size and line spacing of its text.
    [[nodiscard]] TextStyle text_style() const;
    [[nodiscard]] TextAlign text_align() const;
    /// Only a text field's has text.
    [[nodiscard]] Entry entry() const;
    /// Its description's colour, if that has one.
    [[nodiscard]] Color color_or(Color themed) const;

    [[nodiscard]] bool is_visible() const {
        return def.visible && def.layout.display != Display::None;
    }
    [[nodiscard]] bool scrolls() const {
        return kind == WidgetKind::ScrollView || def.layout.overflow == Overflow::Scroll;
    }
    [[nodiscard]] bool clips() const {
        return scrolls() || def.layout.overflow == Overflow::Hidden;
    }
    [[nodiscard]] bool is_menu() const { return def.menu || def.modal; }
    [[nodiscard]] bool takes_drops() const { return def.drop_target || !def.drop_command.empty(); }
    [[nodiscard]] bool is_clickable() const;
    /// Whether it responds to the pointer in any way.
    [[nodiscard]] bool reacts() const;
    [[nodiscard]] bool blocks_pointer() const;
    [[nodiscard]] const Listener* listener(UiEventKind event) const;

    // These also look at its parents.
    [[nodiscard]] bool is_shown() const;
    [[nodiscard]] bool is_enabled() const;
    /// -1 if it is for every player.
    [[nodiscard]] std::int32_t owner() const;
    /// True of `ancestor` itself too.
    [[nodiscard]] bool is_inside(const Control& ancestor) const;
    /// Itself or the nearest parent that passes the test, or null.
    template <typename Test>
    [[nodiscard]] Control* closest(Test test) {
        Control* control = this;
        while (control != nullptr && !std::invoke(test, *control)) {
            control = control->parent;
        }
        return control;
    }

    WidgetTree* tree = nullptr;
    Widget handle;
    WidgetKind kind = WidgetKind::Box;
    /// A control keeps its text, value and mark here as the player changes them.
    WidgetDef def;
    /// As it was added.
    Entry first_entry;
    /// The tree's screen at the top level. Null only for that, and while a reload sets it aside.
    Control* parent = nullptr;
    std::vector<Control*> children;
    std::vector<Listener> listeners;
    const Appearance* appearance = nullptr;
    flex::BoxId box = flex::BoxId::None;
    /// For a top-level widget, the box that stands for the screen.
    flex::BoxId frame = flex::BoxId::None;
    /// What was asked for. `WidgetTree::scroll_of` keeps it within the content.
    Vec2 scroll;
    /// For a menu, the control that had the focus last.
    Widget last_focus;
    /// Counts the widgets that were added before it.
    std::uint64_t serial = 0;
    bool survives_reloads = false;
    /// Whether the tree lists it among its `focus_seekers`.
    bool seeks_focus = false;
    bool has_autofocused = false;

    /// Its look goes from that of `earlier_states` to that of `states`.
    struct Fade {
        States states = 0;
        States earlier_states = 0;
        float progress = 1;
        std::uint64_t frame = 0;
    } fade;
};

std::unique_ptr<Control> make_control(WidgetKind kind);

/// A slider's or progress bar's value, within its range and on one of its steps.
float fitted_value(const WidgetDef& def, float value);

} // namespace karat::ui

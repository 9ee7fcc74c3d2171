#include "ui/widget_tree.hpp"

#include "assets/registry.hpp"
#include "core/fail.hpp"
#include "core/memory_size.hpp"
#include "input/input_driver.hpp"
#include "render/renderer.hpp"
#include "ui/themed_layout.hpp"

#include <algorithm>
#include <utility>

namespace karat::ui {

WidgetTree::WidgetTree(Renderer& game_renderer, InputDriver& game_input, double game_tick_rate,
                       SoundPlayer play_sound)
    : renderer(game_renderer), input(game_input), tick_rate(game_tick_rate),
      events(input.input(), std::move(play_sound)) {
    screen.tree = this;
}

Control* WidgetTree::find(Widget widget) {
    const std::unique_ptr<Control>* control = controls_.find(widget);
    return control != nullptr ? control->get() : nullptr;
}

Control& WidgetTree::add(Control& parent, WidgetKind kind, const WidgetDef& def) {
    if (size() >= max_widgets) {
        fail(ErrorCode::LimitExceeded, fmt::format("there are already {} widgets", size()),
             "add widgets once, and not in each frame");
    }
    std::unique_ptr<Control> made = make_control(kind);
    Control& control = *made;
    control.tree = this;
    control.kind = kind;
    control.def = def;
    control.serial = added_++;
    control.box = boxes_.create();
    try {
        attach(control, parent, flex::Tree::at_end);
    } catch (...) {
        boxes_.destroy(control.box);
        throw;
    }
    control.handle = controls_.insert(std::move(made));
    const auto index = static_cast<std::size_t>(control.box);
    by_box_.resize(std::max(by_box_.size(), index + 1));
    by_box_[index] = &control;
    def_changed(control);
    return control;
}

void WidgetTree::attach(Control& control, Control& parent, std::size_t index) {
    const bool was_top_level = control.frame != flex::BoxId::None;
    if (&parent != &screen) {
        boxes_.insert(parent.box, control.box, index);
        if (was_top_level) {
            boxes_.destroy(std::exchange(control.frame, flex::BoxId::None));
        }
    } else if (!was_top_level) {
        control.frame = boxes_.create({.align_items = FlexAlign::Start});
        boxes_.insert(control.frame, control.box);
    }
    if (control.parent != nullptr) {
        std::erase(control.parent->children, &control);
    }
    control.parent = &parent;
    const auto place = static_cast<std::ptrdiff_t>(std::min(index, parent.children.size()));
    parent.children.insert(parent.children.begin() + place, &control);
}

void WidgetTree::move(Control& control, Control& parent, std::size_t index) {
    if (parent.is_inside(control)) {
        fail(ErrorCode::InvalidArgument, "a widget cannot be moved into itself");
    }
    const std::size_t others = parent.children.size() - (control.parent == &parent ? 1 : 0);
    attach(control, parent, std::min(index, others));
    def_changed(control);
}

void WidgetTree::forget(Control& control, std::vector<std::unique_ptr<Control>>& removed) {
    for (Control* child : control.children) {
        forget(*child, removed);
    }
    if (focused == &control) {
        std::exchange(focused, nullptr)->focus_changed(false);
    }
    if (control.seeks_focus) {
        std::erase(focus_seekers, &control);
    }
    removed.push_back(std::move(controls_.get(control.handle)));
    controls_.erase(control.handle);
}

void WidgetTree::remove(Control& control) {
    // Releasing a callback may run a script's code, so that waits until the tree is whole again.
    std::vector<std::unique_ptr<Control>> removed;
    forget(control, removed);
    if (control.parent != nullptr) {
        std::erase(control.parent->children, &control);
    }
    boxes_.destroy(control.frame != flex::BoxId::None ? control.frame : control.box);
    ++version;
}

void WidgetTree::clear(Control& parent) {
    std::vector<std::unique_ptr<Control>> removed;
    for (; !parent.children.empty(); parent.children.pop_back()) {
        Control& child = *parent.children.back();
        forget(child, removed);
        boxes_.destroy(child.frame != flex::BoxId::None ? child.frame : child.box);
    }
    ++version;
}

void WidgetTree::content_changed(Control& control) {
    control.refresh();
    boxes_.set_measured(control.box, control.is_measured());
    if (control.is_measured()) {
        boxes_.content_changed(control.box);
    }
}

void WidgetTree::def_changed(Control& control) {
    const bool seeks_focus = control.is_menu() || control.def.autofocus;
    if (std::exchange(control.seeks_focus, seeks_focus) != seeks_focus) {
        if (seeks_focus) {
            focus_seekers.push_back(&control);
        } else {
            std::erase(focus_seekers, &control);
        }
    }
    ++version;
    restyle(control);
}

void WidgetTree::restyle(Control& control) {
    auto& known = appearances_[static_cast<std::size_t>(control.kind)];
    const std::string& styles = control.def.style;
    auto found = known.find(styles);
    if (found == known.end()) {
        found = known.try_emplace(styles, current_theme(), control.kind, styles, scale_).first;
    }
    control.appearance = &found->second;
    boxes_.set_layout(control.box, themed_layout(control, scale_));
    content_changed(control);
}

void WidgetTree::restyle_all() {
    appearances_ = {};
    controls_.for_each([&](Widget, const std::unique_ptr<Control>& control) { restyle(*control); });
}

const Theme& WidgetTree::current_theme() {
    // A game that releases the theme too often gets the built-in one.
    if (theme_ && renderer.assets.find(theme_) != nullptr) {
        return renderer.assets.get<Theme>(theme_);
    }
    if (!built_in_theme_) {
        built_in_theme_ = built_in_theme();
    }
    return *built_in_theme_;
}

void WidgetTree::set_theme(Asset theme) {
    if (theme == theme_) {
        return;
    }
    AssetRegistry& assets = renderer.assets;
    if (theme) {
        static_cast<void>(assets.get<Theme>(theme));
        assets.retain(theme);
    }
    if (const Asset earlier = std::exchange(theme_, theme); assets.find(earlier) != nullptr) {
        assets.release(earlier);
    }
    theme_version_ = theme ? assets.entry(theme).version : 0;
    restyle_all();
}

void WidgetTree::set_scale(float scale) {
    if (std::exchange(scale_, scale) != scale) {
        restyle_all();
    }
}

void WidgetTree::follow_assets() {
    const AssetEntry* theme = theme_ ? renderer.assets.find(theme_) : nullptr;
    const auto changes = [](auto& known, auto now) { return std::exchange(known, now) != now; };
    const bool new_theme = changes(theme_version_, theme != nullptr ? theme->version : 0);
    const bool new_fonts = changes(font_version_, renderer.typesetter.font_version());
    const bool new_textures = changes(texture_version_, renderer.textures.version());
    if (new_theme || new_fonts) {
        restyle_all();
    } else if (new_textures) {
        controls_.for_each([&](Widget, const std::unique_ptr<Control>& control) {
            if (control->def.texture != Texture()) {
                content_changed(*control);
            }
        });
    }
}

void WidgetTree::lay_out() {
    follow_assets();
    const WindowLayout& window = renderer.window.layout();
    screen_size_ = window.logical_size;
    pixels_per_unit_ = {static_cast<float>(window.render_size.width) / window.logical_size.x,
                        static_cast<float>(window.render_size.height) / window.logical_size.y};
    for (const Control* top_level : screen.children) {
        const Rect area = area_for(*top_level);
        if (top_level->is_visible() &&
            boxes_.update(top_level->frame, {area.width, area.height}, *this)) {
            arranged += boxes_.counters().arranged;
        }
    }
}

Rect WidgetTree::area_for(const Control& top_level) const {
    return top_level.def.full_screen ? Rect{0, 0, screen_size_.x, screen_size_.y}
                                     : renderer.window.safe_area();
}

flex::ContentWidths WidgetTree::widths(flex::BoxId box) {
    return by_box_[static_cast<std::size_t>(box)]->widths();
}

float WidgetTree::height(flex::BoxId box, float width) {
    return by_box_[static_cast<std::size_t>(box)]->height(width);
}

std::size_t WidgetTree::memory_size() {
    std::size_t bytes = boxes_.memory_size();
    controls_.for_each([&](Widget /*widget*/, const std::unique_ptr<Control>& control) {
        bytes += sizeof(Control) + control->def.text.size() +
                 capacity_bytes(control->children, control->listeners);
    });
    return bytes;
}

} // namespace karat::ui

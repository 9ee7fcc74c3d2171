#include <karat/touch_controls.hpp>

#include "core/fail.hpp"
#include "ecs/world_impl.hpp"
#include "input/checks.hpp"
#include "render/renderer.hpp"
#include "ui/touch_control_system.hpp"
#include "unicode/text_checks.hpp"

#include <algorithm>

namespace karat {

namespace {

TouchControlSystem& controls_to_change(TouchControlSystem& system) {
    system.renderer.world.impl().require_not_parallel("use the on-screen controls");
    return system;
}

const TouchControlSystem& controls_to_ask(TouchControlSystem& system) {
    if (system.renderer.world.impl().in_tick) {
        fail(ErrorCode::InvalidState,
             "a tick cannot ask about the on-screen controls, since a replay would get another "
             "answer",
             "ask in the Update stage");
    }
    return system;
}

auto find_touch_control(auto& controls, std::string_view name) {
    return std::ranges::find_if(controls, [&](const auto& each) { return each.def.name == name; });
}

void check_touch_control(const TouchControlDef& def) {
    check_name(def.name, "the control's name");
    check_text(def.label, max_input_name_size, "the control's label");
    require_enum(def.kind, TouchControlKind::RightTrigger, "TouchControlKind");
    checked_index(def.button);
    checked_player(def.player);
    require_between(def.anchor.x, 0, 1, "the x of the control's anchor");
    require_between(def.anchor.y, 0, 1, "the y of the control's anchor");
    check_coordinates(def.offset, "the control's offset");
    require_between(def.radius, 0.01F, max_window_size, "the control's radius");
    require_between(def.reach, 1, max_window_size, "the control's reach");
}

} // namespace

void TouchControls::add(const TouchControlDef& def) {
    check_touch_control(def);
    for (const Texture texture : {def.texture, def.knob_texture}) {
        static_cast<void>(system_->renderer.textures.drawable(texture));
    }
    remove(def.name);
    if (system_->controls.size() == max_touch_controls) {
        fail(ErrorCode::LimitExceeded, fmt::format("cannot add the control '{}': the limit is {}",
                                                   def.name, max_touch_controls));
    }
    system_->controls.push_back({.def = def});
}

void TouchControls::add_gamepad() {
    const float unit = system_->design_unit;
    add({.name = "stick",
         .kind = TouchControlKind::LeftStick,
         .anchor = {0, 1},
         .offset = Vec2{0.22F, -0.22F} * unit,
         .radius = 0.15F * unit,
         .reach = 1.6F});
    TouchControlDef button{.name = "south",
                           .anchor = {1, 1},
                           .offset = Vec2{-0.31F, -0.14F} * unit,
                           .radius = 0.085F * unit,
                           .label = "A"};
    add(button);
    button.name = "east";
    button.button = GamepadButton::East;
    button.offset = Vec2{-0.14F, -0.27F} * unit;
    button.label = "B";
    add(button);
}

void TouchControls::remove(std::string_view name) {
    auto& controls = controls_to_change(*system_).controls;
    if (const auto control = find_touch_control(controls, name); control != controls.end()) {
        system_->let_go(*control);
        controls.erase(control);
    }
}

void TouchControls::clear() {
    controls_to_change(*system_).let_go_of_all();
    system_->controls.clear();
}

TouchControlsMode TouchControls::mode() const {
    return system_->mode;
}

void TouchControls::set_mode(TouchControlsMode mode) {
    require_enum(mode, TouchControlsMode::Never, "TouchControlsMode");
    controls_to_change(*system_).mode = mode;
    if (!system_->is_shown()) {
        system_->let_go_of_all();
    }
}

bool TouchControls::shown() const {
    return controls_to_ask(*system_).is_shown();
}

Rect TouchControls::bounds(std::string_view name) const {
    const auto& controls = controls_to_ask(*system_).controls;
    const auto control = find_touch_control(controls, name);
    if (control == controls.end()) {
        fail(ErrorCode::NotFound, fmt::format("there is no on-screen control named '{}'", name));
    }
    const float radius = control->def.radius;
    const Vec2 center = system_->center_of(control->def);
    return {center.x - radius, center.y - radius, 2 * radius, 2 * radius};
}

} // namespace karat

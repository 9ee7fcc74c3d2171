#include "ui/ui_system.hpp"

#include "assets/registry.hpp"
#include "core/fail.hpp"
#include "ecs/world_impl.hpp"
#include "input/input_driver.hpp"
#include "render/renderer.hpp"

#include <utility>

namespace karat {

UiSystem::UiSystem(Renderer& renderer, InputDriver& input, double tick_rate,
                   ui::SoundPlayer play_sound)
    : tree(renderer, input, tick_rate, std::move(play_sound)), interaction(tree, tick_rate),
      painter_(tree, interaction) {
    renderer.assets.add_loader(ui::theme_loader());
}

UiSystem::~UiSystem() {
    tree.input.set_filter(nullptr);
}

void UiSystem::wake() {
    if (!std::exchange(awake_, true)) {
        tree.input.set_filter(this);
    }
}

void UiSystem::settle() {
    tree.lay_out();
    interaction.focus.settle();
    interaction.carry.settle();
}

ui::WidgetTree& UiSystem::for_changing() {
    tree.renderer.world.impl().require_not_parallel("use the interface");
    return tree;
}

ui::WidgetTree& UiSystem::for_asking() {
    if (for_changing().renderer.world.impl().in_tick) {
        fail(ErrorCode::InvalidState,
             "a tick cannot ask about the interface, since a replay would get another answer",
             "keep the widget's handle, give it a command, or ask in the Update stage");
    }
    return tree;
}

const ui::Interaction& UiSystem::settled() {
    for_asking();
    settle();
    return interaction;
}

bool UiSystem::take(const FilteredEvent& input) {
    settle();
    interaction.pointers.run_until(input.tick);
    interaction.navigation.repeat_until(input.tick);
    tree.events.player = input.event.player;
    switch (input.event.kind) {
    case InputEventKind::MouseButton:
    case InputEventKind::MouseMove:
    case InputEventKind::MouseWheel:
    case InputEventKind::Touch:
        return interaction.pointers.take(input);
    case InputEventKind::FocusLost:
        if (tree.focused != nullptr) {
            tree.focused->take_input(input);
        }
        interaction.pointers.let_go();
        interaction.navigation.let_go();
        return false;
    case InputEventKind::GamepadConnection:
        if (!input.event.down) {
            interaction.navigation.let_go();
        }
        return false;
    default:
        return interaction.navigation.take(input);
    }
}

void UiSystem::update(std::uint64_t tick) {
    if (awake_) {
        settle();
        interaction.pointers.run_until(tick);
        interaction.navigation.repeat_until(tick);
        tree.events.dispatch(tree);
    }
}

void UiSystem::draw(float seconds) {
    if (!awake_) {
        return;
    }
    settle();
    interaction.pointers.refresh_hover();
    if (tree.focused != nullptr) {
        tree.focused->advance(seconds);
    }
    tree.input.set_interface_cursor(interaction.pointers.cursor());
    stats = {.widgets = static_cast<std::int32_t>(tree.size()),
             .laid_out = static_cast<std::int32_t>(std::exchange(tree.arranged, 0)),
             .drawn = painter_.paint(seconds)};
}

} // namespace karat

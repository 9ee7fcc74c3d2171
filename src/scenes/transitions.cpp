#include "scenes/transitions.hpp"

#include "render/renderer.hpp"

#include <algorithm>
#include <cmath>

namespace karat::scenes {

namespace {

/// Shapes have soft edges, so covers reach this many logical units past the screen's.
constexpr float overhang = 2;

void draw_fade(Draw draw, const TransitionFrame& frame) {
    Color color = frame.color;
    color.a = static_cast<std::uint8_t>(std::lround(static_cast<float>(color.a) * frame.cover));
    if (color.a == 0) {
        return;
    }
    draw.rect({-overhang, -overhang, frame.size.x + (2 * overhang), frame.size.y + (2 * overhang)},
              {.color = color});
}

/// A sheet slides onto the screen, and then off its far side.
void draw_wipe(Draw draw, const TransitionFrame& frame, Vec2 direction) {
    const Vec2 size = frame.size + Vec2{2 * overhang, 2 * overhang};
    const float away = frame.phase == TransitionPhase::Covering ? frame.cover - 1 : 1 - frame.cover;
    draw.rect({(direction.x * size.x * away) - overhang, (direction.y * size.y * away) - overhang,
               size.x, size.y},
              {.color = frame.color});
}

} // namespace

void define_built_in_transitions(Definitions& definitions, Renderer& renderer) {
    const Draw draw(renderer);
    const auto wipe = [draw](Vec2 direction) {
        return [=](const TransitionFrame& frame) { draw_wipe(draw, frame, direction); };
    };
    definitions.transitions = {
        {"fade", [draw](const TransitionFrame& frame) { draw_fade(draw, frame); }},
        {"wipe_left", wipe({-1, 0})},
        {"wipe_right", wipe({1, 0})},
        {"wipe_up", wipe({0, -1})},
        {"wipe_down", wipe({0, 1})}};
}

void draw_transition(const Stack& stack, const Definitions& definitions, Renderer& renderer,
                     float alpha) {
    const SceneTransition transition = stack.transition();
    if (transition.phase == TransitionPhase::None) {
        return;
    }
    const bool is_covering = transition.phase == TransitionPhase::Covering;
    const auto ticks = std::max(is_covering ? transition.cover_ticks : transition.reveal_ticks, 1);
    const float progress = std::clamp(
        (static_cast<float>(transition.elapsed) - 1 + alpha) / static_cast<float>(ticks), 0.F, 1.F);
    const TransitionFrame frame{is_covering ? TransitionPhase::Covering
                                            : TransitionPhase::Revealing,
                                is_covering ? progress : 1 - progress, transition.color,
                                renderer.window.layout().logical_size};

    renderer.queue.state = {.layer = INT32_MAX, .space = Space::Screen};
    const auto found = definitions.transitions.find(renderer.world.values().text(transition.name));
    if (found == definitions.transitions.end()) {
        // An old saved game may name one that is gone.
        draw_fade(Draw(renderer), frame);
        return;
    }
    // A copy, since it may replace itself.
    const TransitionFunction function = found->second;
    function(frame);
}

} // namespace karat::scenes

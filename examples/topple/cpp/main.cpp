// Clear the crates off an island in the sky. It shows 3D physics, and needs no asset files.
#include "topple.hpp"

#include <string>

using namespace karat;

namespace {

void bind_controls(Input& input) {
    input.bind_key("right", Key::Left, -1);
    input.bind_key("right", Key::Right, 1);
    input.bind_gamepad_axis("right", GamepadAxis::LeftX);
    input.bind_key("nearer", Key::Up, -1);
    input.bind_key("nearer", Key::Down, 1);
    input.bind_gamepad_axis("nearer", GamepadAxis::LeftY);
    input.bind_key("jump", Key::Space);
    input.bind_gamepad_button("jump", GamepadButton::South);
    input.bind_key("zap", Key::X);
    input.bind_gamepad_button("zap", GamepadButton::West);
    input.bind_key("restart", Key::Enter);
    input.bind_gamepad_button("restart", GamepadButton::Start);
}

} // namespace

int main() {
    return report_errors([] {
        Game game({.title = "Topple", .width = screen_width, .height = screen_height});
        bind_controls(game.input());
        add_rules(game);
        add_view(game);
        game.update([&](double) {
            if (game.input().pressed(Key::Escape)) {
                game.quit();
            }
        });
        game.run();
        game.log().info("crates left: " + std::to_string(game.world().count<With<Crate>>()));
    });
}

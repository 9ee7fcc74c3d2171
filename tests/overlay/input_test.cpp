// Opening the overlay, and who gets which events.
#include "overlay/rig.hpp"
#include "support/x_server.hpp"

// A game may have an ImGui of its own. This links only while the engine's has other names.
namespace ImGui { // NOLINT(readability-identifier-naming)
void NewFrame();  // NOLINT(readability-identifier-naming,misc-use-internal-linkage)
void NewFrame() { // NOLINT(readability-identifier-naming)
    ADD_FAILURE() << "the overlay has called the game's ImGui";
}
} // namespace ImGui

namespace karat::test {
namespace {

TEST_F(OverlayTest, ItsKeyOpensAndClosesItAndChangesNothingElse) {
    const auto play = [&](Key key) {
        Seat seat(config());
        const Entity mover = seat.world.spawn(Transform2D{}, Sprite{.size = {9, 9}});
        seat.game.fixed_update([&](float) {
            const bool has_key = seat.game.input().pressed(Key::F3);
            seat.world.get<Transform2D>(mover).x += has_key ? 100 : 1;
        });
        seat.tap(key);
        EXPECT_EQ(seat.debugger.overlay_shown(), key == Key::F3);
        EXPECT_EQ(seat.game.profiler().enabled(), key == Key::F3);
        seat.frames(3);
        const RenderStats stats = seat.game.graphics().stats();
        seat.tap(key);
        EXPECT_FALSE(seat.debugger.overlay_shown() || seat.game.profiler().enabled());
        seat.game.finish();
        return std::tuple(seat.world.hash(), stats.draw_calls, stats.passes, stats.triangles);
    };
    EXPECT_EQ(play(Key::F3), play(Key::F4));
    EXPECT_FALSE(file_exists(layout_file));
}

TEST_F(OverlayTest, AScriptOpensItAndClicksInIt) {
    const GameConfig wanted = config();
    const std::string path = join_path(folder, "script.jsonl");
    write_text_file(path, fmt::format(R"({{"tick": 2, "key": "f3", "down": true}}
{{"tick": 8, "mouse": "left", "down": true, "x": {}, "y": {}}}
{{"tick": 9, "mouse": "left", "down": false}}
{{"tick": 40, "key": "a", "down": true}})",
                                      at::pause.x, at::pause.y));
    const ScopedVariable input("KARAT_INPUT", path);
    Game game(wanted);
    for (int frame = 0; frame < 20; ++frame) {
        game.step();
    }
    const DebugHistory history = game.debugger().history();
    EXPECT_TRUE(game.debugger().paused());
    EXPECT_EQ(history.first_tick, 3);
    EXPECT_EQ(history.tick, history.last_tick);
}

TEST_F(OverlayTest, TheGameGetsOnlyWhatIsNotForThePanels) {
    Seat seat(config());
    const Input& input = seat.game.input();
    seat.tap(Key::F3);
    EXPECT_TRUE(seat.game_gets_click(at::game));
    EXPECT_FALSE(seat.game_gets_click(at::in_log));

    // What the game was holding, it gets to the end.
    seat.send({.key = Key::D, .down = true});
    seat.move(at::game);
    seat.button(true);
    seat.move(at::filter);
    seat.frames(3);
    EXPECT_TRUE(input.mouse_down(MouseButton::Left));
    seat.button(false);
    seat.frames(3);
    EXPECT_FALSE(input.mouse_down(MouseButton::Left));

    seat.click(at::filter);
    seat.send({.key = Key::A, .down = true});
    seat.send({.kind = InputEventKind::Text, .text = "a"});
    seat.send({.kind = InputEventKind::MouseWheel, .delta = {0, 1}});
    seat.frames();
    EXPECT_TRUE(seat.devices->reports_text && input.down(Key::D));
    EXPECT_FALSE(input.down(Key::A));
    EXPECT_EQ(input.text(), "");
    EXPECT_EQ(input.mouse_wheel(), Vec2());
    seat.send({.key = Key::D, .down = false});
    seat.frames();
    EXPECT_FALSE(input.down(Key::D));

    seat.tap(Key::F3);
    EXPECT_FALSE(seat.devices->reports_text);
    EXPECT_TRUE(seat.game_gets_click(at::in_log));
}

TEST_F(OverlayTest, ACapturedMouseIsFreeWhileItIsOpen) {
    Seat seat(config());
    seat.game.update([&](float) { seat.game.input().set_mouse_captured(true); });
    seat.tap(Key::F3);
    EXPECT_FALSE(seat.devices->is_captured);
    seat.send({.kind = InputEventKind::MouseMove, .position = at::game, .delta = {5, 0}});
    seat.frames();
    EXPECT_EQ(seat.game.input().mouse_delta(), Vec2());
    seat.tap(Key::F3);
    EXPECT_TRUE(seat.devices->is_captured);
}

TEST_F(OverlayTest, TwoGamesHaveAnOverlayEach) {
    Seat first(config());
    Seat second(config());
    first.tap(Key::F3);
    second.tap(Key::F3);
    first.move(at::pause);
    first.button(true);
    first.frames(3);
    second.click(at::game);
    first.button(false);
    first.frames(3);
    EXPECT_TRUE(first.debugger.paused());
    EXPECT_FALSE(second.debugger.paused());
}

TEST_F(OverlayTest, TheLayoutComesBackAndCanBeReset) {
    const Vec2 shift{-500, -400};
    {
        Seat seat(config());
        seat.tap(Key::F3);
        seat.drag(at::log_title, at::log_title + shift);
        seat.game.finish();
    }
    Seat seat(config());
    seat.tap(Key::F3);
    EXPECT_TRUE(seat.game_gets_click(at::in_log));
    EXPECT_FALSE(seat.game_gets_click(at::in_log + shift));
    seat.click(at::log_in_bar);
    EXPECT_TRUE(seat.game_gets_click(at::in_log + shift));

    seat.click(at::view_menu);
    seat.click(at::reset_item);
    EXPECT_FALSE(seat.game_gets_click(at::in_log));
    // A panel that was not moved follows the window's edge.
    seat.game.window().set_aspect(AspectPolicy::Native);
    seat.window->state.size = seat.window->state.pixel_size = {1680, 720};
    seat.frames(2);
    EXPECT_TRUE(seat.game_gets_click(at::log_title));
    EXPECT_FALSE(seat.game_gets_click(at::log_title + Vec2{400, 0}));
    EXPECT_EQ(seat.complaints, "");
}

TEST_F(OverlayTest, ADamagedLayoutIsIgnored) {
    for (const char* text : {"", "0123456789abcdef\nc-c-c-c-c-\n[Table][0x1,99999999]\n"}) {
        const GameConfig wanted = config();
        write_text_file(layout_file, text);
        Seat seat(wanted);
        seat.tap(Key::F3);
        EXPECT_THAT(seat.complaints, testing::HasSubstr("overlay.ini' is damaged"));
        EXPECT_FALSE(seat.game_gets_click(at::in_log));
    }
}

} // namespace
} // namespace karat::test

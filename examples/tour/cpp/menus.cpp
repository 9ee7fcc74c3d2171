// The title, the options and the ending.
#include "tour.hpp"

#include <functional>
#include <utility>

using namespace karat;

namespace tour {

namespace {

void add_button(Ui& ui, Widget menu, const std::string& text, std::function<void()> action) {
    const Widget button = ui.add(menu, WidgetKind::Button, {.text = text});
    ui.on(button, UiEventKind::Click, [action = std::move(action)](const UiEvent&) { action(); });
}

void show_title(Game& game) {
    Ui& ui = game.ui();
    ui.add(
        {}, WidgetKind::Image,
        {.layout = {.anchor = Anchor::Top, .y = 14}, .texture = game.load_texture("ui/title.png")});
    const Layout column{.direction = FlexDirection::Column,
                        .width = 72,
                        .gap = 3,
                        .anchor = Anchor::Center,
                        .y = 30};
    const Widget menu = ui.add({}, WidgetKind::Box, {.layout = column, .menu = true});
    add_button(ui, menu, "Play", [&game] { travel(game, "level", "vale/level.prefab.json"); });
    add_button(ui, menu, "Quit", [&game] { game.quit(); });
}

void show_options(Game& game, std::string_view heading) {
    Ui& ui = game.ui();
    const Layout column{.direction = FlexDirection::Column, .width = 140, .anchor = Anchor::Center};
    const Widget menu = ui.add({}, WidgetKind::Panel, {.layout = column, .modal = true});
    ui.on(menu, UiEventKind::Back, [&game](const UiEvent&) { game.scenes().pop(); });
    ui.add(menu, WidgetKind::Label, {.text = std::string(heading), .style = "title"});
    add_button(ui, menu, "Resume", [&game] { game.scenes().pop(); });
    ui.add(menu, WidgetKind::Label, {.text = "Music"});
    const float volume = game.audio().channel_volume(AudioChannel::Music);
    const Widget slider = ui.add(menu, WidgetKind::Slider, {.value = volume, .step = 0.1F});
    ui.on(slider, UiEventKind::Change, [&game](const UiEvent& event) {
        game.audio().set_channel_volume(AudioChannel::Music, event.value);
    });
}

void show_ending(Game& game) {
    const auto& journey = game.world().read_resource<Journey>();
    const std::string tally =
        "Gems: " + std::to_string(journey.gems) + " of " + std::to_string(journey.all_gems) +
        ", Tumbles: " + std::to_string(journey.tumbles) + ", Time: " + clock_text(journey.ticks);
    game.log().info("the end: " + tally);
    Ui& ui = game.ui();
    const Layout column{.direction = FlexDirection::Column, .anchor = Anchor::Top, .y = 20};
    const Widget menu = ui.add({}, WidgetKind::Panel, {.layout = column, .menu = true});
    ui.add(menu, WidgetKind::Label, {.text = "The vale is lit!", .style = "title"});
    ui.add(menu, WidgetKind::Label, {.text = tally, .style = "muted"});
    add_button(ui, menu, "Thank you for playing",
               [&game] { game.scenes().go_to("title", {.transition = "fade"}); });
}

} // namespace

void define_menus(Game& game) {
    const Asset music = game.assets().load("vale/music.ogg");
    game.ui().set_theme(game.assets().load("ui/menus.theme.toml"));

    Scenes& scenes = game.scenes();
    scenes.define({.name = "title", .file = "title.scene.json"});
    scenes.on("title", SceneMoment::Enter,
              [&game](std::string_view) { game.world().set_resource(Journey{}); });
    scenes.on("title", SceneMoment::Show, [&game, music](std::string_view) {
        game.audio().play_music(music, {.fade = 1});
        show_title(game);
    });
    scenes.define({.name = "options"});
    scenes.on("options", SceneMoment::Show,
              [&game](std::string_view heading) { show_options(game, heading); });
    scenes.define({.name = "ending", .file = "title.scene.json"});
    scenes.on("ending", SceneMoment::Show, [&game](std::string_view) { show_ending(game); });
}

} // namespace tour

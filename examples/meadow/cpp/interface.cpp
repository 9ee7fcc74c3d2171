// The name prompt and the status panels. They run in frames, and act on the world by commands.
#include "meadow.hpp"

#include <memory>
#include <string>

using namespace karat;

namespace {

constexpr Color cream = rgb(0xFFF8E8);
constexpr ShapeStyle panel{.color = {30, 26, 48, 200}, .corner_radius = 4};
constexpr ShapeStyle border{.color = cream, .outline = 2};
constexpr Rect name_field{220, 230, 200, 30};
constexpr Rect map_area{screen_width - 104, 8, 96, 96};
constexpr float middle_x = screen_width / 2.0F;
constexpr std::size_t longest_name = 16; // Bytes.

/// A UTF-8 character may take several bytes.
void erase_last_character(std::string& text) {
    while (!text.empty()) {
        const auto last = static_cast<unsigned char>(text.back());
        text.pop_back();
        if ((last & 0xC0U) != 0x80U) {
            return;
        }
    }
}

class Interface {
public:
    Interface(Game& game, const Art& art) : game_(game), art_(art) {
        game.input().start_text_input(name_field);
    }

    void update() {
        Input& input = game_.input();
        if (input.text_input_active()) {
            edit_name(input);
        } else if (input.mouse_pressed(MouseButton::Left)) {
            const Vec2 goal =
                game_.graphics().screen_to_world(cast_.camera, input.mouse_position());
            input.send_command("walk", std::as_bytes(std::span(&goal, 1)));
        }
        if (input.mouse_captured() != input.mouse_down(MouseButton::Right)) {
            input.set_mouse_captured(!input.mouse_captured());
        }
        if (input.pressed(Key::F11)) {
            game_.window().set_fullscreen(!game_.window().fullscreen());
        }
        show_stats_ = show_stats_ != input.pressed(Key::F3);
        if (input.pressed(Key::Escape)) {
            game_.quit();
        }
    }

    void draw(Draw& draw) const {
        draw.set_space(Space::Screen);
        draw_basket(draw);
        draw_map(draw);
        if (game_.input().text_input_active()) {
            draw_prompt(draw);
        }
        std::string footer =
            "Arrows or a click walk    The wheel zooms    Right-drag looks    F11 fills the screen";
        if (show_stats_) {
            const RenderStats& stats = game_.graphics().stats();
            footer = std::to_string(stats.instances) + " instances in " +
                     std::to_string(stats.draw_calls) + " draw calls";
        } else if (game_.world().count<With<Find>>() == 0) {
            footer = "Everything is gathered. Time for supper!";
        }
        draw.rect({0, screen_height - 20, screen_width, 20}, {.color = panel.color});
        draw.text(footer, {middle_x, screen_height - 17}, {12, cream, TextAlign::Center});
    }

private:
    void edit_name(Input& input) {
        name_ += input.text();
        if (input.pressed(Key::Backspace) || input.repeated(Key::Backspace)) {
            erase_last_character(name_);
        }
        while (name_.size() > longest_name) {
            erase_last_character(name_);
        }
        if (input.pressed(Key::Enter) || input.gamepad_pressed(GamepadButton::South)) {
            name_ = name_.empty() ? "Robin" : name_;
            input.send_command("name", std::as_bytes(std::span(name_)));
            input.stop_text_input();
            game_.window().set_title(name_ + "'s meadow");
        }
    }

    void draw_prompt(Draw& draw) const {
        draw.rect({200, 200, 240, 72}, panel);
        draw.text("Type your name, then press Enter", {middle_x, 208},
                  {13, cream, TextAlign::Center});
        draw.rect(name_field, {.color = cream, .corner_radius = 3});
        draw.text(name_ + std::string(game_.input().composition()) + "|",
                  {middle_x, name_field.y + 5}, {17, rgb(0x2E2238), TextAlign::Center});
    }

    void draw_basket(Draw& draw) const {
        Values& values = game_.world().values();
        const auto& walker = game_.world().read<Walker>(cast_.walker);
        draw.rect(portrait, border);
        draw.rect({68, 8, 132, 56}, panel);
        draw.text(values.text(walker.name), {76, 13}, {15, cream});
        float x = 84;
        for (const auto& [kind, texture] :
             {std::pair("berry", art_.berry), {"mushroom", art_.mushroom}, {"daisy", art_.daisy}}) {
            const int count = values.get(walker.basket, values.string(kind)).value_or(0);
            draw.sprite({.texture = texture, .size = {14, 12}}, {x, 48});
            draw.text(std::to_string(count), {x + 11, 40}, {13, cream});
            x += 41;
        }
        float y = 70;
        for (const String kind : values.items(walker.latest)) {
            draw.text("+ " + std::string(values.text(kind)), {10, y}, {12, rgb(0x2E2238)});
            y += 14;
        }
    }

    void draw_map(Draw& draw) const {
        const auto mark = [&](const Transform2D& place, float radius, Color color) {
            const Vec2 offset = Vec2{place.x, place.y} * (map_area.width / island_size);
            draw.circle(Vec2{map_area.x, map_area.y} + offset, radius, {.color = color});
        };
        draw.texture(art_.map, {map_area.x, map_area.y});
        game_.query<const Transform2D, With<Find>>().each(
            [&](const Transform2D& place) { mark(place, 1.3F, cream); });
        mark(game_.world().read<Transform2D>(cast_.walker), 2.5, rgb(0xE5484D));
        draw.rect(map_area, border);
    }

    Game& game_;
    Art art_;
    Cast cast_ = game_.world().read_resource<Cast>();
    std::string name_;
    bool show_stats_ = false;
};

} // namespace

void add_interface(Game& game, const Art& art) {
    const auto panels = std::make_shared<Interface>(game, art);
    game.update([panels](double) { panels->update(); });
    game.render([panels](Draw& draw) { panels->draw(draw); });
}

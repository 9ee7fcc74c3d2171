#include "app/error_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace karat {

namespace {

constexpr Color panel_color{24, 16, 20, 232};
constexpr Color place_color = rgb(0xFF8A80);
constexpr Color message_color = rgb(0xFFFFFF);
constexpr Color note_color = rgb(0xB8B4BC);

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// Breaks text into lines that fit a panel. What does not fit is left out; the log has all of it.
class Layout {
public:
    struct Line {
        std::string text;
        Color color;
    };

    Layout(Draw& draw, float size, float width, std::size_t max_lines)
        : draw_(&draw), size_(size), width_(width), max_lines_(max_lines) {}

    void add(std::string text, Color color) {
        std::erase(text, '\r');
        std::ranges::replace(text, '\t', ' ');
        for (std::string_view rest = text; !rest.empty() && lines.size() < max_lines_;) {
            const std::size_t length = line_length(rest.substr(0, rest.find('\n')));
            lines.push_back({std::string(rest.substr(0, length)), color});
            rest.remove_prefix(length);
            if (rest.starts_with('\n') || rest.starts_with(' ')) {
                rest.remove_prefix(1);
            }
        }
    }

    std::vector<Line> lines;

private:
    /// How many bytes go on one line: whole words if any fits, and at least one character.
    [[nodiscard]] std::size_t line_length(std::string_view text) const {
        std::size_t fitting = 0;
        for (std::size_t end = 1; end <= text.size(); ++end) {
            if (end < text.size() && continues_character(text[end])) {
                continue;
            }
            if (fitting > 0 && draw_->measure_text(text.substr(0, end), size_).x > width_) {
                const std::size_t space = text.rfind(' ', fitting);
                return space != std::string_view::npos && space > 0 ? space : fitting;
            }
            fitting = end;
        }
        return fitting;
    }

    Draw* draw_;
    float size_;
    float width_;
    std::size_t max_lines_;
};

std::string place_of(const ErrorInfo& error) {
    if (error.file.empty()) {
        return "Error";
    }
    return error.line > 0 ? fmt::format("{}:{}", error.file, error.line) : error.file;
}

void draw_panel(Draw& draw, const ErrorInfo& error, Vec2 screen) {
    const float size = std::round(std::max(std::min(screen.x / 32, screen.y / 30), 9.0F));
    const float line_height = std::ceil(draw.measure_text("A", size).y);
    const float room = std::max((screen.y - (2 * size)) / line_height, 2.0F);
    Layout layout(draw, size, screen.x - (2 * size), static_cast<std::size_t>(room));
    layout.add(place_of(error), place_color);
    layout.add(error.message, message_color);
    layout.add(error.hint, note_color);
    layout.add(error.context, note_color);
    layout.add("\nThe game is paused. Save a fix to carry on.", note_color);

    const float height = (static_cast<float>(layout.lines.size()) * line_height) + (2 * size);
    draw.rect({0, 0, screen.x, height}, {.color = panel_color});
    draw.rect({0, height, screen.x, std::ceil(size / 8)}, {.color = place_color});
    Vec2 position{size, size};
    for (const auto& [text, color] : layout.lines) {
        draw.text(text, position, {.size = size, .color = color});
        position.y += line_height;
    }
}

} // namespace

void ErrorScreen::show(const ErrorInfo& error) {
    if (std::exchange(has_new_picture_, false)) {
        picture_ = renderer_->textures.create("karat.paused", renderer_->screenshot(),
                                              {.filter = Filter::Nearest});
    }
    const Vec2 screen = renderer_->window.logical_size();
    Draw draw(*renderer_);
    renderer_->queue.state = {.layer = INT32_MAX, .space = Space::Screen};
    if (picture_ != Texture()) {
        draw.sprite(
            {.texture = picture_, .size = screen, .origin = {0, 0}, .blend = BlendMode::Replace},
            {});
    }
    draw_panel(draw, error, screen);
    renderer_->render(1);
}

void ErrorScreen::game_has_drawn() {
    has_new_picture_ = true;
    if (picture_ != Texture()) {
        renderer_->textures.destroy(std::exchange(picture_, Texture()));
    }
}

} // namespace karat

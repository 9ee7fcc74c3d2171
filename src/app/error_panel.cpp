#include "app/error_panel.hpp"

#include "core/path.hpp"
#include "unicode/utf8.hpp"

#include <karat/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <string>
#include <vector>

namespace karat {

namespace {

constexpr Color shade_color{8, 6, 12, 120};
constexpr Color card_color{30, 27, 36, 250};
constexpr Color source_color = rgb(0x141218);
constexpr Color culprit_color = rgb(0x52232B);
constexpr Color accent_color = rgb(0xFF8A80);
constexpr Color message_color = rgb(0xFFFFFF);
constexpr Color hint_color = rgb(0xFFD98A);
constexpr Color note_color = rgb(0xA9A4B3);

constexpr std::string_view ellipsis = "\xE2\x80\xA6";
constexpr std::uintmax_t max_source_size = std::uintmax_t{1} << 20U;

using Lines = std::vector<std::string>;

/// Splits text at its line ends, without the characters that the font cannot draw.
Lines split_lines(std::string_view text) {
    Lines lines;
    for (const auto part :
         std::views::split(text.substr(0, text.find_last_not_of("\r\n") + 1), '\n')) {
        std::string& line = lines.emplace_back();
        for (const char byte : part) {
            if (byte == '\t') {
                line += "    ";
            } else if (static_cast<unsigned char>(byte) >= ' ') {
                line += byte;
            }
        }
    }
    return lines;
}

/// Empty unless the error names a line of a text file that can be read.
Lines source_of(const ErrorInfo& error) {
    try {
        if (error.line > 0 && file_exists(error.file) &&
            std::filesystem::file_size(native_path(error.file)) <= max_source_size) {
            return split_lines(read_text_file(error.file));
        }
    } catch (const std::exception&) {
        return {};
    }
    return {};
}

/// Fits text of one size into one width.
struct Ruler {
    Draw* draw;
    float size;
    float width;

    [[nodiscard]] float width_of(std::string_view text) const {
        return draw->measure_text(text, {.size = size}).x;
    }

    /// How many bytes fit: whole characters, and at least one.
    [[nodiscard]] std::size_t fitting(std::string_view text, float room) const {
        std::size_t length = 0;
        for (std::size_t end = 1; end <= text.size(); ++end) {
            if (end < text.size() && is_utf8_continuation(text[end])) {
                continue;
            }
            if (length > 0 && width_of(text.substr(0, end)) > room) {
                break;
            }
            length = end;
        }
        return length;
    }

    /// Breaks at spaces where it can, and stops once it has more than `limit` lines.
    [[nodiscard]] Lines wrap(std::string_view text, std::size_t limit) const {
        Lines lines;
        for (const std::string& paragraph : split_lines(text)) {
            for (std::string_view rest = paragraph; lines.size() <= limit;) {
                std::size_t length = fitting(rest, width);
                const std::size_t space = rest.rfind(' ', length);
                if (length < rest.size() && space != std::string_view::npos &&
                    space > rest.find_first_not_of(' ')) {
                    length = space;
                }
                lines.emplace_back(rest.substr(0, length));
                rest.remove_prefix(std::min(rest.find_first_not_of(' ', length), rest.size()));
                if (rest.empty()) {
                    break;
                }
            }
        }
        return lines;
    }

    [[nodiscard]] std::string with_ellipsis(std::string_view line) const {
        return fmt::format("{}{}", line.substr(0, fitting(line, width - size)), ellipsis);
    }

    /// Keeps a path's end, which has the file's name and the line.
    [[nodiscard]] std::string end_of(std::string_view path) const {
        if (fitting(path, width) == path.size()) {
            return std::string(path);
        }
        std::size_t start = path.size();
        while (start > 0 && (is_utf8_continuation(path[start - 1]) ||
                             width_of(path.substr(start - 1)) <= width - size)) {
            --start;
        }
        while (start < path.size() && is_utf8_continuation(path[start])) {
            ++start;
        }
        return fmt::format("{}{}", ellipsis, path.substr(start));
    }
};

/// A paragraph, and how much of it there is room for. The log has all of it.
struct Block {
    Lines lines;
    Color color;
    std::size_t shown = 0;
};

class Panel {
public:
    Panel(Draw& draw, const ErrorInfo& error, Vec2 screen)
        : draw_(&draw), error_(&error), screen_(screen),
          size_(std::round(std::max(std::min(screen.x / 26, screen.y / 34), 9.0F))),
          line_height_(std::round(size_ * 1.35F)), gap_(std::round(size_ * 0.6F)),
          margin_(std::round(std::min(screen.x, screen.y) / 30)),
          card_width_(std::min(screen.x - (2 * margin_), size_ * 54)),
          ruler_{&draw, size_, std::max(card_width_ - (2 * size_), size_)} {
        share_out_room();
    }

    void draw() {
        draw_->rect({0, 0, screen_.x, screen_.y}, {.color = shade_color});
        const float left = std::round((screen_.x - card_width_) / 2);
        const Rect card{left, margin_, card_width_, height()};
        draw_->rect(card, {.color = card_color, .corner_radius = gap_});
        draw_->rect(
            card, {.color = accent_color, .outline = std::ceil(size_ / 14), .corner_radius = gap_});
        pen_ = {left + size_, margin_ + size_};
        draw_title();
        draw_block(message_);
        draw_source();
        draw_block(hint_);
        draw_block(context_);
        draw_block(footer_);
    }

private:
    [[nodiscard]] float title_size() const { return std::round(size_ * 1.3F); }
    [[nodiscard]] float height_of(std::size_t lines) const {
        return lines > 0 ? gap_ + (static_cast<float>(lines) * line_height_) : 0;
    }
    [[nodiscard]] float height() const {
        return (2 * size_) + title_size() + height_of(message_.shown) + height_of(source_.size()) +
               height_of(hint_.shown) + height_of(context_.shown) + height_of(footer_.shown);
    }
    [[nodiscard]] bool overflows() const { return height() > screen_.y - (2 * margin_); }

    void grow(Block& block, std::size_t limit) {
        while (block.shown < std::min(limit, block.lines.size())) {
            ++block.shown;
            if (overflows()) {
                --block.shown;
                return;
            }
        }
    }

    /// The start of each part comes before the rest of any.
    void share_out_room() {
        const auto most = static_cast<std::size_t>(screen_.y / line_height_);
        message_ = {ruler_.wrap(error_->message, most), message_color};
        hint_ = {ruler_.wrap(error_->hint, most), hint_color};
        context_ = {ruler_.wrap(error_->context, most), note_color};
        footer_ = {ruler_.wrap("Paused. Save a fix to carry on.", most), note_color};
        message_.shown = std::min<std::size_t>(message_.lines.size(), 1);
        grow(footer_, most);
        grow(message_, 3);
        grow(hint_, 2);
        choose_source(most >= 20 ? 2 : 1);
        for (Block* block : {&message_, &hint_, &context_}) {
            grow(*block, most);
        }
    }

    void choose_source(std::ptrdiff_t reach) {
        const Lines file = source_of(*error_);
        if (error_->line > std::ssize(file) || file.empty()) {
            return;
        }
        first_line_ = std::max<std::ptrdiff_t>(error_->line - reach, 1);
        source_.assign(file.begin() + first_line_ - 1,
                       file.begin() + std::min(error_->line + reach, std::ssize(file)));
        if (overflows()) {
            source_.clear();
        }
    }

    void draw_title() {
        std::string place = error_->file.empty() ? "Error" : error_->file;
        if (!error_->file.empty() && error_->line > 0) {
            place += fmt::format(":{}", error_->line);
        }
        const Ruler ruler{draw_, title_size(), ruler_.width};
        draw_->text(ruler.end_of(place), pen_ - Vec2{0, std::round(gap_ / 3)},
                    {.size = title_size(), .color = accent_color});
        pen_.y += title_size();
    }

    void draw_block(const Block& block) {
        pen_.y += block.shown > 0 ? gap_ : 0;
        for (std::size_t index = 0; index < block.shown; ++index) {
            const std::string& line = block.lines[index];
            const bool is_cut = index + 1 == block.shown && block.shown < block.lines.size();
            draw_->text(is_cut ? ruler_.with_ellipsis(line) : line, pen_,
                        {.size = size_, .color = block.color});
            pen_.y += line_height_;
        }
    }

    void draw_source() {
        pen_.y += source_.empty() ? 0 : gap_;
        const float gutter =
            ruler_.width_of(std::to_string(first_line_ + std::ssize(source_))) + gap_;
        const Ruler ruler{draw_, size_, ruler_.width - gutter - size_ - gap_};
        for (std::ptrdiff_t number = first_line_; const std::string& line : source_) {
            const bool is_culprit = number == error_->line;
            draw_->rect({pen_.x, pen_.y, ruler_.width, line_height_},
                        {.color = is_culprit ? culprit_color : source_color});
            const Vec2 place{pen_.x + gutter, pen_.y + std::round(size_ / 10)};
            draw_->text(std::to_string(number), place,
                        {.size = size_,
                         .color = is_culprit ? accent_color : note_color,
                         .align = TextAlign::Right});
            const bool fits = ruler.fitting(line, ruler.width) == line.size();
            draw_->text(fits ? line : ruler.with_ellipsis(line), place + Vec2{size_, 0},
                        {.size = size_, .color = is_culprit ? message_color : note_color});
            pen_.y += line_height_;
            ++number;
        }
    }

    Draw* draw_;
    const ErrorInfo* error_;
    Vec2 screen_;
    float size_;
    float line_height_;
    float gap_;
    float margin_;
    float card_width_;
    Ruler ruler_;

    Block message_;
    Block hint_;
    Block context_;
    Block footer_;
    Lines source_;
    std::ptrdiff_t first_line_ = 1;
    Vec2 pen_;
};

} // namespace

void draw_error_panel(Draw& draw, const ErrorInfo& error, Vec2 screen) {
    Panel(draw, error, screen).draw();
}

} // namespace karat

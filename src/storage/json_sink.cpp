#include "storage/json_sink.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace karat::storage {

void JsonSink::new_line() {
    json_ += '\n';
    json_.append(levels_.size() * 2, ' ');
}

void JsonSink::word(std::string_view letters) {
    if (!std::exchange(after_key_, false) && !levels_.empty()) {
        const bool is_first = std::exchange(levels_.back().is_empty, false);
        json_ += is_first ? "" : ",";
        if (levels_.back().shape >= Shape::ListOfLines) {
            new_line();
        } else if (!is_first) {
            json_ += ' ';
        }
    }
    json_ += letters;
}

void JsonSink::open(Shape shape) {
    word(is_table(shape) ? "{" : "[");
    levels_.push_back({shape});
}

void JsonSink::close() {
    const Level level = levels_.back();
    levels_.pop_back();
    if (level.shape >= Shape::ListOfLines && !level.is_empty) {
        new_line();
    }
    json_ += is_table(level.shape) ? '}' : ']';
}

void JsonSink::key(std::string_view name) {
    text(name);
    json_ += ": ";
    after_key_ = true;
}

void JsonSink::integer(std::int64_t value) {
    word(fmt::to_string(value));
}

void JsonSink::digits(const std::string& shortest) {
    // Without a point it would be read as an integer, which has no sign at zero.
    word(shortest == "-0" ? "-0.0" : shortest);
}

void JsonSink::real(float value) {
    // JSON is read as doubles. Of all floats, only this one's shortest digits then round wrongly.
    constexpr float rounded_twice = 7.038531e-26F;
    digits(std::abs(value) == rounded_twice ? fmt::to_string(double{value})
                                            : fmt::to_string(value));
}

void JsonSink::number(double value) {
    digits(fmt::to_string(value));
}

void JsonSink::text(std::string_view value) {
    word("\"");
    for (const char letter : value) {
        if (letter == '"' || letter == '\\') {
            json_ += {'\\', letter};
        } else if (letter == '\n') {
            json_ += "\\n";
        } else if (static_cast<unsigned char>(letter) < ' ') {
            json_ += fmt::format("\\u{:04x}", static_cast<unsigned char>(letter));
        } else {
            json_ += letter;
        }
    }
    json_ += '"';
}

} // namespace karat::storage

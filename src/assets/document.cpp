#include "assets/document.hpp"

#include "core/fail.hpp"
#include "core/memory_size.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <utility>

namespace karat {

namespace {

std::string_view name_of(ConfigType type) {
    constexpr auto names = std::to_array<std::string_view>(
        {"missing", "true or false", "a whole number", "a number", "text", "a list", "a table"});
    return names.at(static_cast<std::size_t>(type));
}

bool is_container(ConfigType type) {
    return type == ConfigType::List || type == ConfigType::Table;
}

} // namespace

Node Document::root() const {
    return {*this, items_.empty() ? nullptr : &items_.back()};
}

bool Node::is_number() const {
    return type() == ConfigType::Integer || type() == ConfigType::Number;
}

std::string_view Node::key() const {
    return item_ != nullptr ? document_->strings_[item_->key] : missing_key_;
}

std::span<const Node::Item> Node::values() const {
    if (!*this) {
        return {};
    }
    if (!is_container(type())) {
        fail_type("a list or a table");
    }
    return std::span(document_->items_).subspan(item_->children.first, item_->children.count);
}

Node Node::operator[](std::string_view key) const {
    if (!*this) {
        return *this;
    }
    // Backwards, since the last of a repeated key counts.
    for (const Item& item : std::views::reverse(require(ConfigType::Table).values())) {
        if (document_->strings_[item.key] == key) {
            return {*document_, &item};
        }
    }
    return {*document_, nullptr, item_, key};
}

Node Node::operator[](std::size_t index) const {
    if (!*this) {
        return *this;
    }
    if (index >= size()) {
        fail(fmt::format("has {} values, so there is none at index {}", size(), index));
    }
    return {*document_, &values()[index]};
}

bool Node::has(std::string_view key) const {
    return type() == ConfigType::Table && (*this)[key];
}

std::size_t Node::size() const {
    return values().size();
}

bool Node::boolean() const {
    return require(ConfigType::Boolean).item_->integer != 0;
}

double Node::number() const {
    if (type() == ConfigType::Integer) {
        return static_cast<double>(item_->integer);
    }
    if (!is_finite(require(ConfigType::Number).item_->number)) {
        fail("is NaN or infinite");
    }
    return item_->number;
}

float Node::real() const {
    if (std::abs(number()) > std::numeric_limits<float>::max()) {
        fail(fmt::format("is {}, which is too large", number()));
    }
    return static_cast<float>(number());
}

std::int64_t Node::integer(std::int64_t least, std::int64_t most) const {
    constexpr double exact_limit = 0x1p53;
    const bool is_whole = type() == ConfigType::Number && std::abs(item_->number) <= exact_limit &&
                          item_->number == std::trunc(item_->number);
    const std::int64_t value = is_whole ? static_cast<std::int64_t>(item_->number)
                                        : require(ConfigType::Integer).item_->integer;
    if (value < least || value > most) {
        fail(fmt::format("is {}, but it must be from {} to {}", value, least, most));
    }
    return value;
}

std::int32_t Node::int32(std::int32_t least, std::int32_t most) const {
    return static_cast<std::int32_t>(integer(least, most));
}

std::string_view Node::text() const {
    return document_->strings_[require(ConfigType::Text).item_->text];
}

Vec2 Node::vec2() const {
    if (require(ConfigType::List).size() != 2) {
        fail("must be two numbers, as in [3, 4]");
    }
    return {(*this)[0].real(), (*this)[1].real()};
}

Color Node::color() const {
    const std::string_view digits = text();
    const char* last = std::to_address(digits.end());
    std::uint32_t value = 0;
    if (!digits.starts_with('#') ||
        (digits.size() != 4 && digits.size() != 7 && digits.size() != 9) ||
        std::from_chars(&digits[1], last, value, 16).ptr != last) {
        fail(fmt::format(R"(is "{}", but it must be a colour such as "#ff8000" or "#ff800080")",
                         digits));
    }
    if (digits.size() == 4) {
        value = (((value & 0xF00U) << 8U) | ((value & 0xF0U) << 4U) | (value & 0xFU)) * 0x11U;
    }
    const bool has_alpha = digits.size() == 9;
    Color color = rgb(has_alpha ? value >> 8U : value);
    color.a = has_alpha ? static_cast<std::uint8_t>(value) : color.a;
    return color;
}

std::size_t Node::choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text());
    if (found == names.end()) {
        fail(fmt::format(R"(is "{}", but it must be one of: {})", text(), fmt::join(names, ", ")));
    }
    return static_cast<std::size_t>(found - names.begin());
}

Node Node::require(ConfigType wanted) const {
    if (type() != wanted) {
        fail_type(name_of(wanted));
    }
    return *this;
}

void Node::allow_only(std::initializer_list<std::string_view> keys) const {
    for (const Node child : (*this ? require(ConfigType::Table) : *this).children()) {
        if (std::ranges::count(keys, child.key()) == 0) {
            child.fail("is not a known key", fmt::format("use one of: {}", fmt::join(keys, ", ")));
        }
    }
}

void Node::fail_type(std::string_view wanted) const {
    fail(fmt::format("is {}, but it must be {}", name_of(type()), wanted));
}

void Node::fail(std::string_view complaint, std::string hint) const {
    const auto [where, line] = place();
    throw Error({.code = ErrorCode::BadFormat,
                 .message = where.empty() ? fmt::format("the file's top level {}", complaint)
                                          : fmt::format("`{}` {}", where, complaint),
                 .hint = std::move(hint),
                 .file = document_->file_,
                 .line = line});
}

Node::Place Node::place() const {
    std::string path = item_ != nullptr ? "" : fmt::format(".{}", missing_key_);
    const Item* child = item_ != nullptr ? item_ : parent_;
    std::int32_t line = 0;
    // A container comes after its values, so one pass finds all of a node's parents.
    for (const Item& item : document_->items_) {
        if (child == nullptr || !is_container(item.type)) {
            continue;
        }
        const std::ptrdiff_t index = child - document_->items_.data() - item.children.first;
        if (index >= 0 && std::cmp_less(index, item.children.count)) {
            path.insert(0, item.type == ConfigType::List
                               ? fmt::format("[{}]", index)
                               : fmt::format(".{}", document_->strings_[child->key]));
            // An item of a list is placed at the list's key.
            line = line == 0 && item.type == ConfigType::Table ? child->line : line;
            child = &item;
        }
    }
    return {path.substr(path.starts_with('.') ? 1 : 0), line};
}

std::size_t Document::memory_size() const {
    std::size_t size = capacity_bytes(items_, strings_);
    for (const std::string& text : strings_) {
        size += text.size();
    }
    return size;
}

} // namespace karat

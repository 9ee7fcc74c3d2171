// Compares one field of a component, or one part of it, with a constant.
#pragma once

#include "debug/inspector.hpp"

#include <compare>
#include <optional>
#include <string_view>
#include <vector>

namespace karat::debug {

enum class Comparison : std::uint8_t { Equal, Unequal, Less, AtMost, Greater, AtLeast };

/// For a sign such as "<=".
std::optional<Comparison> comparison_named(std::string_view sign);
bool satisfies(std::partial_ordering order, Comparison comparison);

class FieldTest {
public:
    /// `text` is such as "Hero.state", "Sprite.tint.a" or "Bag.items.size". `constant` is JSON.
    FieldTest(Inspector& inspector, std::string_view text, Comparison comparison,
              std::string_view constant);

    /// `value` is a whole component.
    [[nodiscard]] bool passes(const std::byte* value) const;

private:
    [[nodiscard]] bool is_number() const { return counts_items_ || type_ <= FieldType::F64; }
    [[nodiscard]] double number_in(const std::byte* value) const;

    const Values* values_;
    Comparison comparison_;
    FieldType type_;
    std::size_t offset_;
    bool counts_items_ = false;
    double number_ = 0;
    /// For what is no number: a whole component that holds the constant.
    std::vector<std::byte> sample_;
};

} // namespace karat::debug

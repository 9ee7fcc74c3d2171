#include "debug/field_test.hpp"

#include "core/fail.hpp"
#include "core/number.hpp"
#include "ecs/field.hpp"
#include "remote/json_object.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace karat::debug {

std::optional<Comparison> comparison_named(std::string_view sign) {
    constexpr std::array<std::string_view, 6> signs = {"==", "!=", "<", "<=", ">", ">="};
    const auto index = std::ranges::find(signs, sign) - signs.begin();
    return index < std::ssize(signs) ? std::optional(static_cast<Comparison>(index)) : std::nullopt;
}

bool satisfies(std::partial_ordering order, Comparison comparison) {
    const std::array results = {std::is_eq(order),   std::is_neq(order), std::is_lt(order),
                                std::is_lteq(order), std::is_gt(order),  std::is_gteq(order)};
    return results[static_cast<std::size_t>(comparison)];
}

FieldTest::FieldTest(Inspector& inspector, std::string_view text, Comparison comparison,
                     std::string_view constant)
    : values_(&inspector.world.values()), comparison_(comparison) {
    constexpr std::string_view size_part = ".size";
    counts_items_ = std::ranges::count(text, '.') == 2 && text.ends_with(size_part);
    const Inspector::Path path =
        inspector.path(text.substr(0, text.size() - (counts_items_ ? size_part.size() : 0)));
    type_ = path.value_type();
    offset_ = path.offset();
    if (counts_items_ && type_ != FieldType::List && type_ != FieldType::Map) {
        fail(ErrorCode::NotFound, fmt::format("in `{}`: only a list or a map has a size", text));
    }

    if (const std::optional<double> number = parse_number(constant); number && is_number()) {
        number_ = type_ == FieldType::F32 ? static_cast<float>(*number) : *number;
        return;
    }
    if (counts_items_ || path.part || (!is_number() && comparison > Comparison::Unequal)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("`{}` cannot be compared with {} in that way", text, constant),
             "only numbers have an order; a vector's are such as `size.x`");
    }
    sample_ = path.type->info.def.defaults;
    const Document fields = Document::from_json(
        remote::JsonObject().raw(text.substr(text.find('.') + 1), constant).take(),
        "the condition");
    inspector.read(*path.type, fields.root(), sample_.data());
    number_ = is_number() ? number_in(sample_.data()) : 0;
}

double FieldTest::number_in(const std::byte* value) const {
    if (counts_items_) {
        std::uint64_t id = 0;
        std::memcpy(&id, value + offset_, sizeof id);
        const Items items =
            type_ == FieldType::List ? values_->list_items({id}) : values_->map_values({id});
        const std::size_t count = items.bytes.size() / field_size(items.type);
        return static_cast<double>(count);
    }
    return with_number_type(type_, [&](auto number) {
        std::memcpy(&number, value + offset_, sizeof number);
        return static_cast<double>(type_ == FieldType::Bool ? number != 0 : number);
    });
}

bool FieldTest::passes(const std::byte* value) const {
    if (is_number()) {
        return satisfies(number_in(value) <=> number_, comparison_);
    }
    return satisfies(std::memcmp(value + offset_, &sample_[offset_], field_size(type_)) <=> 0,
                     comparison_);
}

} // namespace karat::debug

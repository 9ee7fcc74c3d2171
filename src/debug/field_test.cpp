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

FieldTest::FieldTest(Inspector& inspector, const ComponentType& type, std::string_view path,
                     Comparison comparison, std::string_view constant)
    : values_(&inspector.world.values()), comparison_(comparison) {
    const std::size_t dot = path.find('.');
    const std::string_view name = path.substr(0, dot);
    const std::size_t field = Inspector::field(type, name);
    type_ = type.info.def.fields[field].type;
    offset_ = type.info.offsets[field];
    if (dot != std::string_view::npos) {
        choose_part(path, path.substr(dot + 1));
    }

    if (const std::optional<double> number = parse_number(constant); number && is_number()) {
        number_ = type_ == FieldType::F32 ? static_cast<float>(*number) : *number;
        return;
    }
    if (dot != std::string_view::npos || (!is_number() && comparison > Comparison::Unequal)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("`{}.{}` cannot be compared with {} in that way", type.name(), path,
                         constant),
             "only numbers have an order; a vector's are such as `size.x`");
    }
    sample_ = type.info.def.defaults;
    const Document fields =
        Document::from_json(remote::JsonObject().raw(name, constant).take(), "the condition");
    inspector.read(type, fields.root(), sample_.data());
    number_ = is_number() ? number_in(sample_.data()) : 0;
}

void FieldTest::choose_part(std::string_view path, std::string_view part) {
    if (part == "size" && (type_ == FieldType::List || type_ == FieldType::Map)) {
        counts_items_ = true;
        return;
    }
    const FieldShape& shape = field_shape(type_);
    const std::span names = part_names(type_);
    const auto name = std::ranges::find(names, part);
    if (name == names.end()) {
        fail(ErrorCode::NotFound,
             fmt::format("in `{}`: a {} has no part named '{}'", path, shape.name, part));
    }
    offset_ += static_cast<std::size_t>(name - names.begin()) * shape.scalar_size;
    type_ = shape.scalar;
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

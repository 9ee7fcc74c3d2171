#include <karat/values.hpp>

#include "core/as_text.hpp"
#include "core/fail.hpp"
#include "ecs/field.hpp"
#include "ecs/value_store.hpp"

#include <algorithm>
#include <compare>
#include <cstring>
#include <numeric>
#include <ranges>

namespace karat {

namespace {

constexpr Items no_keys{.type = FieldType::U8};

std::size_t count_of(Items items) {
    const std::size_t size = field_size(items.type);
    if (items.bytes.size() % size != 0) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} bytes are not a whole number of {} values", items.bytes.size(),
                         field_type_name(items.type)));
    }
    return items.bytes.size() / size;
}

Items item_at(Items items, std::size_t index) {
    const std::size_t size = field_size(items.type);
    return {items.type, items.bytes.subspan(index * size, size)};
}

void require_one(Items items) {
    if (count_of(items) != 1) {
        fail(ErrorCode::InvalidArgument, "exactly one key or value is needed here");
    }
}

/// Items in memory of their own.
struct ItemBuffer {
    FieldType type;
    std::vector<std::byte> bytes;

    void append(std::span<const std::byte> more) {
        bytes.insert(bytes.end(), more.begin(), more.end());
    }
    Items canonical() {
        canonicalize(type, bytes.data(), count_of({type, bytes}));
        return {type, bytes};
    }
};

ItemBuffer spliced(Items items, std::size_t index, std::size_t remove_count, Items insert) {
    ItemBuffer result{items.bytes.empty() ? insert.type : items.type, {}};
    const std::size_t size = field_size(result.type);
    result.append(items.bytes.first(index * size));
    result.append(insert.bytes);
    result.append(items.bytes.subspan((index + remove_count) * size));
    return result;
}

/// A key in a form that compares: its text for a string, and otherwise its number.
std::pair<std::string_view, std::uint64_t> sort_key(const Values& values, Items key) {
    std::uint64_t number = 0;
    std::memcpy(&number, key.bytes.data(), key.bytes.size());
    if (key.type == FieldType::String) {
        return {values.text({number}), 0};
    }
    if (key.type >= FieldType::I8 && key.type <= FieldType::I64) {
        number ^= std::uint64_t{1} << ((key.bytes.size() * 8) - 1);
    }
    return {{}, number};
}

struct KeyPlace {
    std::size_t index;
    bool found;
};

KeyPlace place_of(const Values& values, Items keys, Items key) {
    require_one(key);
    require_map_key(key.type);
    const auto indices = std::views::iota(std::size_t{0}, count_of(keys));
    const auto key_at = [&](std::size_t index) { return sort_key(values, item_at(keys, index)); };
    const auto wanted = sort_key(values, key);
    const auto place = std::ranges::lower_bound(indices, wanted, {}, key_at);
    return {static_cast<std::size_t>(place - indices.begin()),
            place != indices.end() && key_at(*place) == wanted};
}

} // namespace

void Values::require_type(Items items, FieldType expected) {
    if (!items.bytes.empty() && items.type != expected) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("a collection of {} values was used with {}", field_type_name(items.type),
                         field_type_name(expected)));
    }
}

String Values::string(std::string_view text) {
    return {store_->intern(FieldType::String, no_keys,
                           {FieldType::U8, std::as_bytes(std::span(text))})};
}

std::string_view Values::text(String string) const {
    const std::vector<std::byte>& bytes = store_->get(FieldType::String, string.id).items;
    return as_text(bytes);
}

List Values::make_list(Items items) {
    return splice_list({}, 0, 0, items);
}

Items Values::list_items(List list) const {
    const Value& value = store_->get(FieldType::List, list.id);
    return {value.element, value.items};
}

List Values::splice_list(List list, std::size_t index, std::size_t remove_count, Items insert) {
    const Items items = list_items(list);
    const std::size_t count = count_of(items);
    if (index > count || remove_count > count - index) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} items from index {} are not all in a list of {}", remove_count, index,
                         count));
    }
    if (count_of(insert) > 0) {
        require_type(items, insert.type);
    }
    ItemBuffer result = spliced(items, index, remove_count, insert);
    return {store_->intern(FieldType::List, no_keys, result.canonical())};
}

Map Values::make_map(Items keys, Items values) {
    const std::size_t count = count_of(keys);
    if (count != count_of(values)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("a map was given {} keys and {} values", count, count_of(values)));
    }
    if (count > 0) {
        require_map_key(keys.type);
    }
    const auto key_at = [&](std::size_t index) { return sort_key(*this, item_at(keys, index)); };
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {},
                      [&](std::size_t index) { return std::pair(key_at(index), index); });

    ItemBuffer sorted_keys{keys.type, {}};
    ItemBuffer sorted_values{values.type, {}};
    for (std::size_t i = 0; i < count; ++i) {
        if (i + 1 == count || key_at(order[i]) != key_at(order[i + 1])) {
            sorted_keys.append(item_at(keys, order[i]).bytes);
            sorted_values.append(item_at(values, order[i]).bytes);
        }
    }
    return {store_->intern(FieldType::Map, sorted_keys.canonical(), sorted_values.canonical())};
}

Items Values::map_keys(Map map) const {
    const Value& value = store_->get(FieldType::Map, map.id);
    return {value.key, value.keys};
}

Items Values::map_values(Map map) const {
    const Value& value = store_->get(FieldType::Map, map.id);
    return {value.element, value.items};
}

std::int64_t Values::find_key(Map map, Items key) const {
    const Items keys = map_keys(map);
    require_type(keys, key.type);
    const KeyPlace place = place_of(*this, keys, key);
    return place.found ? static_cast<std::int64_t>(place.index) : -1;
}

Map Values::set_key(Map map, Items key, Items value) {
    const Items keys = map_keys(map);
    const Items values = map_values(map);
    require_type(keys, key.type);
    require_type(values, value.type);
    require_one(value);
    const auto [index, found] = place_of(*this, keys, key);
    const std::size_t replaced = found ? 1 : 0;
    return {store_->intern(FieldType::Map, spliced(keys, index, replaced, key).canonical(),
                           spliced(values, index, replaced, value).canonical())};
}

Map Values::erase_key(Map map, Items key) {
    const std::int64_t found = find_key(map, key);
    if (found < 0) {
        return map;
    }
    const auto index = static_cast<std::size_t>(found);
    return {store_->intern(FieldType::Map, spliced(map_keys(map), index, 1, {}).canonical(),
                           spliced(map_values(map), index, 1, {}).canonical())};
}

std::size_t Values::count() const {
    return store_->size();
}

} // namespace karat

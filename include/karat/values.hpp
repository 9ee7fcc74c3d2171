// Strings, lists and maps for component fields.
//
// A value never changes, and its handle is a hash of its contents. So components stay plain data:
// copying one copies its inventory, and equal handles mean equal contents. To change a field,
// assign it the value that an operation returns:
//
//     bag.items = values.set(bag.items, values.string("potion"), 3);
//
// A value made before the first tick lives as long as the world. A later one lives until the end
// of the current or next tick, and after that while a component, resource or event refers to it.
#pragma once

#include <karat/api.hpp>
#include <karat/component.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

namespace karat {

/// Text in a component. The default is empty.
struct String {
    std::uint64_t id = 0; ///< A hash of the text.
    friend constexpr bool operator==(String, String) = default;
};

/// A sequence of values of one field type. The default is empty.
struct List {
    std::uint64_t id = 0; ///< A hash of the items.
    friend constexpr bool operator==(List, List) = default;
};

/// Values by key, sorted by key. Keys are integers, entities or strings. The default is empty.
struct Map {
    std::uint64_t id = 0; ///< A hash of the entries.
    friend constexpr bool operator==(Map, Map) = default;
};

/// Values of one field type, side by side.
struct Items {
    FieldType type = FieldType::F64;  ///< The type of each. It means nothing when there are none.
    std::span<const std::byte> bytes; ///< A whole number of values.
};

/// A List whose items are known to be `T`.
template <typename T>
struct ListOf {
    List list;
    friend constexpr bool operator==(ListOf, ListOf) = default;
};

/// A Map whose keys and values are known to be `K` and `V`.
template <typename K, typename V>
struct MapOf {
    Map map;
    friend constexpr bool operator==(MapOf, MapOf) = default;
};

class ValueStore;

/// Makes and reads a world's strings, lists and maps. Any system may use it, on any thread. What
/// it returns by reference is valid while the value lives.
class Values {
public:
    KARAT_CPP_ONLY explicit Values(ValueStore& store) : store_(&store) {}

    /// The String with this UTF-8 text.
    [[nodiscard]] String string(std::string_view text);
    /// A String's text.
    [[nodiscard]] std::string_view text(String string) const;

    /// The List with these items.
    [[nodiscard]] List make_list(Items items);
    /// A List's items.
    [[nodiscard]] Items list_items(List list) const;
    /// The list with `remove_count` items from `index` on replaced by `insert`.
    [[nodiscard]] List splice_list(List list, std::size_t index, std::size_t remove_count,
                                   Items insert);

    /// The Map with these entries, in any order. Of equal keys the last wins.
    [[nodiscard]] Map make_map(Items keys, Items values);
    /// A Map's keys, in ascending order.
    [[nodiscard]] Items map_keys(Map map) const;
    /// A Map's values, in the order of its keys.
    [[nodiscard]] Items map_values(Map map) const;
    /// Where one key stands among the keys, or -1.
    [[nodiscard]] std::int64_t find_key(Map map, Items key) const;
    /// The map with one entry added or replaced.
    [[nodiscard]] Map set_key(Map map, Items key, Items value);
    /// The map without one key.
    [[nodiscard]] Map erase_key(Map map, Items key);

    /// How many values are held, including unused ones that have not been freed yet.
    [[nodiscard]] std::size_t count() const;

    template <typename T>
    [[nodiscard]] ListOf<T> list(std::span<const T> items) {
        return {make_list({detail::Field<T>::type, std::as_bytes(items)})};
    }
    template <typename T>
    [[nodiscard]] ListOf<T> list(std::initializer_list<T> items) {
        return list(std::span<const T>(items));
    }
    template <typename T>
    [[nodiscard]] std::span<const T> items(ListOf<T> list) const {
        return typed<T>(list_items(list.list));
    }
    template <typename T>
    [[nodiscard]] ListOf<T> push(ListOf<T> list, std::type_identity_t<T> item) {
        return {splice_list(list.list, items(list).size(), 0, one(item))};
    }
    template <typename T>
    [[nodiscard]] ListOf<T> set(ListOf<T> list, std::size_t index, std::type_identity_t<T> item) {
        return {splice_list(list.list, index, 1, one(item))};
    }
    template <typename T>
    [[nodiscard]] ListOf<T> erase(ListOf<T> list, std::size_t index) {
        return {splice_list(list.list, index, 1, {})};
    }

    template <typename K, typename V>
    [[nodiscard]] std::span<const K> keys(MapOf<K, V> map) const {
        return typed<K>(map_keys(map.map));
    }
    template <typename K, typename V>
    [[nodiscard]] std::span<const V> items(MapOf<K, V> map) const {
        return typed<V>(map_values(map.map));
    }
    template <typename K, typename V>
    [[nodiscard]] std::optional<V> get(MapOf<K, V> map, std::type_identity_t<K> key) const {
        const std::int64_t index = find_key(map.map, one(key));
        if (index < 0) {
            return std::nullopt;
        }
        return items(map)[static_cast<std::size_t>(index)];
    }
    template <typename K, typename V>
    [[nodiscard]] MapOf<K, V> set(MapOf<K, V> map, std::type_identity_t<K> key,
                                  std::type_identity_t<V> value) {
        return {set_key(map.map, one(key), one(value))};
    }
    template <typename K, typename V>
    [[nodiscard]] MapOf<K, V> erase(MapOf<K, V> map, std::type_identity_t<K> key) {
        return {erase_key(map.map, one(key))};
    }

private:
    static void require_type(Items items, FieldType expected);

    template <typename T>
    static Items one(const T& value) {
        return {detail::Field<T>::type, detail::bytes_of(value)};
    }
    template <typename T>
    static std::span<const T> typed(Items items) {
        require_type(items, detail::Field<T>::type);
        return {reinterpret_cast<const T*>(items.bytes.data()), items.bytes.size() / sizeof(T)};
    }

    ValueStore* store_;
};

namespace detail {
template <>
struct Field<String> : FieldOf<FieldType::String> {};
template <typename T>
struct Field<ListOf<T>> : FieldOf<FieldType::List, Field<T>::type> {};
template <typename K, typename V>
struct Field<MapOf<K, V>> : FieldOf<FieldType::Map, Field<V>::type, Field<K>::type> {};
} // namespace detail

} // namespace karat

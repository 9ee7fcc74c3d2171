// Holds the strings, lists and maps of one world, each under the hash of its contents.
#pragma once

#include <karat/values.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <shared_mutex>
#include <unordered_map>
#include <utility>
#include <vector>

namespace karat {

struct Value {
    FieldType kind = FieldType::String; ///< String, List or Map.
    FieldType element = FieldType::U8;
    FieldType key = FieldType::U8;
    std::vector<std::byte> items;
    std::vector<std::byte> keys;
    std::uint64_t id = 0;
};

/// Snapshots share values with the world, since they never change.
using SharedValue = std::shared_ptr<const Value>;

class ValueStore {
public:
    /// The id of the value with these canonical contents, which is made if it is new.
    std::uint64_t intern(FieldType kind, Items keys, Items items);
    /// An id of zero gives an empty value.
    [[nodiscard]] const Value& get(FieldType kind, std::uint64_t id) const;
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::size_t memory_size() const;

    /// Values made while it is on, as it is at first, are never freed. Returns what it was.
    bool set_pinning(bool pinning) { return std::exchange(pinning_, pinning); }

    // A collection is a `mark` for each handle in the world, then a `sweep`. No system is running.
    [[nodiscard]] bool wants_collection() const { return bytes_ > collect_above_; }
    void mark(std::uint64_t id);
    void sweep();

    /// Returns the bytes of those values.
    std::size_t save(std::vector<SharedValue>& values) const;
    void restore(const std::vector<SharedValue>& values);

private:
    static constexpr std::size_t least_collection = std::size_t{256} * 1024;

    struct Entry {
        SharedValue value;
        bool pinned = false;
        bool marked = false;
    };

    void insert(SharedValue value);

    mutable std::shared_mutex mutex_;
    std::unordered_map<std::uint64_t, Entry> entries_;
    std::vector<std::uint64_t> to_mark_;
    std::size_t bytes_ = 0;
    std::size_t collect_above_ = least_collection;
    bool pinning_ = true;
};

} // namespace karat

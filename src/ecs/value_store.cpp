#include "ecs/value_store.hpp"

#include "core/fail.hpp"
#include "core/hash.hpp"
#include "ecs/field.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <mutex>
#include <utility>

namespace karat {

namespace {

constexpr std::size_t max_value_size = std::size_t{1} << 28U;

std::size_t footprint(const Value& value) {
    return sizeof(Value) + value.items.size() + value.keys.size();
}

} // namespace

std::uint64_t ValueStore::intern(FieldType kind, Items keys, Items items) {
    if (items.bytes.empty()) {
        return 0;
    }
    if (items.bytes.size() > max_value_size) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("a {} holds at most {} bytes", field_type_name(kind), max_value_size));
    }
    const std::array types{kind, keys.type, items.type};
    const std::uint64_t id = hash_bytes(
        items.bytes, hash_bytes(keys.bytes, hash_bytes(std::as_bytes(std::span(types)))));

    const std::unique_lock lock(mutex_);
    if (const auto known = entries_.find(id); known != entries_.end()) {
        known->second.pinned |= pinning_;
    } else {
        insert(std::make_shared<const Value>(Value{kind,
                                                   items.type,
                                                   keys.type,
                                                   {items.bytes.begin(), items.bytes.end()},
                                                   {keys.bytes.begin(), keys.bytes.end()},
                                                   id}));
    }
    return id;
}

void ValueStore::insert(SharedValue value) {
    bytes_ += footprint(*value);
    const std::uint64_t id = value->id;
    entries_.emplace(id, Entry{std::move(value), pinning_});
}

const Value& ValueStore::get(FieldType kind, std::uint64_t id) const {
    static const Value empty;
    if (id == 0) {
        return empty;
    }
    const std::shared_lock lock(mutex_);
    const auto found = entries_.find(id);
    if (found == entries_.end() || found->second.value->kind != kind) {
        fail(ErrorCode::StaleHandle,
             fmt::format("{} {:#x} is not in this world", field_type_name(kind), id),
             "a value made after set-up lasts only while a component, resource or event holds it");
    }
    return *found->second.value;
}

std::size_t ValueStore::size() const {
    const std::shared_lock lock(mutex_);
    return entries_.size();
}

std::size_t ValueStore::memory_size() const {
    const std::shared_lock lock(mutex_);
    return bytes_;
}

void ValueStore::mark(std::uint64_t id) {
    const auto follow = [&](FieldType type, const std::vector<std::byte>& handles) {
        if (holds_value(type) && !handles.empty()) {
            const std::size_t start = to_mark_.size();
            to_mark_.resize(start + (handles.size() / sizeof(std::uint64_t)));
            std::memcpy(&to_mark_[start], handles.data(), handles.size());
        }
    };
    to_mark_.push_back(id);
    while (!to_mark_.empty()) {
        const auto found = entries_.find(to_mark_.back());
        to_mark_.pop_back();
        if (found != entries_.end() && !std::exchange(found->second.marked, true)) {
            const Value& value = *found->second.value;
            follow(value.element, value.items);
            follow(value.key, value.keys);
        }
    }
}

void ValueStore::sweep() {
    std::erase_if(entries_,
                  [](const auto& pair) { return !pair.second.marked && !pair.second.pinned; });
    bytes_ = 0;
    for (auto& [id, entry] : entries_) {
        entry.marked = false;
        bytes_ += footprint(*entry.value);
    }
    collect_above_ = std::max(least_collection, bytes_ * 2);
}

std::size_t ValueStore::save(std::vector<SharedValue>& values) const {
    values.clear();
    std::size_t bytes = 0;
    for (const auto& [id, entry] : entries_) {
        if (!entry.pinned) {
            values.push_back(entry.value);
            bytes += footprint(*entry.value);
        }
    }
    return bytes;
}

void ValueStore::restore(const std::vector<SharedValue>& values) {
    for (const SharedValue& value : values) {
        if (!entries_.contains(value->id)) {
            insert(value);
        }
    }
}

} // namespace karat

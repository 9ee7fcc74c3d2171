#include "ecs/table.hpp"

#include "core/hash.hpp"

namespace karat {

namespace {

constexpr std::uint32_t first_capacity = 16;

} // namespace

std::uint64_t table_key(std::span<const ComponentType* const> types) {
    std::uint64_t key = 0;
    for (const ComponentType* type : types) {
        key = hash_bytes(detail::bytes_of(type->name_hash), key);
    }
    return key;
}

Table::Table(std::uint32_t index, std::span<const ComponentType* const> types)
    : index_(index), key_(table_key(types)), entities_(0) {
    columns_.reserve(types.size());
    for (const ComponentType* type : types) {
        columns_.push_back({.type = type, .stride = type->info.size, .values = SharedBytes(0)});
        by_type_.resize(std::max<std::size_t>(by_type_.size(), type->index + 1));
        by_type_[type->index] = &columns_.back();
    }
    add_side_arrays();
}

std::uint32_t Table::append(std::span<const Entity> owners, Stamp now) {
    const std::uint32_t first = size_;
    const auto count = static_cast<std::uint32_t>(owners.size());
    resize(first + count);
    std::ranges::copy(owners, entities() + first);
    moved.mark_rows(first, count, now);
    return first;
}

Entity Table::remove(std::uint32_t row, Stamp now) {
    const std::uint32_t last = --size_;
    moved.mark_row(last, now);
    if (row == last) {
        return {};
    }
    moved.mark_row(row, now);
    for (const Column& column : columns_) {
        column.copy_row(row, column, last);
    }
    entities()[row] = entities()[last];
    return entities()[row];
}

void Table::add_side_arrays() {
    for (Column& column : columns_) {
        if (column.type->interpolated && !column.previous) {
            column.previous = SharedBytes(capacity_ * column.stride);
            std::copy_n(column.at(0), size_ * column.stride, column.previous.data());
        }
        if (column.type->tracks_added && !column.added) {
            column.added = SharedBytes(capacity_ * sizeof(Stamp));
            std::fill_n(column.added_stamps(), size_, earliest_stamp);
        }
    }
}

void Table::grow(std::uint32_t rows) {
    const std::size_t capacity = std::max({rows, capacity_ * 2, first_capacity});
    const std::uint32_t chunks = chunks_for(static_cast<std::uint32_t>(capacity));
    entities_.reallocate(capacity * sizeof(Entity), size_ * sizeof(Entity));
    moved.chunks.resize(chunks);
    for (Column& column : columns_) {
        column.values.reallocate(capacity * column.stride, size_ * column.stride);
        if (column.previous) {
            column.previous.reallocate(capacity * column.stride, size_ * column.stride);
        }
        if (column.added) {
            column.added.reallocate(capacity * sizeof(Stamp), size_ * sizeof(Stamp));
        }
        column.written.chunks.resize(chunks);
    }
    capacity_ = static_cast<std::uint32_t>(capacity);
}

} // namespace karat

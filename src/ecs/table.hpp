// A table holds the entities that have exactly the same components: a row each, a column a type.
#pragma once

#include "ecs/shared_bytes.hpp"
#include "ecs/types.hpp"

#include <karat/entity.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace karat {

/// A reading of the world's change clock. Only the order of stamps has meaning.
using Stamp = std::uint64_t;

/// New to a query that has never run, and to no other.
constexpr Stamp earliest_stamp = 1;

/// Changes are tracked for this many neighbouring rows together.
constexpr std::uint32_t chunk_rows = 256;

constexpr std::uint32_t chunks_for(std::uint32_t rows) {
    return (rows + chunk_rows - 1) / chunk_rows;
}

/// When each chunk last changed.
struct ChunkStamps {
    std::vector<Stamp> chunks;
    Stamp latest = 0;

    void mark_row(std::uint32_t row, Stamp now) {
        chunks[row / chunk_rows] = now;
        latest = std::max(latest, now);
    }
    void mark_rows(std::uint32_t first, std::uint32_t count, Stamp now) {
        for (std::uint32_t chunk = first / chunk_rows; chunk < chunks_for(first + count); ++chunk) {
            chunks[chunk] = std::max(chunks[chunk], now);
        }
        latest = std::max(latest, now);
    }
};

struct Column {
    const ComponentType* type = nullptr;
    std::size_t stride = 0;
    SharedBytes values;
    /// The values as the latest tick began. Only for interpolated types.
    SharedBytes previous;
    /// A Stamp a row. Only for types that track it.
    SharedBytes added;
    ChunkStamps written;

    [[nodiscard]] std::byte* at(std::uint32_t row) const { return values.data() + (row * stride); }
    [[nodiscard]] std::byte* previous_at(std::uint32_t row) const {
        return previous.data() + (row * stride);
    }
    [[nodiscard]] Stamp* added_stamps() const { return reinterpret_cast<Stamp*>(added.data()); }
    [[nodiscard]] Stamp added_at(std::uint32_t row) const {
        return added ? added_stamps()[row] : earliest_stamp;
    }

    template <typename T>
    [[nodiscard]] T* as() const {
        return reinterpret_cast<T*>(values.data());
    }

    void copy_row(std::uint32_t row, const Column& source, std::uint32_t source_row) const {
        copy_value(at(row), source.at(source_row), stride);
        if (previous) {
            copy_value(previous_at(row), source.previous_at(source_row), stride);
        }
        if (added) {
            added_stamps()[row] = source.added_stamps()[source_row];
        }
    }
};

class Table {
public:
    /// `types` is sorted by name hash.
    Table(std::uint32_t index, std::span<const ComponentType* const> types);

    /// In order of creation, so it must never reach the hash or an iteration order.
    [[nodiscard]] std::uint32_t index() const { return index_; }
    /// A hash of its components' names: the same in every run, so tables are visited in its order.
    [[nodiscard]] std::uint64_t key() const { return key_; }
    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] std::uint32_t capacity() const { return capacity_; }

    [[nodiscard]] Entity* entities() const { return reinterpret_cast<Entity*>(entities_.data()); }
    [[nodiscard]] const SharedBytes& entity_bytes() const { return entities_; }
    [[nodiscard]] std::span<Column> columns() { return columns_; }
    [[nodiscard]] std::span<const Column> columns() const { return columns_; }

    /// Null if the table lacks the type.
    [[nodiscard]] Column* find(const ComponentType& type) const {
        return type.index < by_type_.size() ? by_type_[type.index] : nullptr;
    }

    /// When a chunk of a column was last written, or had rows move in or out.
    [[nodiscard]] Stamp changed(const Column& column, std::uint32_t chunk) const {
        return std::max(column.written.chunks[chunk], moved.chunks[chunk]);
    }
    [[nodiscard]] Stamp changed(const Column& column) const {
        return std::max(column.written.latest, moved.latest);
    }

    /// Appends a row whose components the caller must fill, and returns it.
    std::uint32_t append(Entity entity, Stamp now) {
        const std::uint32_t row = size_;
        resize(row + 1);
        entities()[row] = entity;
        moved.mark_row(row, now);
        return row;
    }
    /// The same for many rows. Returns the first.
    std::uint32_t append(std::span<const Entity> owners, Stamp now);
    /// Fills the gap with the last row. Returns the entity that moved there, or null.
    Entity remove(std::uint32_t row, Stamp now);
    void remove_last(std::uint32_t count, Stamp now) {
        size_ -= count;
        moved.mark_rows(size_, count, now);
    }
    void resize(std::uint32_t rows) {
        if (rows > capacity_) [[unlikely]] {
            grow(rows);
        }
        size_ = rows;
    }
    /// Adds the side arrays that the columns' types have come to need.
    void add_side_arrays();

    ChunkStamps moved;
    /// By type index: the table with that component added or taken away, once it has been needed.
    std::vector<Table*> neighbours;
    /// Whether its entities have a parent or children.
    bool in_hierarchy = false;
    /// Whether they have `Paused`, and `Hidden`.
    bool paused = false;
    bool hidden = false;

private:
    void grow(std::uint32_t rows);

    std::uint32_t index_;
    std::uint64_t key_;
    std::uint32_t size_ = 0;
    std::uint32_t capacity_ = 0;
    SharedBytes entities_;
    std::vector<Column> columns_;
    std::vector<Column*> by_type_;
};

std::uint64_t table_key(std::span<const ComponentType* const> types);

} // namespace karat

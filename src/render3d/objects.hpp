// The renderer's copy of every entity that shows a mesh. It follows the world's change marks, so
// a chunk that nothing has touched costs nothing.
#pragma once

#include "render3d/kinds.hpp"
#include "render3d/object_records.hpp"
#include "render3d/spatial_index.hpp"

#include <bitset>

namespace karat::render3d {

class Objects {
public:
    Objects(Resources& resources, Jobs& jobs);

    /// Brings everything up to date, on the GPU too.
    void refresh(float alpha);
    /// The first texel of an object's record.
    [[nodiscard]] std::uint32_t texel_of(std::uint32_t slot, bool deformed) const {
        return deformed ? deformed_texels_[slot] : slot * record_texels;
    }

    Kinds kinds;
    ObjectRecords records;
    SpatialIndex index;

private:
    struct Chunk {
        std::uint32_t block = 0;
        std::uint32_t rows = 0;
        /// Whether it was last drawn between two ticks.
        bool glided = false;
    };
    struct TableCopy {
        std::vector<Chunk> chunks;
        /// Whether any chunk was last drawn between two ticks.
        bool glided = false;
    };
    /// A chunk whose records may be out of date.
    struct Task {
        const Table* table;
        std::uint32_t number;
        Chunk chunk;
        /// The rows whose record or kind is new.
        std::bitset<chunk_rows> changed;
        bool has_new_meshes;
    };

    void resize_chunk(Chunk& chunk, std::uint32_t rows);
    void find_tasks(const Table& table, float alpha, bool everything);
    void write_records(Task& task, float alpha);
    void assign_kinds(Task& task);
    void place(const Task& task, bool everything);
    void place(std::uint32_t slot, const Sphere& bounds);
    void set_kind(std::uint32_t slot, const KindKey& key);
    void deform(Table& table, float alpha);

    Resources* resources_;
    Jobs* jobs_;
    World::Impl* world_;
    const ComponentType* mesh_type_;
    const QueryState* query_;
    Deformation deformation_;
    /// By the index of a table.
    std::vector<TableCopy> tables_;
    std::vector<Task> tasks_;
    // By slot.
    std::vector<std::uint32_t> slot_kinds_;
    std::vector<std::uint32_t> deformed_texels_;
    Stamp seen_ = 0;
    std::uint64_t restores_seen_ = 0;
    /// Whether the latest refresh ended in an error.
    bool was_cut_short_ = false;
};

} // namespace karat::render3d

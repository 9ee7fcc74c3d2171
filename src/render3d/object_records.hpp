// What the vertex stage knows of each object. The records stay on the GPU, in a texture because
// WebGL2 has no storage buffers, and only rows that change are sent again.
#pragma once

#include "ecs/table.hpp"
#include "render3d/deformation.hpp"

namespace karat::render3d {

struct ObjectRecord {
    ObjectRecord() = default;
    ObjectRecord(const WorldTransform3D& pose, Vec4 linear_color);
    [[nodiscard]] WorldTransform3D pose() const;

    friend bool operator==(const ObjectRecord&, const ObjectRecord&) = default;

    /// The rows of its transform.
    std::array<Vec4, 3> rows;
    Vec4 color;
};

constexpr std::uint32_t record_texels = sizeof(ObjectRecord) / sizeof(Vec4);
static_assert(chunk_rows * record_texels == array_width, "a chunk's records are a row");

class ObjectRecords {
public:
    explicit ObjectRecords(GpuProvider& gpu) : gpu_(&gpu) {}

    /// A block is the slots of one chunk.
    std::uint32_t take_block();
    void give_back(std::uint32_t block) { free_blocks_.push_back(block); }
    [[nodiscard]] std::size_t slot_count() const { return records_.size(); }
    ObjectRecord& operator[](std::uint32_t slot) { return records_[slot]; }
    const ObjectRecord& operator[](std::uint32_t slot) const { return records_[slot]; }
    void mark_changed(std::uint32_t block) { changed_[block] = true; }
    void mark_all_changed() { changed_.assign(changed_.size(), true); }

    /// Adds a record for this frame alone, and returns its first texel. After the object's own come
    /// its counts of joints, active targets and all targets, each joint's rows, and each active
    /// target's index and weight. No block may be taken until it has been uploaded.
    std::uint32_t add_deformed(const ObjectRecord& record, const Deformation& deformation,
                               std::size_t target_count);
    /// Returns the bytes sent.
    std::uint64_t upload();
    [[nodiscard]] gpu::Texture texture() const { return *texture_; }

private:
    void make_room(std::int32_t rows);

    GpuProvider* gpu_;
    std::vector<ObjectRecord> records_;
    std::vector<bool> changed_;
    std::vector<std::uint32_t> free_blocks_;
    std::vector<Vec4> deformed_;
    Owned<gpu::Texture> texture_;
    std::int32_t texture_rows_ = 0;
};

} // namespace karat::render3d

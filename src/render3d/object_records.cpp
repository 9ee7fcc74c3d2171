#include "render3d/object_records.hpp"

#include "core/fail.hpp"

namespace karat::render3d {

ObjectRecord::ObjectRecord(const WorldTransform3D& pose, Vec4 linear_color) : color(linear_color) {
    const auto& [x, y, z, origin] = pose;
    rows = {Vec4{x.x, y.x, z.x, origin.x}, Vec4{x.y, y.y, z.y, origin.y},
            Vec4{x.z, y.z, z.z, origin.z}};
}

WorldTransform3D ObjectRecord::pose() const {
    const auto& [x, y, z] = rows;
    return {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}, {x.w, y.w, z.w}};
}

std::uint32_t ObjectRecords::take_block() {
    if (free_blocks_.empty()) {
        free_blocks_.push_back(static_cast<std::uint32_t>(changed_.size()));
        changed_.push_back(true);
        records_.resize(records_.size() + chunk_rows);
    }
    const std::uint32_t block = free_blocks_.back();
    free_blocks_.pop_back();
    return block;
}

std::uint32_t ObjectRecords::add_deformed(const ObjectRecord& record,
                                          const Deformation& deformation,
                                          std::size_t target_count) {
    const auto first =
        static_cast<std::uint32_t>((records_.size() * record_texels) + deformed_.size());
    std::ranges::copy(record.rows, std::back_inserter(deformed_));
    deformed_.push_back(record.color);
    deformed_.push_back({static_cast<float>(deformation.joints.size()),
                         static_cast<float>(deformation.targets.size()),
                         static_cast<float>(target_count)});
    for (const WorldTransform3D& joint : deformation.joints) {
        std::ranges::copy(ObjectRecord(joint, {}).rows, std::back_inserter(deformed_));
    }
    for (const auto [index, weight] : deformation.targets) {
        deformed_.push_back({static_cast<float>(index), weight});
    }
    return first;
}

void ObjectRecords::make_room(std::int32_t rows) {
    constexpr std::int32_t most_addressed = (1 << paint_shift) / array_width;
    const std::int32_t limit = std::min(gpu_->capabilities().max_texture_size, most_addressed);
    if (rows > limit) {
        fail(ErrorCode::LimitExceeded,
             fmt::format("this GPU can hold about {} meshes and joints, and the world has more",
                         limit * chunk_rows));
    }
    if (rows > texture_rows_) {
        const std::int32_t wanted = std::min(rows + (rows / 2), limit);
        texture_ = make_array_texture(*gpu_, wanted);
        texture_rows_ = wanted;
        mark_all_changed();
    }
}

std::uint64_t ObjectRecords::upload() {
    const auto blocks = static_cast<std::int32_t>(changed_.size());
    const std::int32_t deformed_rows = array_rows(deformed_.size());
    make_room(blocks + deformed_rows);
    std::uint64_t sent = 0;
    const auto send = [&](std::int32_t row, std::span<const std::byte> bytes) {
        if (!bytes.empty()) {
            write_array(*gpu_, *texture_, row, bytes);
            sent += bytes.size();
        }
    };
    for (std::size_t first = 0; first < changed_.size();) {
        std::size_t end = first;
        for (; end < changed_.size() && changed_[end]; ++end) {
            changed_[end] = false;
        }
        const std::span run =
            std::span(records_).subspan(first * chunk_rows, (end - first) * chunk_rows);
        send(static_cast<std::int32_t>(first), std::as_bytes(run));
        first = end + 1;
    }
    deformed_.resize(static_cast<std::size_t>(deformed_rows) * array_width);
    send(blocks, std::as_bytes(std::span(deformed_)));
    deformed_.clear();
    return sent;
}

} // namespace karat::render3d

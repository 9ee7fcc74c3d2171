#include "providers/gpu/vulkan/uploads.hpp"

#include <algorithm>
#include <utility>

namespace karat::vulkan {

namespace {

/// The largest texel or block.
constexpr std::size_t alignment = 16;
constexpr std::size_t least_capacity = std::size_t{256} << 10U;
constexpr std::size_t most_spare_bytes = std::size_t{16} << 20U;
constexpr std::uint64_t submissions_before_trimming = 240;

} // namespace

CopySource Uploads::stage(std::span<const std::byte> bytes) {
    ring_->commands(); // Waits until the GPU has read this turn's area.
    Area& area = areas_[ring_->turn()];
    const std::uint64_t now = ring_->submission();
    std::size_t offset =
        area.used_by == now ? (area.used + alignment - 1) / alignment * alignment : 0;
    if (const std::size_t needed = offset + bytes.size(); needed > area.memory.bytes.size()) {
        // Large enough for all of this turn's bytes, and more, when its turn comes again.
        const std::size_t capacity = needed + std::clamp(needed, least_capacity, most_spare_bytes);
        release(area);
        area.memory = make_upload_buffer(*device_, capacity);
        area.needed_by = now;
        offset = 0;
    }
    std::ranges::copy(bytes, area.memory.bytes.subspan(offset).begin());
    area.used = offset + bytes.size();
    area.used_by = now;
    if (area.used > area.memory.bytes.size() / 8) {
        area.needed_by = now;
    }
    return {area.memory.buffer.get(), offset};
}

void Uploads::trim() {
    for (Area& area : areas_) {
        if (area.memory.bytes.size() > 2 * least_capacity &&
            ring_->submission() - area.needed_by > submissions_before_trimming) {
            release(area);
        }
    }
}

void Uploads::release(Area& area) {
    if (area.memory.buffer) {
        ring_->retire(std::exchange(area, {}).memory);
    }
}

} // namespace karat::vulkan

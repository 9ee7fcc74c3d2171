#include "providers/gpu/vulkan/staging.hpp"

#include <algorithm>

namespace karat::vulkan {

std::span<std::byte> Staging::begin_frame(std::size_t size) {
    ring_->commands(); // Waits until the GPU has read this turn's area.
    HostBuffer& area = areas_[ring_->turn()];
    if (!area.buffer || size > area.bytes.size()) {
        // With room to spare, so that a growing scene does not allocate in every frame.
        constexpr std::size_t least = std::size_t{64} << 10U;
        area = {};
        area = make_upload_buffer(*device_,
                                  std::clamp<std::size_t>(size + (size / 2), least,
                                                          device_->capabilities.max_buffer_size));
    }
    return area.bytes.first(size);
}

void Staging::copy(std::size_t staging_offset, VkBuffer buffer, std::size_t offset,
                   std::size_t size) {
    copy({areas_[ring_->turn()].buffer.get(), staging_offset}, buffer, offset, size);
}

void Staging::copy(CopySource source, VkBuffer buffer, std::size_t offset, std::size_t size) {
    const std::size_t end = offset + size;
    const auto known = std::ranges::find(written_, buffer, &Written::buffer);
    const bool is_known = known != written_.end();
    if (written_.empty() || (is_known && offset < known->end && known->begin < end)) {
        separate();
        written_.push_back({buffer, offset, end});
    } else if (is_known) {
        *known = {buffer, std::min(known->begin, offset), std::max(known->end, end)};
    } else {
        written_.push_back({buffer, offset, end});
    }
    const VkBufferCopy region{source.offset, offset, size};
    device_->vk.CmdCopyBuffer(ring_->commands(), source.buffer, buffer, 1, &region);
}

void Staging::end_copies() {
    if (!written_.empty()) {
        separate();
    }
}

void Staging::separate() {
    constexpr VkPipelineStageFlags stages =
        VK_PIPELINE_STAGE_TRANSFER_BIT | VK_PIPELINE_STAGE_VERTEX_INPUT_BIT |
        VK_PIPELINE_STAGE_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT;
    const VkMemoryBarrier barrier{
        .sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
        .srcAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT | VK_ACCESS_INDEX_READ_BIT |
                         VK_ACCESS_VERTEX_ATTRIBUTE_READ_BIT | VK_ACCESS_UNIFORM_READ_BIT};
    device_->vk.CmdPipelineBarrier(ring_->commands(), stages, stages, 0, 1, &barrier, 0, nullptr, 0,
                                   nullptr);
    written_.clear();
}

} // namespace karat::vulkan

#include "providers/gpu/wgpu/staging_ring.hpp"

#include <algorithm>

namespace karat::wgpu {

namespace {

constexpr std::size_t alignment = 16;
constexpr std::size_t least_capacity = std::size_t{64} << 10U;

} // namespace

std::span<std::byte> StagingRing::begin_frame(std::size_t size) {
    Slot& slot = slots_[current_];
    if (slot.submission) {
        device_->wait(slot.submission);
    }
    std::size_t capacity = capacity_;
    if (capacity == 0 || size > capacity) {
        const std::size_t roomy = std::max(size + (size / 2), least_capacity);
        capacity = std::min<std::uint64_t>(roomy, device_->capabilities().max_buffer_size) /
                   alignment * alignment;
    }
    if (slot.capacity < capacity) {
        slot = {}; // Frees the old buffer before the larger one is made.
        slot.buffer = device_->create_buffer(WGPUBufferUsage_MapWrite | WGPUBufferUsage_CopySrc,
                                             capacity + alignment);
        slot.capacity = capacity_ = capacity;
    }
    if (!slot.mapped) {
        map(slot);
        device_->wait();
    }
    device_->check("start a frame");

    // wgpu promises an alignment of only 8.
    auto* memory = static_cast<std::byte*>(
        wgpuBufferGetMappedRange(slot.buffer.get(), 0, slot.capacity + alignment));
    padding_ = -reinterpret_cast<std::uintptr_t>(memory) % alignment;
    return {memory + padding_, size};
}

void StagingRing::copy(WGPUCommandEncoder encoder, std::size_t offset, WGPUBuffer destination,
                       std::size_t destination_offset, std::size_t size) {
    Slot& slot = slots_[current_];
    if (slot.mapped) {
        wgpuBufferUnmap(slot.buffer.get());
        slot.mapped = false;
    }
    wgpuCommandEncoderCopyBufferToBuffer(encoder, slot.buffer.get(), padding_ + offset, destination,
                                         destination_offset, size);
}

void StagingRing::end_frame(WGPUSubmissionIndex submission) {
    Slot& slot = slots_[current_];
    slot.submission = submission;
    if (!slot.mapped) {
        map(slot);
    }
    current_ = (current_ + 1) % slots_.size();
}

void StagingRing::map(Slot& slot) {
    device_->request_map(slot.buffer.get(), WGPUMapMode_Write);
    slot.mapped = true;
}

} // namespace karat::wgpu

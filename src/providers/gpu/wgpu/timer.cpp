#include "providers/gpu/wgpu/timer.hpp"

namespace karat::wgpu {

void Timer::begin_frame(WGPUCommandEncoder encoder) {
    if (!open_frame()) {
        return;
    }
    Slot& current = slots_[slot()];
    if (!current.queries) {
        current = make_slot();
    }
    if (device_->times_copies()) {
        wgpuCommandEncoderWriteTimestamp(encoder, current.queries.get(), 0);
    }
}

std::optional<WGPURenderPassTimestampWrites> Timer::begin_pass(std::string_view label) {
    const std::optional<std::uint32_t> index = add_pass(label);
    if (!index) {
        return std::nullopt;
    }
    const std::uint32_t first = stamps_after(*index);
    return {{slots_[slot()].queries.get(), first, first + 1}};
}

void Timer::copy_out(WGPUCommandEncoder encoder) {
    if (pass_count() == 0) {
        return;
    }
    const Slot& current = slots_[slot()];
    const std::uint32_t count = stamps_after(pass_count());
    wgpuCommandEncoderResolveQuerySet(encoder, current.queries.get(), 0, count,
                                      current.resolved.get(), 0);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, current.resolved.get(), 0, current.readback.get(),
                                         0, count * sizeof(std::uint64_t));
}

void Timer::end_frame() {
    if (pass_count() > 0) {
        Slot& current = slots_[slot()];
        current.request = device_->request_read(current.readback.get());
    }
    close_frame();
}

bool Timer::has_finished(std::size_t slot) {
    return device_->is_readable(slots_[slot].request);
}

std::optional<double> Timer::read(std::size_t slot, std::span<gpu::PassTime> passes) {
    WGPUBuffer buffer = slots_[slot].readback.get();
    const std::size_t count = stamps_after(passes.size());
    const auto* stamps = static_cast<const std::uint64_t*>(
        wgpuBufferGetConstMappedRange(buffer, 0, count * sizeof(std::uint64_t)));
    const double milliseconds = gpu::times_from_stamps(
        {stamps, count}, wgpuQueueGetTimestampPeriod(device_->queue()), passes);
    wgpuBufferUnmap(buffer);
    return milliseconds;
}

Timer::Slot Timer::make_slot() {
    constexpr std::uint64_t size = gpu::max_timestamps * sizeof(std::uint64_t);
    const WGPUQuerySetDescriptor descriptor{.type = WGPUQueryType_Timestamp,
                                            .count = gpu::max_timestamps};
    Slot made{.queries = own(wgpuDeviceCreateQuerySet(device_->get(), &descriptor))};
    device_->check("time a frame");
    made.resolved =
        device_->create_buffer(WGPUBufferUsage_QueryResolve | WGPUBufferUsage_CopySrc, size);
    made.readback = device_->create_buffer(WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, size);
    return made;
}

std::uint32_t Timer::stamps_after(std::size_t passes) const {
    return static_cast<std::uint32_t>(2 * passes) + (device_->times_copies() ? 1 : 0);
}

} // namespace karat::wgpu

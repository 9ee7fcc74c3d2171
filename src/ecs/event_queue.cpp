#include "ecs/event_queue.hpp"

#include <algorithm>
#include <utility>

namespace karat {

void EventQueue::reserve(std::size_t count) {
    if (count > capacity_) {
        const std::size_t capacity = std::max({count, capacity_ * 2, std::size_t{16}});
        outgrown_.push_back(bytes_);
        bytes_.reallocate(capacity * stride_, count_ * stride_);
        capacity_ = capacity;
    }
}

void EventQueue::push(const std::byte* value) {
    reserve(count_ + 1);
    copy_value(bytes_.data() + (count_ * stride_), value, stride_);
    ++count_;
}

ColumnView EventQueue::from(std::uint64_t first) const {
    const auto skipped = static_cast<std::size_t>(std::clamp(first, first_, end()) - first_);
    return {
        .data = bytes_.data() + (skipped * stride_), .count = count_ - skipped, .stride = stride_};
}

void EventQueue::end_tick() {
    ticks_ = {ticks_.current, end()};
    drop_expired();
}

void EventQueue::end_frame() {
    frames_ = {frames_.current, end()};
    drop_expired();
}

void EventQueue::drop_expired() {
    const ColumnView kept = from(std::min(ticks_.previous, frames_.previous));
    if (kept.count != count_) {
        std::memmove(bytes_.data(), kept.data, kept.count * stride_);
        first_ = end() - kept.count;
        count_ = kept.count;
    }
    outgrown_.clear();
}

void EventQueue::replace_values(SharedBytes values, std::uint32_t stride) {
    outgrown_.push_back(std::exchange(bytes_, std::move(values)));
    stride_ = stride;
    capacity_ = count_;
}

void EventQueue::restore(Window ticks, std::size_t count, const std::byte* values) {
    count_ = 0;
    reserve(count);
    std::copy_n(values, count * stride_, bytes_.data());
    count_ = count;
    first_ = ticks.previous;
    ticks_ = ticks;
    frames_ = {end(), end()};
}

} // namespace karat

// The events of one type. Each has a sequence number, and a reader is the next number to read.
#pragma once

#include "ecs/shared_bytes.hpp"

#include <karat/query.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace karat {

class EventQueue {
public:
    /// The events that were sent in the current period (tick or frame) and the one before it.
    struct Window {
        std::uint64_t previous = 0; ///< The first event of the previous period.
        std::uint64_t current = 0;  ///< The first event of the current one.
    };

    explicit EventQueue(std::uint32_t stride) : stride_(stride), bytes_(0) {}

    void push(const std::byte* value);
    /// The events from `first` on that are still held.
    [[nodiscard]] ColumnView from(std::uint64_t first) const;
    [[nodiscard]] std::uint64_t end() const { return first_ + count_; }
    [[nodiscard]] const Window& ticks() const { return ticks_; }
    [[nodiscard]] std::size_t memory_size() const { return capacity_ * stride_; }

    void end_tick();
    void end_frame();
    /// Replaces the contents with the events of a tick window, which frames count as old.
    void restore(Window ticks, std::size_t count, const std::byte* values);
    /// Takes the same events in another layout.
    void replace_values(SharedBytes values, std::uint32_t stride);

private:
    void reserve(std::size_t count);
    void drop_expired();

    std::uint32_t stride_;
    SharedBytes bytes_;
    /// Outgrown blocks, which a reader that sends may still be looking at.
    std::vector<SharedBytes> outgrown_;
    std::size_t capacity_ = 0;
    std::size_t count_ = 0;
    std::uint64_t first_ = 0;
    Window ticks_;
    Window frames_;
};

} // namespace karat

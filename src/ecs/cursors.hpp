// How far each system has read: in a queue of events, or on the change clock for a query.
#pragma once

#include <cstdint>
#include <mutex>
#include <vector>

namespace karat {

struct Cursor {
    /// A hash of the system's name and of what it reads, so a replaced system carries on.
    std::uint64_t key = 0;
    std::uint64_t position = 0;
    /// The index of the event type that it reads, or -1 for a query.
    std::int32_t event_type = -1;
    /// Whether it belongs to a frame system, and so is not simulation state.
    bool presentation = false;
};

class Cursors {
public:
    /// Stores `cursor` and returns the position that it had, or 0. Any thread may call it.
    std::uint64_t exchange(const Cursor& cursor);

    /// Sorted by key.
    std::vector<Cursor> all;

private:
    std::mutex mutex_;
};

} // namespace karat

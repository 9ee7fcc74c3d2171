// Keeps debug shapes for as long as they show. Any thread may add one.
//
// What ticks draw is a state part with no hash, timed by the world's tick. So whatever restores a
// snapshot, be it the debugger, KARAT_CHECK_REWIND or the game, brings back the shapes of that
// moment, and ticks that run again draw theirs again. Frames never run again, so what they draw
// stays out of snapshots, and is timed by the debugger's count of ticks.
#pragma once

#include "debug_draw/shape_list.hpp"

#include <karat/log.hpp>
#include <karat/world.hpp>

#include <mutex>
#include <optional>

namespace karat::debug_draw {

class ShapeStore {
public:
    /// The world takes no snapshot, and restores none, once the store has gone.
    ShapeStore(World& world, double tick_rate, Log& log);

    /// Its arguments have been checked.
    void add(const Figure& figure, std::string_view text, float seconds);
    void clear();

    /// How many ticks lie behind the frame code that runs next.
    void set_tick(std::uint64_t tick);
    /// Fills `shown` with this frame's shapes, and forgets those that are over.
    void end_frame(ShapeList& shown);

private:
    void add_state_part();
    /// Once for each tick, drops what earlier ticks drew for a time that is over.
    void expire_tick_shapes();
    /// Whether an earlier frame has drawn just this shape, with no tick since.
    bool is_repeat(const Shape& shape, std::string_view text);

    World* world_;
    double tick_rate_;
    Log* log_;
    std::mutex mutex_;

    ShapeList from_ticks_;
    std::optional<std::uint64_t> expired_at_;
    /// What ticks drew before this one was cleared by a frame, which no restore should undo.
    std::uint64_t oldest_tick_ = 0;

    std::uint64_t tick_ = 0;
    ShapeList from_frames_;
    ShapeList for_one_frame_;
    /// The sorted hashes of those of `from_frames_` that began at `tick_`.
    std::vector<std::uint64_t> recent_;
    bool recent_is_stale_ = true;

    bool has_dropped_ = false;
    bool has_warned_ = false;
};

} // namespace karat::debug_draw

// A game's past: each tick's input, and now and then a snapshot from which to simulate again.
//
// "At tick N" is always the moment when N ticks have run, and the one numbered N comes next.
#pragma once

#include "input/input_view.hpp"

#include <karat/snapshot.hpp>

#include <array>
#include <deque>
#include <optional>

namespace karat::debug {

struct Keyframe {
    std::uint64_t tick = 0;
    Snapshot snapshot;
    /// Nothing if the code has been reloaded since, so that it is not expected to come again.
    std::optional<std::uint64_t> hash;
    /// Whether something other than ticks led here, such as an edit.
    bool is_jump = false;
};

class Timeline {
public:
    /// `held` is what the tick before left.
    Timeline(std::uint64_t tick, const HeldInput& held);

    [[nodiscard]] std::uint64_t first_tick() const;
    [[nodiscard]] std::uint64_t last_tick() const { return last_tick_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// Keeps the input of the tick that comes next at `last_tick`.
    void add_input(const HeldInput& held);
    /// The input of the tick that led to `tick`.
    void read_input(std::uint64_t tick, HeldInput& held) const;

    /// The latest at or before `tick`, or null.
    [[nodiscard]] const Keyframe* keyframe_by(std::uint64_t tick) const;
    [[nodiscard]] const Keyframe* keyframe_at(std::uint64_t tick) const;
    [[nodiscard]] bool wants_keyframe(std::uint64_t tick) const;
    /// It becomes the last: those at its tick and later are dropped.
    void add_keyframe(Keyframe keyframe);
    void forget_hashes();

    /// Drops all that comes after `tick`.
    void cut(std::uint64_t tick);
    /// Thins out old keyframes, and then drops the oldest, but never the way back to `tick`.
    /// Returns whether it fits now.
    bool fit(std::size_t budget, std::uint64_t tick);

private:
    /// One player's input, from a tick until the next change.
    struct Change {
        std::uint64_t tick = 0;
        PlayerInput input;
        RawControls raw;
    };

    static std::size_t size_of(const Change& change);
    void add_changes(const HeldInput& held);
    void drop_keyframe(std::size_t index);
    bool thin_out();
    void drop_oldest();

    std::uint64_t last_tick_;
    std::array<std::deque<Change>, max_players> changes_;
    std::deque<Keyframe> keyframes_;
    std::size_t bytes_ = 0;
};

} // namespace karat::debug

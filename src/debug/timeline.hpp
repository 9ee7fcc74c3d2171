// A game's past: each tick's input, and now and then a snapshot from which to simulate again.
//
// "At tick N" is always the moment when N ticks have run, and the one numbered N comes next.
#pragma once

#include "input/input_view.hpp"
#include "input/script.hpp"

#include <karat/snapshot.hpp>

#include <array>
#include <deque>
#include <optional>

namespace karat::debug {

struct Keyframe {
    std::uint64_t tick = 0;
    Snapshot snapshot;
    std::uint64_t hash = 0;
    /// Whether something other than ticks led here, such as an edit.
    bool is_jump = false;
    /// For an edit: what ticks had led to.
    std::optional<std::uint64_t> hash_before;
    /// Whether the game has been reloaded since, so that ticks may now lead elsewhere.
    bool is_outdated = false;
};

class Timeline {
public:
    /// `held` is what the tick before left.
    Timeline(std::uint64_t tick, const HeldInput& held);

    [[nodiscard]] std::uint64_t first_tick() const;
    [[nodiscard]] std::uint64_t last_tick() const { return last_tick_; }
    [[nodiscard]] std::size_t bytes() const {
        return bytes_ + (scheduled_.size() * sizeof(Scheduled));
    }

    /// Keeps the input of the tick that comes next at `last_tick`.
    void add_input(const HeldInput& held);
    /// The input of the tick that led to `tick`.
    void read_input(std::uint64_t tick, HeldInput& held) const;
    /// Whether the input that led to `tick` loads a saved game.
    [[nodiscard]] bool loads_at(std::uint64_t tick) const;
    /// The first such tick after `tick`.
    [[nodiscard]] std::optional<std::uint64_t> next_load(std::uint64_t tick) const;

    /// Notes events that a tool has scheduled at `tick`, for then or later.
    void add_scheduled(std::uint64_t tick, std::span<const ScriptEvent> events);
    /// What had been scheduled or commanded before `tick`, and had yet to arrive.
    [[nodiscard]] std::vector<ScriptEvent> on_the_way(std::uint64_t tick) const;

    /// The latest at or before `tick`, or null.
    [[nodiscard]] const Keyframe* keyframe_by(std::uint64_t tick) const;
    [[nodiscard]] const Keyframe* keyframe_at(std::uint64_t tick) const;
    [[nodiscard]] bool wants_keyframe(std::uint64_t tick) const;
    /// It becomes the last: those at its tick and later are dropped.
    void add_keyframe(Keyframe keyframe);
    void outdate_keyframes();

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

    struct Scheduled {
        std::uint64_t asked_at = 0;
        ScriptEvent event;
    };

    static std::size_t size_of(const Change& change);
    [[nodiscard]] const Change& change_at(std::size_t player, std::uint64_t tick) const;
    void add_changes(const HeldInput& held);
    void drop_keyframe(std::size_t index);
    bool thin_out();
    void drop_oldest();

    std::uint64_t last_tick_;
    std::array<std::deque<Change>, max_players> changes_;
    std::deque<Keyframe> keyframes_;
    std::deque<Scheduled> scheduled_;
    std::size_t bytes_ = 0;
};

} // namespace karat::debug

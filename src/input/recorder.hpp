#pragma once

#include "input/input_filter.hpp"
#include "input/input_map.hpp"
#include "input/player_input.hpp"
#include "input/script.hpp"

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

/// A recording has a whole hash for every this many ticks.
constexpr std::uint64_t ticks_between_hashes = 60;

/// Writes down how each tick's input differs from the one before. It records what ticks saw, not
/// what devices did, so a replay depends on no binding, dead zone or frame rate. What the
/// interface took is written beside that, only to be shown to it again.
class Recorder {
public:
    /// Throws now, not after an hour of play, if a new file cannot be made at `path`. With an
    /// empty one, `save` writes nothing.
    Recorder(std::string_view path, const ScriptHeader& header, const InputMap& map);

    /// Adds an event that the interface took, and the clipboard if it read that meanwhile. Of
    /// `secret` text, only the length is kept.
    void add_taken(FilteredEvent taken, std::optional<std::string> pasted, bool secret);
    void add_tick(std::uint64_t tick, const TickInput& input);
    /// Gives a tick that it has the hash that it ended with.
    void set_hash(std::uint64_t tick, std::uint64_t hash);
    void add_edit(ScriptEdit edit) { edits_.push_back(std::move(edit)); }
    /// Forgets the ticks from `tick` on, and later edits. `before` is the input of the tick before.
    void cut(std::uint64_t tick, const TickInput& before);

    /// The number of the tick that comes next.
    [[nodiscard]] std::uint64_t next_tick() const {
        return ticks_.empty() ? 0 : ticks_.back().tick + 1;
    }
    [[nodiscard]] bool has_file() const { return !path_.empty(); }
    [[nodiscard]] std::size_t memory_size() const {
        return lines_.capacity() + (ticks_.capacity() * sizeof(Tick));
    }
    /// The file for the ticks before `end`.
    [[nodiscard]] std::string text(std::uint64_t end) const;
    void save() const;

private:
    struct Tick {
        std::uint64_t tick = 0;
        std::size_t lines_end = 0;
        std::optional<std::uint64_t> hash;
    };

    void write_taken_move();
    void add_keys_and_pointers(const Controls& before, const Controls& after);
    void add_gamepad(const PlayerInput& before, const PlayerInput& after, std::int32_t player);
    void add_actions(const Controls& before, const Controls& after, std::int32_t player);
    void add_text(std::string_view text);
    void add(const InputEvent& event);

    const InputMap* map_;
    std::string path_;
    std::string header_;
    std::string lines_;
    std::vector<Tick> ticks_;
    std::vector<ScriptEdit> edits_;
    std::bitset<key_count> secret_keys_; ///< Held, and left out.
    TickInput previous_;
    std::optional<FilteredEvent> taken_move_; ///< Held back, since a mouse sends many in a tick.
};

} // namespace karat

#pragma once

#include "input/input_filter.hpp"
#include "input/input_map.hpp"
#include "input/player_input.hpp"
#include "input/script_header.hpp"

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace karat {

/// Writes down how each tick's input differs from the one before. It records what ticks saw, not
/// what devices did, so a replay depends on no binding, dead zone or frame rate. What the
/// interface took is written beside that, only to be shown to it again.
class Recorder {
public:
    /// Throws now, not after an hour of play, if a new file cannot be made at `path`.
    Recorder(std::string_view path, const ScriptHeader& header, const InputMap& map);

    /// Adds an event that the interface took, and the clipboard if it read that meanwhile. Of
    /// `secret` text, only the length is kept.
    void add_taken(FilteredEvent taken, std::optional<std::string> pasted, bool secret);
    void add_tick(std::uint64_t tick, const TickInput& input);
    void save() &&;

private:
    void write_taken_move();
    void add_keys_and_pointers(const Controls& before, const Controls& after);
    void add_gamepad(const PlayerInput& before, const PlayerInput& after, std::int32_t player);
    void add_actions(const Controls& before, const Controls& after, std::int32_t player);
    void add_text(std::string_view text);
    void add(const InputEvent& event);

    const InputMap* map_;
    std::string path_;
    std::string lines_;
    std::size_t size_after_tick_ = 0;
    std::bitset<key_count> secret_keys_; ///< Held, and left out.
    TickInput previous_;
    std::optional<std::uint64_t> tick_;
    std::optional<FilteredEvent> taken_move_; ///< Held back, since a mouse sends many in a tick.
};

} // namespace karat

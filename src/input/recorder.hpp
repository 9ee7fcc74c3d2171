#pragma once

#include "input/input_map.hpp"
#include "input/player_input.hpp"
#include "input/script_header.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace karat {

/// Writes down how each tick's input differs from the one before. It records what ticks saw, not
/// what devices did, so a replay depends on no binding, dead zone or frame rate.
class Recorder {
public:
    /// Throws now, not after an hour of play, if a new file cannot be made at `path`.
    Recorder(std::string_view path, const ScriptHeader& header, const InputMap& map);

    void add_tick(std::uint64_t tick, const TickInput& input);
    void save() &&;

private:
    void add_keys_and_pointers(const Controls& before, const Controls& after);
    void add_gamepad(const PlayerInput& before, const PlayerInput& after, std::int32_t player);
    void add_actions(const Controls& before, const Controls& after, std::int32_t player);
    void add_text(std::string_view text);
    void add(const InputEvent& event);

    const InputMap* map_;
    std::string path_;
    std::string lines_;
    TickInput previous_;
    std::optional<std::uint64_t> tick_;
};

} // namespace karat

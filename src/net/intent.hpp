// What a player does in one tick of a match: the actions that are not at rest, and commands.
// Presses and releases follow from the tick before, so a player who holds still repeats one value.
#pragma once

#include "input/player_input.hpp"
#include "net/protocol.hpp"

#include <karat/world.hpp>

#include <deque>

namespace karat::net {

/// Of one intent as it is sent.
constexpr std::size_t max_intent_size = 2048;

struct ActionState {
    std::uint8_t action = 0;
    bool down = false;
    bool bounced = false; ///< Whether it was both pressed and released.
    float value = 0;

    friend bool operator==(const ActionState&, const ActionState&) = default;
};

struct Intent {
    std::vector<ActionState> actions; ///< By number.
    std::vector<InputCommand> commands;

    /// The best guess at the next tick.
    [[nodiscard]] Intent held() const;
    /// Whether an action is pressed or released.
    [[nodiscard]] bool has_edges(const Intent& before) const;
    /// Sets all that a match's tick can read.
    void apply(const Intent& before, PlayerInput& input) const;

    friend bool operator==(const Intent&, const Intent&) = default;
};

/// What a player's intent may hold.
struct IntentRules {
    std::size_t action_count = 0;
    bool changes_scenes = false; ///< The one command of the engine's that a host may send.

    [[nodiscard]] bool allows(const InputCommand& command) const;
};

/// Takes from `input` the commands that are allowed and fit, and leaves the others.
Intent take_intent(PlayerInput& input, const IntentRules& rules);

void write_intent(ByteWriter& out, const Intent& intent);
Intent read_intent(ByteReader& whole, const IntentRules& rules);

/// One player's intents for a run of ticks.
struct IntentRun {
    std::uint64_t first = 0;
    std::deque<Intent> intents;

    [[nodiscard]] std::uint64_t end() const { return first + intents.size(); }
    [[nodiscard]] const Intent& at(std::uint64_t tick) const {
        return intents[static_cast<std::size_t>(tick - first)];
    }
    void forget_before(std::uint64_t tick);

    /// Writes those from `from` on, until they take `budget` bytes. It is the last of a message.
    void write(ByteWriter& out, std::uint64_t from, std::size_t budget) const;
    /// Adds those that it lacks and that come before `limit`.
    void read(ByteReader& in, const IntentRules& rules, std::uint64_t limit);
};

/// The command that becomes a PlayerEvent. As input, it is in recordings and is rolled back.
InputCommand player_command(bool joined, std::string_view name);
void send_player_events(World& world, const Input& input, std::int32_t player_count);

} // namespace karat::net

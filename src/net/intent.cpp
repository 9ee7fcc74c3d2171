#include "net/intent.hpp"

#include "core/as_text.hpp"
#include "input/checks.hpp"
#include "input/engine_commands.hpp"
#include "unicode/utf8.hpp"

#include <cmath>

namespace karat::net {

namespace {

constexpr std::string_view engine_command_prefix = "karat.";
constexpr std::string_view player_command_name = "karat.player";

/// Most values are one of these, and then take no bytes of their own.
constexpr std::array<float, 3> usual_values{0, 1, -1};
constexpr std::size_t most_bytes_for_action = 6;
constexpr std::size_t most_bytes_around_command = 4;

std::bitset<max_actions> actions_with(const Intent& intent, bool ActionState::* flag) {
    std::bitset<max_actions> actions;
    for (const ActionState& state : intent.actions) {
        actions[state.action] = state.*flag;
    }
    return actions;
}

ActionState read_action(ByteReader& in, const IntentRules& rules) {
    ActionState state{.action = static_cast<std::uint8_t>(in.below(rules.action_count))};
    const std::uint32_t bits = in.below(16);
    state.down = (bits & 1U) != 0;
    state.bounced = (bits & 2U) != 0;
    const std::size_t usual = bits >> 2U;
    state.value = usual < usual_values.size() ? usual_values[usual] : in.value<float>() + 0.0F;
    ByteReader::require(std::abs(state.value) <= 1 && (!state.down || state.value > 0),
                        "an action's value is out of range");
    return state;
}

} // namespace

Intent Intent::held() const {
    Intent next;
    for (const ActionState& state : actions) {
        if (state.value != 0) {
            next.actions.push_back({state.action, state.down, false, state.value});
        }
    }
    return next;
}

bool Intent::has_edges(const Intent& before) const {
    return actions_with(*this, &ActionState::bounced).any() ||
           actions_with(*this, &ActionState::down) != actions_with(before, &ActionState::down);
}

void Intent::apply(const Intent& before, PlayerInput& input) const {
    const auto was_down = actions_with(before, &ActionState::down);
    const auto down = actions_with(*this, &ActionState::down);
    const auto bounced = actions_with(*this, &ActionState::bounced);
    input.controls.action_values = {};
    for (const ActionState& state : actions) {
        input.controls.action_values[state.action] = state.value;
    }
    input.controls.actions = {down, (down & ~was_down) | bounced, (was_down & ~down) | bounced};
    input.commands = commands;
}

bool IntentRules::allows(const InputCommand& command) const {
    return !command.name.starts_with(engine_command_prefix) ||
           (changes_scenes && command.name == scenes_command);
}

Intent take_intent(PlayerInput& input, const IntentRules& rules) {
    Intent intent;
    const Controls& controls = input.controls;
    for (std::size_t action = 0; action < rules.action_count; ++action) {
        const bool bounced = controls.actions.pressed[action] && controls.actions.released[action];
        if (const float value = controls.action_values[action]; value != 0 || bounced) {
            intent.actions.push_back(
                {static_cast<std::uint8_t>(action), controls.actions.down[action], bounced, value});
        }
    }
    std::size_t size = most_bytes_around_command + (intent.actions.size() * most_bytes_for_action);
    for (InputCommand& command : std::exchange(input.commands, {})) {
        const std::size_t more =
            most_bytes_around_command + command.name.size() + command.data.size();
        const bool is_taken = rules.allows(command) && size + more <= max_intent_size;
        size += is_taken ? more : 0;
        (is_taken ? intent.commands : input.commands).push_back(std::move(command));
    }
    return intent;
}

void write_intent(ByteWriter& out, const Intent& intent) {
    out.number((intent.actions.size() * 2) + (intent.commands.empty() ? 0 : 1));
    for (const ActionState& state : intent.actions) {
        const auto usual = static_cast<std::size_t>(std::ranges::find(usual_values, state.value) -
                                                    usual_values.begin());
        out.number(state.action);
        out.number((usual << 2U) | (state.bounced ? 2U : 0U) | (state.down ? 1U : 0U));
        if (usual == usual_values.size()) {
            out.value(state.value);
        }
    }
    if (!intent.commands.empty()) {
        out.number(intent.commands.size());
    }
    for (const InputCommand& command : intent.commands) {
        out.text(command.name);
        out.block(command.data);
    }
}

Intent read_intent(ByteReader& whole, const IntentRules& rules) {
    const Bytes room = whole.rest().first(std::min(whole.rest().size(), max_intent_size));
    ByteReader in(room);
    Intent intent;
    const std::uint32_t head = in.below((rules.action_count + 1) * 2);
    for (std::uint32_t count = head / 2; count > 0; --count) {
        const ActionState state = read_action(in, rules);
        ByteReader::require(intent.actions.empty() || intent.actions.back().action < state.action,
                            "its actions are out of order");
        intent.actions.push_back(state);
    }
    for (std::uint32_t count = head % 2 == 1 ? in.count() : 0; count > 0; --count) {
        InputCommand command{.name = std::string(in.text())};
        check_name(command.name, "a command's name");
        ByteReader::require(rules.allows(command), "it has a command of the engine's");
        const Bytes data = in.block();
        command.data.assign(data.begin(), data.end());
        intent.commands.push_back(std::move(command));
    }
    whole.raw(room.size() - in.rest().size());
    return intent;
}

void IntentRun::forget_before(std::uint64_t tick) {
    for (; first < tick && !intents.empty(); ++first) {
        intents.pop_front();
    }
}

// Each intent is followed by the number of times that it repeats.
void IntentRun::write(ByteWriter& out, std::uint64_t from, std::size_t budget) const {
    std::vector<std::byte> bytes;
    ByteWriter body(bytes);
    std::uint64_t tick = std::clamp(from, first, end());
    out.number(tick);
    while (tick < end() && bytes.size() < budget) {
        const Intent& intent = at(tick);
        const std::uint64_t start = tick;
        while (tick < end() && at(tick) == intent) {
            ++tick;
        }
        write_intent(body, intent);
        body.number(tick - start - 1);
    }
    out.raw(bytes);
}

void IntentRun::read(ByteReader& in, const IntentRules& rules, std::uint64_t limit) {
    std::uint64_t tick = in.number();
    while (!in.rest().empty() && tick <= end()) {
        const Intent intent = read_intent(in, rules);
        tick += std::uint64_t{in.below(UINT16_MAX)} + 1;
        while (end() < std::min(tick, limit)) {
            intents.push_back(intent);
        }
    }
}

InputCommand player_command(bool joined, std::string_view name) {
    InputCommand command{.name = std::string(player_command_name)};
    ByteWriter out(command.data);
    out.flag(joined);
    out.raw(std::as_bytes(std::span(name)));
    return command;
}

void send_player_events(World& world, const Input& input, std::int32_t player_count) {
    for (std::int32_t player = 0; player < player_count; ++player) {
        for (const InputCommand& command : input.commands(player)) {
            if (command.name == player_command_name && !command.data.empty()) {
                const std::string_view text = as_text(command.data);
                world.send(PlayerEvent{player, text[0] != 0,
                                       world.values().string(valid_utf8(text.substr(1)))});
            }
        }
    }
}

} // namespace karat::net

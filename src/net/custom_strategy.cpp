#include "net/custom_strategy.hpp"

namespace karat::net {

void CustomStrategy::receive(std::int32_t /*player*/, Topic /*topic*/, ByteReader& /*in*/) {
    fail(ErrorCode::BadFormat, "a custom match has no such message");
}

void CustomStrategy::run_ticks(std::int32_t due) {
    // Held here too, since it may replace itself.
    const std::shared_ptr<NetStrategy> strategy = *own_;
    if (!strategy || !*strategy) {
        fail(ErrorCode::InvalidState, "the match is a custom one, and the game has no strategy",
             "call set_strategy before it starts");
    }
    (*strategy)(due);
}

std::vector<std::byte> CustomStrategy::take_input() {
    std::vector<std::byte> bytes;
    ByteWriter out(bytes);
    write_intent(out, last_taken_.held());
    last_taken_ = match_.take_local_intent();
    write_intent(out, last_taken_);
    return bytes;
}

void CustomStrategy::give_input(std::int32_t player, Bytes input) {
    if (!roster_.contains(player)) {
        fail(ErrorCode::InvalidArgument, fmt::format("the match has no player {}", player));
    }
    ByteReader in(input);
    const IntentRules rules = match_.rules_for(player);
    steps_[static_cast<std::size_t>(player)] = {read_intent(in, rules), read_intent(in, rules)};
}

void CustomStrategy::run_tick(bool is_resimulation) {
    for (const auto& [player, name] : roster_) {
        const auto index = static_cast<std::size_t>(player);
        Step& step = steps_[index];
        step.now.apply(step.before, input_[index]);
        step = {step.now, step.now.held()};
        if (match_.world.tick() == first_tick_) {
            input_[index].commands.push_back(player_command(true, name));
        }
    }
    match_.loop.run_tick({input_, is_resimulation, true});
    ++(is_resimulation ? match_.stats.resimulated_ticks : match_.stats.ticks);
}

} // namespace karat::net

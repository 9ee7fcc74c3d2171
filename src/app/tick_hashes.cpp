#include "app/tick_hashes.hpp"

#include "input/input_driver.hpp"
#include "input/recorder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace karat {

TickHashes::TickHashes(const World& world, InputDriver& input, const ScriptHeader& run,
                       bool enabled)
    : world_(&world), input_(&input), enabled_(enabled) {
    // The game has warned of each of these differences already.
    if (const Script* script = input.script()) {
        const ScriptHeader& recorded = script->header;
        checks_ = enabled && recorded.seed == run.seed && recorded.tick_rate == run.tick_rate &&
                  recorded.simulation == run.simulation;
    }
}

bool TickHashes::after_tick(std::uint64_t tick, bool is_from_recording) {
    std::optional<std::uint64_t> hash;
    if (Recorder* recorder = input_->recorder();
        enabled_ && recorder != nullptr && tick < recorder->next_tick() &&
        (world_->entity_count() <= most_entities_for_trail ||
         (tick + 1) % ticks_between_hashes == 0)) {
        recorder->set_hash(tick, hash.emplace(world_->hash()));
    }

    const Script* script = input_->script();
    if (!checks_ || !is_from_recording || script == nullptr) {
        return false;
    }
    const auto expected = std::ranges::lower_bound(script->hashes, tick, {}, &ScriptHash::tick);
    if (expected == script->hashes.end() || expected->tick != tick) {
        return false;
    }
    if (((hash ? *hash : world_->hash()) & expected->known_bits) == expected->hash) {
        first_unchecked_ = tick + 1;
        return false;
    }
    checks_ = false;
    differing_tick = tick;
    difference = {.code = ErrorCode::InvalidState,
                  .message = first_unchecked_ == tick
                                 ? fmt::format("the replay first differs at tick {}", tick)
                                 : fmt::format("the replay first differs in ticks {} to {}",
                                               first_unchecked_, tick),
                  .hint = "if the game has not changed since, karat run --twice names the cause; "
                          "if it has, KARAT_HASHES=0 plays the input unchecked",
                  .file = script->path};
    return true;
}

} // namespace karat

#include "debug/time_machine.hpp"

#include "core/fail.hpp"
#include "debug/differences.hpp"
#include "ecs/world_impl.hpp"

#include <fmt/ranges.h>

#include <ranges>

namespace karat::debug {

void TimeMachine::start() {
    if (timeline_ || budget_ == 0 || is_suspended_) {
        return;
    }
    // The first keyframe waits for the next tick, since set-up may still be running.
    timeline_.emplace(tick(), parts_.input.held());
    restores_ = parts_.world.impl().restore_count;
    reloads_ = parts_.loop.reload_count();
}

void TimeMachine::set_suspended(bool suspended) {
    is_suspended_ = suspended;
    if (suspended) {
        take_over();
        timeline_.reset();
        marks_.clear();
    }
}

std::size_t TimeMachine::Mark::bytes() const {
    return sizeof(Mark) + snapshot.size() + (recorder ? recorder->memory_size() : 0);
}

std::size_t TimeMachine::bytes_beside_timeline() const {
    const Recorder* recorder = parts_.input.recorder();
    std::size_t bytes = recorder != nullptr && !recorder->has_file() ? recorder->memory_size() : 0;
    for (const auto& [name, mark] : marks_) {
        bytes += mark.bytes();
    }
    return bytes;
}

DebugHistory TimeMachine::history() const {
    if (!timeline_) {
        return {false, tick(), tick(), tick(), 0, budget_};
    }
    return {true,
            tick(),
            std::min(timeline_->first_tick(), tick()),
            timeline_->last_tick(),
            timeline_->bytes() + bytes_beside_timeline(),
            budget_};
}

bool TimeMachine::is_rewound() const {
    return timeline_ && tick() < timeline_->last_tick();
}

std::uint64_t TimeMachine::layout_signature() const {
    const World::Impl& state = parts_.world.impl();
    std::uint64_t signature = state.parts.size();
    for (const auto& type : state.store.types.all()) {
        signature += type->info.def.presentation ? 0 : type->info.layout_version;
    }
    return signature;
}

void TimeMachine::add_keyframe(bool is_jump, std::optional<std::uint64_t> hash_before) {
    if (!timeline_ || is_visiting_) {
        return;
    }
    Keyframe keyframe{.tick = tick(),
                      .hash = parts_.world.hash(),
                      .is_jump = is_jump,
                      .hash_before = hash_before};
    parts_.world.save(keyframe.snapshot);
    timeline_->add_keyframe(std::move(keyframe));
    layouts_ = layout_signature();
    keep_to_budget();
}

void TimeMachine::keep_to_budget() {
    if (timeline_ &&
        !timeline_->fit(budget_ - std::min(budget_, bytes_beside_timeline()), tick()) &&
        !is_rewound()) {
        parts_.log.warning(fmt::format("the world does not fit in the {} MB of the debugger's "
                                       "history, so none is kept; KARAT_HISTORY sets that size",
                                       budget_ >> 20U));
        timeline_.reset();
        marks_.clear();
        budget_ = 0;
    }
    // A recording cannot lose its start, so after some hours it has to go.
    if (const Recorder* recorder = parts_.input.recorder();
        recorder != nullptr && !recorder->has_file() && recorder->memory_size() > budget_ / 4) {
        parts_.input.finish();
    }
}

void TimeMachine::leave_path(std::uint64_t first_mark) {
    for (auto& [name, mark] : marks_) {
        if (mark.tick >= first_mark) {
            mark.left_at = std::min(mark.left_at.value_or(tick()), tick());
        }
    }
    if (Recorder* recorder = parts_.input.recorder(); recorder != nullptr && timeline_) {
        timeline_->read_input(tick(), kept_);
        recorder->cut(tick(), kept_.players);
    }
}

void TimeMachine::diverge(bool is_jump, std::optional<std::uint64_t> hash_before) {
    leave_path(tick());
    // Whatever asked for a later load may not happen now.
    if (const auto load = timeline_ ? timeline_->next_load(tick() + 1) : std::nullopt) {
        end_input_at(*load - 1, {});
    }
    add_keyframe(is_jump, hash_before);
}

void TimeMachine::end_input_at(std::uint64_t end, std::vector<ScriptEvent> on_the_way) {
    timeline_->cut(end);
    finished_ticks_ = std::min(finished_ticks_, end);
    HeldInput held;
    timeline_->read_input(end, held);
    parts_.input.take_over(end, held);
    parts_.input.schedule(std::move(on_the_way));
    parts_.input.set_rewound(is_rewound());
}

void TimeMachine::start_over(const HeldInput& held) {
    timeline_.emplace(tick(), held);
    finished_ticks_ = tick();
    for (auto& [name, mark] : marks_) {
        mark.left_at = 0;
    }
}

void TimeMachine::notice_changes() {
    if (!timeline_ || is_visiting_) {
        return;
    }
    const std::uint64_t restores = parts_.world.impl().restore_count;
    const std::uint64_t reloads = parts_.loop.reload_count();
    const bool restored = std::exchange(restores_, restores) != restores;
    const bool reloaded = std::exchange(reloads_, reloads) != reloads;
    const bool changed = std::exchange(has_outside_change_, false) || restored;
    if (timeline_->keyframe_by(tick()) == nullptr) {
        add_keyframe(false);
    } else if (layouts_ != layout_signature()) {
        // No earlier snapshot can be restored.
        take_over();
        start_over(parts_.input.held());
        marks_.clear();
        add_keyframe(true);
    } else if (reloaded) {
        // Ticks that come here again under the new code must not be given the old code's world.
        const Keyframe* here = timeline_->keyframe_at(tick());
        diverge(here != nullptr && here->is_jump,
                here != nullptr ? here->hash_before : std::nullopt);
        if (timeline_) {
            timeline_->outdate_keyframes();
        }
    } else if (changed) {
        diverge(true);
    }
}

const TickInput* TimeMachine::before_tick() {
    notice_changes();
    if (timeline_ && timeline_->wants_keyframe(tick())) {
        add_keyframe(false);
    }
    if (!is_rewound()) {
        return nullptr;
    }
    timeline_->read_input(tick() + 1, kept_);
    // An edit has cut the recording here.
    if (Recorder* recorder = parts_.input.recorder();
        recorder != nullptr && recorder->next_tick() == tick()) {
        recorder->add_tick(tick(), kept_.players);
    }
    return &kept_.players;
}

void TimeMachine::keep_input() {
    if (timeline_) {
        timeline_->add_input(parts_.input.held());
    }
}

void TimeMachine::expect_load() {
    if (is_rewound() && !timeline_->loads_at(tick() + 1)) {
        take_over();
    }
}

bool TimeMachine::arrive_at(const Keyframe& keyframe) {
    const std::optional<std::uint64_t> expected =
        keyframe.is_jump ? keyframe.hash_before : keyframe.hash;
    const bool is_checked = expected && (!keyframe.is_jump || keyframe.is_outdated);
    if (!is_checked || expected == parts_.world.hash()) {
        if (keyframe.is_jump) {
            parts_.world.restore(keyframe.snapshot);
        }
        return true;
    }
    const bool has_reason = keyframe.is_outdated;
    if (!has_reason) {
        warn_of_difference(keyframe);
    }
    diverge(false);
    return has_reason;
}

bool TimeMachine::after_tick() {
    if (!timeline_ || is_visiting_) {
        return true;
    }
    finished_ticks_ = std::max(finished_ticks_, tick());
    const Keyframe* keyframe = timeline_->keyframe_at(tick());
    const bool repeated = keyframe == nullptr || arrive_at(*keyframe);
    // A load is in the tick's input, and so comes again by itself.
    restores_ = parts_.world.impl().restore_count;
    keep_to_budget();
    return repeated;
}

void TimeMachine::warn_of_difference(const Keyframe& keyframe) {
    constexpr std::size_t most_named = 3;
    Snapshot now;
    parts_.world.save(now);
    const std::vector<Difference> found =
        compare_snapshots(parts_.inspector, keyframe.snapshot, now);
    parts_.log.warning(fmt::format(
        "with the same input, the game has come to tick {} in another state than before: {}. {}",
        tick(),
        fmt::join(found | std::views::take(most_named) | std::views::transform(difference_text),
                  "; "),
        "Look for a tick that reads a variable of your own, or frame code that changes the world"));
}

void TimeMachine::undo_failed_tick() {
    if (!timeline_) {
        return;
    }
    restores_ = parts_.world.impl().restore_count;
    // Hot reload has taken it back already.
    if (!parts_.loop.awaits_reload() && timeline_->keyframe_by(tick() - 1) != nullptr) {
        simulate_to(tick() - 1);
    }
}

void TimeMachine::restore(const Snapshot& snapshot, std::uint64_t tick) {
    parts_.world.restore(snapshot);
    parts_.loop.set_tick(tick);
    restores_ = parts_.world.impl().restore_count;
    parts_.input.set_rewound(is_rewound());
}

void TimeMachine::simulate_to(std::uint64_t target) {
    const Keyframe& start = *timeline_->keyframe_by(target);
    const std::uint64_t first = start.tick;
    restore(start.snapshot, first);
    for (std::uint64_t number = first; number < target; ++number) {
        try {
            parts_.loop.resimulate_tick();
        } catch (...) {
            simulate_to(number);
            throw;
        }
    }
    if (target > first) {
        // After a restore, frame systems do not hear the events of all those ticks.
        Snapshot now;
        parts_.world.save(now);
        restore(now, target);
    }
}

void TimeMachine::require_tick(std::uint64_t tick) const {
    const DebugHistory kept = history();
    if (!kept.kept) {
        fail(ErrorCode::InvalidState, "the debugger keeps no history",
             budget_ == 0 ? "give it memory with KARAT_HISTORY" : "call keep_history first");
    }
    if (tick < kept.first_tick || tick > kept.last_tick) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("tick {} is not in the history, which is from {} to {}", tick,
                         kept.first_tick, kept.last_tick));
    }
}

void TimeMachine::go_to(std::uint64_t target) {
    notice_changes();
    // So that the present can be compared with what playing forward makes of it.
    if (timeline_ && !is_rewound() && timeline_->keyframe_at(tick()) == nullptr) {
        add_keyframe(false);
    }
    require_tick(target);
    simulate_to(target);
}

void TimeMachine::take_over() {
    if (is_rewound()) {
        leave_path(tick() + 1);
        end_input_at(tick(), timeline_->on_the_way(tick()));
    } else if (parts_.input.replaying()) {
        parts_.input.take_over(tick(), parts_.input.held());
    }
}

void TimeMachine::schedule(std::vector<ScriptEvent> events) {
    if (timeline_) {
        timeline_->add_scheduled(tick(), events);
    }
    parts_.input.schedule(std::move(events));
}

void TimeMachine::visit(const std::function<void()>& look) {
    notice_changes();
    Snapshot present;
    parts_.world.save(present);
    const auto come_back = [&, here = tick(), put_loop_back = parts_.loop.bookmark()] {
        is_visiting_ = false;
        restore(present, here);
        put_loop_back();
    };
    is_visiting_ = true;
    try {
        look();
    } catch (...) {
        come_back();
        throw;
    }
    come_back();
}

Snapshot TimeMachine::state_at(std::uint64_t target) {
    Snapshot state;
    visit([&] {
        if (target != tick()) {
            require_tick(target);
            simulate_to(target);
        }
        parts_.world.save(state);
    });
    return state;
}

void TimeMachine::before_edit() {
    notice_changes();
    const Keyframe* here = timeline_ ? timeline_->keyframe_at(tick()) : nullptr;
    hash_before_edit_ = here != nullptr && here->is_jump ? here->hash_before : parts_.world.hash();
}

void TimeMachine::after_edit(ScriptEdit edit) {
    // To KARAT_CHECK_REWIND it is as a restore: the ticks before no longer lead here.
    restores_ = ++parts_.world.impl().restore_count;
    diverge(true, hash_before_edit_);
    if (Recorder* recorder = parts_.input.recorder()) {
        recorder->add_edit(std::move(edit));
    }
}

void TimeMachine::add_mark(const std::string& name) {
    notice_changes();
    require_tick(tick());
    Mark mark{.tick = tick(),
              .hash = parts_.world.hash(),
              .on_the_way =
                  is_rewound() ? timeline_->on_the_way(tick()) : parts_.input.on_the_way()};
    parts_.world.save(mark.snapshot);
    timeline_->read_input(tick(), mark.held);
    if (const Recorder* recorder = parts_.input.recorder()) {
        mark.recorder.emplace(*recorder).cut(tick(), mark.held.players);
    }
    const auto replaced = marks_.find(name);
    const std::size_t freed = replaced != marks_.end() ? replaced->second.bytes() : 0;
    if (bytes_beside_timeline() - freed + mark.bytes() > budget_ / 2) {
        fail(ErrorCode::LimitExceeded, "named snapshots may take half of the history's memory",
             "use an earlier name again, or raise KARAT_HISTORY");
    }
    marks_.insert_or_assign(name, std::move(mark));
    keep_to_budget();
}

TimeMachine::Mark& TimeMachine::mark(std::string_view name) {
    notice_changes();
    const auto found = marks_.find(name);
    if (found == marks_.end() || !timeline_) {
        fail(ErrorCode::NotFound, fmt::format("there is no snapshot named '{}'", name),
             marks_.empty()
                 ? ""
                 : fmt::format("there are {}", fmt::join(std::views::keys(marks_), ", ")));
    }
    return found->second;
}

const Snapshot& TimeMachine::state_of_mark(std::string_view name) {
    return mark(name).snapshot;
}

void TimeMachine::go_to_mark(std::string_view name) {
    Mark& wanted = mark(name);
    const bool leads_there = wanted.left_at.value_or(wanted.tick) == wanted.tick &&
                             wanted.tick >= timeline_->first_tick() &&
                             wanted.tick <= timeline_->last_tick();
    if (leads_there && !wanted.left_at) {
        go_to(wanted.tick);
        // It may have lost its budget on the way, and the mark with it.
        if (!timeline_ || parts_.world.hash() == wanted.hash) {
            return;
        }
    }
    restore(wanted.snapshot, wanted.tick);
    if (!leads_there) {
        start_over(wanted.held);
        end_input_at(wanted.tick, wanted.on_the_way);
        timeline_->add_scheduled(wanted.tick - std::min<std::uint64_t>(wanted.tick, 1),
                                 wanted.on_the_way);
    }
    leave_path(tick());
    wanted.left_at.reset();
    if (Recorder* recorder = parts_.input.recorder(); recorder != nullptr && wanted.recorder) {
        *recorder = *wanted.recorder;
    }
    add_keyframe(true);
}

std::vector<std::pair<std::string, std::uint64_t>> TimeMachine::marks() const {
    std::vector<std::pair<std::string, std::uint64_t>> list;
    list.reserve(marks_.size());
    for (const auto& [name, mark] : marks_) {
        list.emplace_back(name, mark.tick);
    }
    return list;
}

} // namespace karat::debug

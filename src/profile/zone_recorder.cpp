#include "profile/zone_recorder.hpp"

#include "ecs/world_impl.hpp"
#include "profile/trace_file.hpp"

#include <algorithm>
#include <utility>

namespace karat::profile {

std::size_t ZoneRecorder::this_thread() {
    const std::thread::id id = std::this_thread::get_id();
    const auto index =
        static_cast<std::size_t>(std::ranges::find(threads_, id, &Thread::id) - threads_.begin());
    if (index == threads_.size()) {
        threads_.push_back({id});
        threads_.back().open.reserve(max_depth);
    }
    return index;
}

void ZoneRecorder::open_zone(std::string_view name, ZoneKind kind) {
    const std::scoped_lock lock(mutex_);
    Thread& thread = threads_[this_thread()];
    if (kind == ZoneKind::Game && thread.open.size() >= max_depth) {
        ++thread.too_deep;
        return;
    }
    // Only a system may look at the world: the game's own zone may be in a background job.
    const bool is_system = kind == ZoneKind::System;
    const bool is_replay = open_replays_ > 0 || (kind != ZoneKind::Game && !in_frame_) ||
                           (is_system && world_->resimulating);
    OpenZone& zone = thread.open.emplace_back(OpenZone{&table_.find(name, kind), is_replay});
    open_replays_ += is_replay && kind != ZoneKind::Game ? 1 : 0;
    has_replayed_ |= is_replay;
    has_ticked_ |= is_system && !is_replay && world_->in_tick;
    if (tracy) {
        zone.in_tracy = tracy->begin_zone(*zone.record);
    }
    zone.start = Clock::now();
}

ZoneKind ZoneRecorder::close_latest(std::size_t thread, Clock::time_point now) {
    std::vector<OpenZone>& open = threads_[thread].open;
    const OpenZone zone = open.back();
    open.pop_back();
    threads_[thread].too_deep = 0;
    if (zone.is_replay) {
        open_replays_ -= zone.record->kind != ZoneKind::Game ? 1 : 0;
    } else {
        ++zone.record->calls;
        // A zone inside one of its own name is in that one's time already.
        if (std::ranges::count(open, zone.record, &OpenZone::record) == 0) {
            zone.record->time += now - zone.start;
        }
    }
    if (tracy) {
        tracy->end_zone(zone.in_tracy);
    }
    if (trace_ != nullptr) {
        trace_->add_zone(*zone.record, thread, zone.start, now);
    }
    return zone.record->kind;
}

void ZoneRecorder::close_zone() noexcept {
    const Clock::time_point now = Clock::now();
    const std::scoped_lock lock(mutex_);
    const std::size_t thread = this_thread();
    while (!threads_[thread].open.empty() && close_latest(thread, now) == ZoneKind::Game) {
    }
}

void ZoneRecorder::close_game_zone() {
    const Clock::time_point now = Clock::now();
    const std::scoped_lock lock(mutex_);
    const std::size_t index = this_thread();
    Thread& thread = threads_[index];
    if (thread.too_deep > 0) {
        --thread.too_deep;
    } else if (!thread.open.empty() && thread.open.back().record->kind == ZoneKind::Game) {
        close_latest(index, now);
    }
}

void ZoneRecorder::start_over() {
    const std::scoped_lock lock(mutex_);
    table_.forget_times();
    for (Thread& thread : threads_) {
        thread.open.clear();
        thread.too_deep = 0;
    }
    open_replays_ = 0;
}

bool ZoneRecorder::begin_frame() {
    const std::scoped_lock lock(mutex_);
    // A game may be made on one thread, and run on another.
    if (const std::size_t thread = this_thread(); thread != 0) {
        std::swap(threads_[0], threads_[thread]);
    }
    if (std::exchange(in_frame_, true)) {
        table_.drop_frame();
    }
    has_ticked_ = false;
    return has_replayed_;
}

void ZoneRecorder::end_frame(bool is_paused) {
    const Clock::time_point now = Clock::now();
    const std::scoped_lock lock(mutex_);
    while (!threads_[0].open.empty()) {
        close_latest(0, now);
    }
    table_.end_frame(is_paused);
    in_frame_ = false;
    has_replayed_ = false;
}

std::vector<ZoneTime> ZoneRecorder::times() const {
    const std::scoped_lock lock(mutex_);
    return table_.times();
}

void ZoneRecorder::set_trace(TraceFile* trace) {
    const std::scoped_lock lock(mutex_);
    trace_ = trace;
}

} // namespace karat::profile

#include "debug_draw/shape_store.hpp"

#include "core/hash.hpp"
#include "ecs/world_impl.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace karat::debug_draw {

namespace {

constexpr std::size_t most_shapes = 100'000;

/// At least 1.
std::uint64_t ticks_for(float seconds, double tick_rate) {
    // The float that is nearest to a whole number of ticks may be just above it.
    constexpr double slack = 1 - 1e-6;
    constexpr double for_ever = 1e18;
    return static_cast<std::uint64_t>(
        std::clamp(std::ceil(seconds * tick_rate * slack), 1.0, for_ever));
}

std::uint64_t hash_of(const Shape& shape, std::string_view text) {
    return hash_bytes(std::as_bytes(std::span(&shape.figure, 1)), hash_text(text) + shape.ticks);
}

} // namespace

ShapeStore::ShapeStore(World& world, double tick_rate, Log& log)
    : world_(&world), tick_rate_(tick_rate), log_(&log) {
    add_state_part();
}

void ShapeStore::add_state_part() {
    const auto save = [this](std::vector<std::byte>& bytes) {
        const std::scoped_lock lock(mutex_);
        expire_tick_shapes();
        from_ticks_.save(bytes);
    };
    const auto restore = [this](std::span<const std::byte> bytes) {
        const std::scoped_lock lock(mutex_);
        from_ticks_.restore(bytes);
        expired_at_.reset();
    };
    world_->add_state_part({.name = "debug drawing",
                            .save = save,
                            .restore = restore,
                            .hash = [] { return std::uint64_t{0}; },
                            // A saved game has no shapes.
                            .read_portable = [restore](auto /*bytes*/) { restore({}); }});
}

void ShapeStore::expire_tick_shapes() {
    const World::Impl& world = world_->impl();
    const std::uint64_t now = world.tick + (world.in_tick ? 1 : 0);
    if (std::exchange(expired_at_, now) != now) {
        from_ticks_.keep_shown(now);
    }
}

bool ShapeStore::is_repeat(const Shape& shape, std::string_view text) {
    if (std::exchange(recent_is_stale_, false)) {
        recent_.clear();
        from_frames_.each([&](const Shape& earlier, std::string_view earlier_text) {
            if (earlier.first_tick == tick_) {
                recent_.push_back(hash_of(earlier, earlier_text));
            }
        });
        std::ranges::sort(recent_);
    }
    return std::ranges::binary_search(recent_, hash_of(shape, text));
}

void ShapeStore::add(const Figure& figure, std::string_view text, float seconds) {
    const std::scoped_lock lock(mutex_);
    const World::Impl& world = world_->impl();
    const Shape shape{.figure = figure,
                      .first_tick = world.in_tick ? world.tick + 1 : tick_,
                      .ticks = ticks_for(seconds, tick_rate_)};
    ShapeList* list = &for_one_frame_;
    if (world.in_tick) {
        list = &from_ticks_;
    } else if (seconds > 0) {
        // No game time passes while the game is paused, so copies would pile up.
        if (is_repeat(shape, text)) {
            return;
        }
        list = &from_frames_;
    }
    expire_tick_shapes();
    const std::size_t kept = from_ticks_.weight() + from_frames_.weight() + for_one_frame_.weight();
    if (kept + weight_of(figure, text.size()) > most_shapes) {
        has_dropped_ = true;
    } else {
        list->add(shape, text);
    }
}

void ShapeStore::clear() {
    const std::scoped_lock lock(mutex_);
    const World::Impl& world = world_->impl();
    from_ticks_.clear();
    if (!world.in_tick) {
        oldest_tick_ = world.tick + 1;
    }
    // Frames have drawn since the tick first ran.
    if (!world.resimulating) {
        from_frames_.clear();
        for_one_frame_.clear();
        recent_is_stale_ = true;
    }
}

void ShapeStore::set_tick(std::uint64_t tick) {
    const std::scoped_lock lock(mutex_);
    tick_ = tick;
    recent_is_stale_ = true;
}

void ShapeStore::end_frame(ShapeList& shown) {
    std::unique_lock lock(mutex_);
    // Only now is it known that the game stays here. The debugger may visit a tick and come back.
    const std::uint64_t now = world_->impl().tick;
    if (now + 1 < oldest_tick_) {
        oldest_tick_ = 0;
    }
    from_ticks_.keep_shown(now, oldest_tick_);
    from_frames_.keep_shown(tick_);

    shown.clear();
    shown.append(from_ticks_);
    shown.append(from_frames_);
    shown.append(for_one_frame_);
    for_one_frame_.clear();
    recent_is_stale_ = true;

    if (has_dropped_ && !std::exchange(has_warned_, true)) {
        // The log's listener may draw.
        lock.unlock();
        log_->warning(fmt::format("debug drawing keeps at most {} shapes, and leaves out the rest. "
                                  "Draw fewer, or give them fewer seconds",
                                  most_shapes));
    }
}

} // namespace karat::debug_draw

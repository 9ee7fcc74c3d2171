// Times the zones of every thread, for the table, a trace and Tracy.
#pragma once

#include "core/zones.hpp"
#include "profile/tracy_client.hpp"
#include "profile/zone_table.hpp"

#include <karat/world.hpp>

#include <mutex>
#include <optional>
#include <thread>

namespace karat::profile {

class TraceFile;

/// Only the zones' own functions are for any thread.
class ZoneRecorder final : public ZoneSink {
public:
    static constexpr std::size_t max_depth = 64;

    explicit ZoneRecorder(const World::Impl& world) : world_(&world) {}

    void open_zone(std::string_view name, ZoneKind kind) override;
    /// Also closes those that the game has left open inside it.
    void close_zone() noexcept override;
    /// Does nothing unless this thread's latest zone is one of the game's own.
    void close_game_zone();

    /// Forgets all times and open zones.
    void start_over();
    /// Drops the times of a frame that never ended. Returns whether ticks were replayed since.
    bool begin_frame();
    /// Whether the frame has run a tick that was not a replay.
    [[nodiscard]] bool has_ticked() const { return has_ticked_; }
    void end_frame(bool is_paused);
    [[nodiscard]] std::vector<ZoneTime> times() const;

    /// Null for none. When this returns, no thread is using the one before.
    void set_trace(TraceFile* trace);

    /// Set before any zone opens.
    std::optional<TracyClient> tracy;

private:
    struct OpenZone {
        ZoneRecord* record = nullptr;
        /// Whether it is part of a replay, which a trace shows and the table does not.
        bool is_replay = false;
        TracyClient::Context in_tracy;
        Clock::time_point start;
    };
    struct Thread {
        std::thread::id id;
        std::vector<OpenZone> open;
        /// The game's zones that were too deep to be timed.
        std::size_t too_deep = 0;
    };

    /// An index of `threads_`.
    std::size_t this_thread();
    /// Closes a thread's latest zone, and returns its kind.
    ZoneKind close_latest(std::size_t thread, Clock::time_point now);

    const World::Impl* world_;
    mutable std::mutex mutex_;
    ZoneTable table_;
    /// The first runs the game.
    std::vector<Thread> threads_{{std::this_thread::get_id()}};
    TraceFile* trace_ = nullptr;
    /// Not the game's own zones, one of which a job could leave open for good.
    std::size_t open_replays_ = 0;
    bool in_frame_ = false;
    bool has_ticked_ = false;
    bool has_replayed_ = false;
};

} // namespace karat::profile

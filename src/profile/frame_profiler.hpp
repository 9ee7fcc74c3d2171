// The profiler, with what the loop tells it.
#pragma once

#include "profile/zone_recorder.hpp"

#include <karat/profiler.hpp>

#include <atomic>
#include <functional>
#include <map>
#include <memory>

namespace karat {

class Renderer;

class FrameProfiler final : public Profiler {
public:
    struct Parts {
        World& world;
        Renderer& renderer;
        std::function<std::vector<MemoryUse>()> count_memory;
        /// Whether the debugger or an error has stopped the game's clock.
        std::function<bool()> is_stopped;
    };

    explicit FrameProfiler(Parts parts);
    ~FrameProfiler() override;

    /// Before the first frame. Throws if Tracy's library cannot be loaded.
    void start_tracy();

    void begin_frame();
    /// `is_paused` says that the debugger let no tick run in it.
    void end_frame(bool is_paused);

    void set_enabled(bool enabled) override;
    [[nodiscard]] bool enabled() const override;
    [[nodiscard]] std::vector<FrameTime> frames() const override;
    [[nodiscard]] std::vector<ZoneTime> zones() const override { return recorder_.times(); }
    [[nodiscard]] std::vector<MemoryUse> memory() const override;
    [[nodiscard]] std::uint64_t process_memory() const override;
    void begin_zone(std::string_view name) override;
    void end_zone() override;
    void start_trace(std::string_view path) override;
    void stop_trace() override;

private:
    static constexpr std::size_t kept_frames = 240;

    void set_timing(bool is_timing);
    void send_counters(profile::Clock::time_point now);
    void trace_memory(profile::Clock::time_point now);

    Parts parts_;
    profile::ZoneRecorder recorder_;
    std::unique_ptr<profile::TraceFile> trace_;
    std::uint64_t traced_frames_ = 0;
    std::map<std::string, std::uint64_t> traced_memory_;
    bool is_wanted_ = false;
    /// It follows `enabled` between frames, so that none is timed in part.
    std::atomic<bool> is_timing_ = false;
    bool in_frame_ = false;

    profile::Clock::time_point frame_start_;
    /// A ring.
    std::array<FrameTime, kept_frames> frames_{};
    std::uint64_t frame_count_ = 0;
};

} // namespace karat

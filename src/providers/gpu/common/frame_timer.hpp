// Keeps track of the frames whose times the GPU has yet to give. A driver adds the queries.
#pragma once

#include <karat/providers/gpu.hpp>

namespace karat::gpu {

/// Two for each pass, and one for the start of the frame.
constexpr std::uint32_t max_timestamps = (2 * max_timed_passes) + 1;

/// Fills in `passes` from the last two timestamps for each, and returns the milliseconds from the
/// first timestamp to the last.
double times_from_stamps(std::span<const std::uint64_t> stamps, double nanoseconds_per_tick,
                         std::span<PassTime> passes);

class FrameTimer {
public:
    FrameTimer() = default;
    FrameTimer(const FrameTimer&) = delete;
    FrameTimer& operator=(const FrameTimer&) = delete;
    virtual ~FrameTimer() = default;

    void set_enabled(bool enabled);
    [[nodiscard]] FrameTimes latest();

protected:
    /// Each slot holds one frame's queries. While all are waiting, frames go untimed.
    static constexpr std::size_t slot_count = 4;

    /// Whether the frame that begins is timed.
    bool open_frame();
    [[nodiscard]] bool is_timing() const { return is_timing_; }
    /// That of the open frame.
    [[nodiscard]] std::size_t slot() const { return closed_ % slot_count; }
    /// The pass's index, if it is timed.
    std::optional<std::uint32_t> add_pass(std::string_view label);
    /// Those of the open frame; 0 if it is not timed.
    [[nodiscard]] std::uint32_t pass_count() const;
    /// For when the frame has been submitted.
    void close_frame();

private:
    /// It never waits.
    virtual bool has_finished(std::size_t slot) = 0;
    /// Fills in the passes' times, and returns the frame's. Nothing if they cannot be trusted.
    virtual std::optional<double> read(std::size_t slot, std::span<PassTime> passes) = 0;

    void collect();

    bool is_enabled_ = false;
    bool is_timing_ = false;
    // Counts of timed frames.
    std::size_t closed_ = 0;
    std::size_t collected_ = 0;
    std::array<std::vector<PassTime>, slot_count> passes_;
    std::vector<PassTime> latest_passes_;
    double latest_milliseconds_ = 0;
};

} // namespace karat::gpu

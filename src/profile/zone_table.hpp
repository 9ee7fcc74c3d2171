// Every zone's name, and its time in each of the latest frames.
#pragma once

#include <karat/profiler.hpp>

#include <array>
#include <chrono>
#include <cstddef>
#include <unordered_map>

namespace karat::profile {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr std::size_t window_frames = 120;

struct ZoneRecord {
    struct Sample {
        float milliseconds = 0;
        std::uint32_t calls = 0;
    };

    std::string name;
    /// As a JSON string, for a trace.
    std::string quoted_name;
    ZoneKind kind = ZoneKind::Engine;

    // Of the frame that has yet to end.
    Clock::duration time{};
    std::uint32_t calls = 0;

    /// A ring.
    std::array<Sample, window_frames> samples{};
    /// How many frames it has had a sample for.
    std::uint64_t sampled = 0;
};

class ZoneTable {
public:
    /// A game that puts a number in each name would otherwise fill the memory.
    static constexpr std::size_t max_game_names = 1024;
    static constexpr std::size_t max_name_bytes = 200;

    /// A record never moves or ends.
    ZoneRecord& find(std::string_view name, ZoneKind kind);

    /// In a paused frame, a zone that did not run keeps its figures.
    void end_frame(bool is_paused);
    void drop_frame();
    void forget_times();

    [[nodiscard]] std::vector<ZoneTime> times() const;

private:
    /// By a hash of the name and kind.
    std::unordered_map<std::uint64_t, ZoneRecord> records_;
    std::size_t game_names_ = 0;
    std::uint64_t running_frames_ = 0;
};

} // namespace karat::profile

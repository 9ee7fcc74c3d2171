// Where a frame's time and the game's memory go, and what draws it.
#pragma once

#include "overlay/workbench.hpp"

namespace karat::overlay {

class PerformancePanel {
public:
    explicit PerformancePanel(Workbench& bench) : bench_(&bench) {}

    void show();

private:
    void follow_gpu();
    void show_figures(std::span<const FrameTime> frames) const;
    void show_cpu() const;
    void show_gpu() const;
    void show_memory();

    Workbench* bench_;
    /// The game's own, smoothed so that they can be read.
    GpuTimes gpu_;
    std::vector<MemoryUse> memory_;
    std::uint64_t process_memory_ = 0;
    int memory_frame_ = 0;
};

} // namespace karat::overlay

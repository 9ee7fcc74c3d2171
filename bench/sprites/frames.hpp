#pragma once

#include "measure.hpp"
#include "sprites/scene.hpp"

#include <numeric>

namespace karat::bench {

/// The CPU time of each frame on this thread, in milliseconds.
template <typename Frame>
std::vector<double> frame_times(Frame frame) {
    std::vector<double> times;
    for (int index = 0; index < warm_up_frames + timed_frames; ++index) {
        const double start = thread_ms();
        frame();
        if (index >= warm_up_frames) {
            times.push_back(thread_ms() - start);
        }
    }
    return times;
}

template <typename Frame>
double median_frame_ms(Frame frame) {
    return median(frame_times(frame));
}

template <typename Frame>
double mean_frame_ms(Frame frame) {
    const std::vector<double> times = frame_times(frame);
    return std::accumulate(times.begin(), times.end(), 0.0) / timed_frames;
}

} // namespace karat::bench

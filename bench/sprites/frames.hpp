#pragma once

#include "measure.hpp"
#include "sprites/scene.hpp"

namespace karat::bench {

/// The median CPU time of a frame on this thread, in milliseconds.
template <typename Frame>
double median_frame_ms(Frame frame) {
    std::vector<double> times;
    for (int index = 0; index < warm_up_frames + timed_frames; ++index) {
        const double start = thread_ms();
        frame();
        if (index >= warm_up_frames) {
            times.push_back(thread_ms() - start);
        }
    }
    return median(std::move(times));
}

} // namespace karat::bench

#include "profile/frame_profiler.hpp"

namespace karat {

void FrameProfiler::begin_frame() {}

void FrameProfiler::end_frame(bool /*is_paused*/) {}

} // namespace karat

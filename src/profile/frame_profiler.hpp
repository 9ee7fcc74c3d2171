// The profiler, with what the loop tells it.
#pragma once

#include <karat/profiler.hpp>

namespace karat {

class FrameProfiler : public Profiler {
public:
    void begin_frame();
    /// `is_paused` says that the debugger let no tick run in it.
    void end_frame(bool is_paused);
};

} // namespace karat

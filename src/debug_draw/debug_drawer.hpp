// Debug drawing, with what the loop tells it. Ticks are counted as the debugger counts them.
#pragma once

#include <karat/debug_draw.hpp>

#include <cstdint>

namespace karat {

class DebugDrawer : public DebugDraw {
public:
    /// Just before the tick with this number, also one that is simulated again.
    void begin_tick(std::uint64_t number);
    /// The debugger has restored the world to when `tick` ticks had run.
    void go_to(std::uint64_t tick);
    /// After the game's own drawing, when `tick` ticks have run. The frame may yet be skipped.
    void draw(std::uint64_t tick, float alpha);
};

} // namespace karat

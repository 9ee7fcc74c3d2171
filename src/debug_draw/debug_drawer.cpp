#include "debug_draw/debug_drawer.hpp"

namespace karat {

void DebugDrawer::begin_tick(std::uint64_t /*number*/) {}

void DebugDrawer::go_to(std::uint64_t /*tick*/) {}

void DebugDrawer::draw(std::uint64_t /*tick*/, float /*alpha*/) {}

} // namespace karat

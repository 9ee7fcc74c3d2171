#include "app/game_impl.hpp"
#include "profile/frame_profiler.hpp"

namespace karat {

std::unique_ptr<FrameProfiler>
Game::Impl::make_profiler(std::function<std::uint64_t()> /*history_bytes*/) {
    return std::make_unique<FrameProfiler>();
}

} // namespace karat

// Tells the profiler where a game's memory is, and obeys its run controls.
#include "app/game_impl.hpp"
#include "particles/particle_system.hpp"
#include "profile/frame_profiler.hpp"
#include "profile/memory_counts.hpp"
#include "scenes/world_set.hpp"
#include "ui/ui_system.hpp"

#include <utility>

namespace karat {

namespace {

/// What the game's own world and each side world have.
struct WorldsMemory {
    void add(const World& world, const PhysicsSystem& its_physics, const MapSystem& maps) {
        tables += profile::world_bytes(world.impl());
        values += world.impl().value_store.memory_size();
        physics += its_physics.memory_size();
        tile_edits += maps.edits.memory_size();
    }

    std::uint64_t tables = 0;
    std::uint64_t values = 0;
    std::uint64_t physics = 0;
    std::uint64_t tile_edits = 0;
};

} // namespace

std::unique_ptr<FrameProfiler>
Game::Impl::make_profiler(std::function<std::uint64_t()> history_bytes) {
    const auto count_memory = [this, history = std::move(history_bytes)] {
        WorldsMemory worlds;
        worlds.add(world, *physics, *maps);
        for (const std::string& name : side_worlds->names()) {
            const SideWorldState& side = side_worlds->get(name);
            worlds.add(side.world, side.physics, side.maps);
        }
        std::vector<MemoryUse> uses{{"world", worlds.tables},
                                    {"values", worlds.values},
                                    {"history", history()},
                                    {"physics", worlds.physics},
                                    {"tile edits", worlds.tile_edits},
                                    {"particles", particles->memory_size()},
                                    {"interface", ui->tree.memory_size()},
                                    {"glyphs", renderer.glyphs.memory_size()},
                                    {"text layouts", renderer.typesetter.memory_size()},
                                    {"texture copies", renderer.textures.size_of_copies()}};
        profile::list_asset_memory(asset_registry, uses);
        profile::list_gpu_memory(renderer.gpu, uses);
        return uses;
    };
    const auto is_stopped = [this] { return hot_reload.paused || dev->debugger().paused(); };
    auto profiler = std::make_unique<FrameProfiler>(
        FrameProfiler::Parts{world, renderer, count_memory, is_stopped});
    if (controls.tracy.value_or(false)) {
        try {
            profiler->start_tracy();
        } catch (const Error& error) {
            engine_log.warning(error.what());
        }
    }
    if (!controls.trace.empty()) {
        profiler->start_trace(controls.trace);
    }
    return profiler;
}

} // namespace karat

#include "profile/memory_counts.hpp"

#include "assets/registry.hpp"
#include "core/memory_size.hpp"
#include "ecs/world_impl.hpp"
#include "render/movable_gpu.hpp"

#include <algorithm>
#include <map>

#ifdef __EMSCRIPTEN__
#include <emscripten/heap.h>
#elif defined(__linux__)
#include <unistd.h>

#include <fstream>
#endif

namespace karat::profile {

namespace {

std::uint64_t table_bytes(const Table& table) {
    std::uint64_t row = sizeof(Entity);
    std::uint64_t rest = sizeof table + capacity_bytes(table.moved.chunks);
    for (const Column& column : table.columns()) {
        row += (column.stride * (column.previous ? 2 : 1)) + (column.added ? sizeof(Stamp) : 0);
        rest += sizeof column + capacity_bytes(column.written.chunks);
    }
    return (row * table.capacity()) + rest;
}

std::uint64_t texel_bytes(gpu::TextureFormat format) {
    switch (format) {
    case gpu::TextureFormat::Depth16:
        return 2;
    case gpu::TextureFormat::Rgba16Float:
        return 8;
    case gpu::TextureFormat::Rgba32Float:
        return 16;
    default:
        return 4;
    }
}

std::uint64_t level_bytes(gpu::TextureFormat format, Size size) {
    if (gpu::is_compressed(format)) {
        return std::uint64_t{gpu::block_size(format)} * gpu::blocks_across(size.width) *
               gpu::blocks_across(size.height);
    }
    return texel_bytes(format) * size.width * size.height;
}

std::uint64_t texture_bytes(const gpu::TextureDef& def) {
    std::uint64_t bytes = 0;
    for (std::int32_t level = 0; level < def.mip_levels; ++level) {
        bytes += level_bytes(def.format, {std::max(def.size.width >> level, 1),
                                          std::max(def.size.height >> level, 1)});
    }
    if (def.multisampled) {
        bytes += gpu::multisample_count * level_bytes(def.format, def.size);
    }
    if (def.depth) {
        constexpr std::uint64_t depth_bytes = 4;
        bytes += depth_bytes * def.size.width * def.size.height *
                 (def.multisampled ? gpu::multisample_count : 1);
    }
    return bytes;
}

} // namespace

std::uint64_t world_bytes(const World::Impl& world) {
    const Store& store = world.store;
    std::uint64_t bytes = capacity_bytes(store.entities.slots, store.entities.vacancies);
    for (const auto& table : store.tables()) {
        bytes += table_bytes(*table);
    }
    for (const auto& type : store.types.all()) {
        bytes += type->info.size + world.singletons[type->index].events.memory_size();
    }
    return bytes;
}

void list_asset_memory(const AssetRegistry& assets, std::vector<MemoryUse>& uses) {
    std::map<std::string_view, std::uint64_t> kinds;
    assets.each_data(
        [&](const AssetEntry& entry) { kinds[entry.kind] += entry.data->memory_size(); });
    for (const auto& [kind, bytes] : kinds) {
        if (bytes > 0) {
            uses.push_back({std::string(kind) + " assets", bytes});
        }
    }
}

void list_gpu_memory(const MovableGpu& gpu, std::vector<MemoryUse>& uses) {
    MemoryUse textures{.name = "textures", .on_gpu = true};
    MemoryUse targets{.name = "render targets", .on_gpu = true};
    MemoryUse buffers{.name = "buffers", .on_gpu = true};
    gpu.each_texture([&](const gpu::TextureDef& def) {
        (def.render_target ? targets : textures).bytes += texture_bytes(def);
    });
    gpu.each_buffer([&](const gpu::BufferDef& def) { buffers.bytes += def.size; });
    uses.insert(uses.end(), {textures, targets, buffers});
}

std::uint64_t resident_bytes() {
#ifdef __EMSCRIPTEN__
    return emscripten_get_heap_size();
#elif defined(__linux__)
    std::uint64_t all_pages = 0;
    std::uint64_t resident_pages = 0;
    std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
    return resident_pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
#else
    return 0;
#endif
}

} // namespace karat::profile

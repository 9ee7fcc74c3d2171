// Counts the memory that its owners do not count themselves, so that a shipped game has no code
// for it.
#pragma once

#include <karat/profiler.hpp>
#include <karat/world.hpp>

namespace karat {
class AssetRegistry;
class MovableGpu;
} // namespace karat

namespace karat::profile {

/// Entities, components, resources and events.
std::uint64_t world_bytes(const World::Impl& world);

/// Appends a row for each kind that holds anything, in order of name.
void list_asset_memory(const AssetRegistry& assets, std::vector<MemoryUse>& uses);
void list_gpu_memory(const MovableGpu& gpu, std::vector<MemoryUse>& uses);

/// Of the whole process. 0 if the system does not say.
std::uint64_t resident_bytes();

} // namespace karat::profile

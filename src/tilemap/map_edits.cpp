#include "tilemap/map_edits.hpp"

#include "core/hash.hpp"
#include "tilemap/map_data.hpp"

#include <bit>

namespace karat::tilemap {

namespace {

template <typename... Numbers>
std::uint64_t hash_numbers(Numbers... numbers) {
    const std::array<std::uint64_t, sizeof...(Numbers)> list{
        static_cast<std::uint64_t>(numbers)...};
    return hash_bytes(std::as_bytes(std::span(list)));
}

std::uint64_t hash_cell(Cell cell, std::uint32_t tile) {
    return tile != unchanged ? hash_numbers(std::bit_cast<std::uint64_t>(cell), tile) : 0;
}

/// 0 if nothing differs from the map's own.
std::uint64_t hash_edit(const MapEdit& edit) {
    enum class Part : std::uint8_t { Tiles, Visible, Tint, DrawLayer, Object };
    std::uint64_t sum = 0;
    for (const auto& [id, layer] : edit.layers) {
        sum += layer.tiles_hash != 0 ? hash_numbers(Part::Tiles, id, layer.tiles_hash) : 0;
        sum += layer.visible ? hash_numbers(Part::Visible, id, *layer.visible) : 0;
        sum += layer.tint ? hash_numbers(Part::Tint, id, std::bit_cast<std::uint32_t>(*layer.tint))
                          : 0;
        sum += layer.draw_layer ? hash_numbers(Part::DrawLayer, id, *layer.draw_layer) : 0;
    }
    for (const auto& [id, visible] : edit.object_visibility) {
        sum += hash_numbers(Part::Object, id, visible);
    }
    return sum;
}

} // namespace

void LayerEdit::set_tile(Cell cell, std::uint32_t tile, std::uint32_t own) {
    const std::uint32_t before = tiles.at(cell);
    const std::uint32_t after = tile == own ? unchanged : tile;
    if (before != after) {
        tiles.set(cell, after);
        tiles_hash += hash_cell(cell, after) - hash_cell(cell, before);
    }
}

LayerTiles MapEdit::tiles_of(const Layer& layer) const {
    const auto found = layers.find(layer.info.id);
    return {&layer.tiles, found != layers.end() ? &found->second.tiles : nullptr};
}

LayerStyle MapEdit::style_of(const Layer& layer) const {
    const MapLayer& own = layer.info;
    const auto found = layers.find(own.id);
    if (found == layers.end()) {
        return {own.visible, own.tint, own.draw_layer};
    }
    const LayerEdit& edit = found->second;
    return {edit.visible.value_or(own.visible), edit.tint.value_or(own.tint),
            edit.draw_layer.value_or(own.draw_layer)};
}

bool MapEdit::shows(const MapObject& object) const {
    const auto found = object_visibility.find(object.id);
    return found != object_visibility.end() ? found->second : object.visible;
}

MapEdits::MapEdits(World& world) : world_(&world) {
    world.add_state_part(
        {.name = "tile maps",
         .hash = [this] { return hash(); },
         .share = [this] { return state_; },
         .adopt =
             [this](const std::shared_ptr<const void>& shared) {
                 // The snapshot still holds it, so a write will copy it first.
                 state_ =
                     std::const_pointer_cast<State>(std::static_pointer_cast<const State>(shared));
             },
         .write_portable = [this](std::vector<std::byte>& bytes) { write_portable(bytes); },
         .read_portable = [this](std::span<const std::byte> bytes) { read_portable(bytes); },
         .shared_size = size_of});
}

const MapEdit& MapEdits::read(Entity entity, Asset map) const {
    const auto found = state_->find({entity.id, map.id});
    return found != state_->end() ? *found->second : none_;
}

MapEdit& MapEdits::write(Entity entity, Asset map) {
    State& state = writable(state_);
    const Key key{entity.id, map.id};
    if (!state.contains(key)) {
        std::erase_if(state,
                      [&](const auto& entry) { return !world_->alive({entry.first.first}); });
    }
    return writable(state[key]);
}

void MapEdits::erase(Entity entity, Asset map) {
    writable(state_).erase({entity.id, map.id});
}

std::size_t MapEdits::size_of(const std::shared_ptr<const void>& state) {
    std::size_t size = 0;
    for (const auto& [key, edit] : *static_cast<const State*>(state.get())) {
        size += sizeof(MapEdit);
        for (const auto& [id, layer] : edit->layers) {
            size += sizeof layer + layer.tiles.memory_size();
        }
    }
    return size;
}

std::uint64_t MapEdits::hash() const {
    std::uint64_t sum = 0;
    for (const auto& [key, edit] : *state_) {
        // The changes of a despawned entity linger until they are next tidied.
        const std::uint64_t changes = world_->alive({key.first}) ? hash_edit(*edit) : 0;
        sum += changes != 0 ? hash_numbers(key.first, key.second, changes) : 0;
    }
    return sum;
}

} // namespace karat::tilemap

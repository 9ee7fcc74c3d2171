// Draws the entities that have a TileMap. It visits only the chunks that a view can see, and keeps
// nothing that a change to a map could make stale.
#pragma once

#include "render/instance_source.hpp"
#include "tilemap/annotations.hpp"
#include "tilemap/map_edits.hpp"

#include <unordered_map>

namespace karat::tilemap {

class MapDrawer final : public InstanceSource {
public:
    MapDrawer(Renderer& renderer, const MapEdits& edits, double tick_seconds);

    void begin_frame(float alpha) override;
    void collect(const View& view, float alpha, std::vector<Instance>& instances,
                 std::vector<Batch>& batches) override;

private:
    /// The entity that is being drawn.
    struct Subject {
        const TileMap& component;
        const MapData& map;
        const MapEdit& edit;
        WorldTransform2D pose;
        double milliseconds;
    };
    struct PlacedTile {
        std::uint64_t order;
        Cell cell;
        std::uint32_t tile;
    };
    struct KnownTile {
        /// The layer's number in `layers_drawn_`.
        std::uint64_t when = 0;
        std::uint32_t tile = 0;
        Patch patch;
    };

    void draw_map(const Subject& subject, ViewOutput& output);
    void draw_tiles(const Subject& subject, const Layer& layer, Painter& painter);
    void draw_objects(const Subject& subject, const Layer& layer, Painter& painter);
    /// What a tile looks like at this moment, from its cell's foot.
    const Patch& patch_of(const Subject& subject, std::uint32_t tile, Color tint);
    void report_unknown(const Subject& subject, std::uint32_t tile);

    Renderer* renderer_;
    const MapEdits* edits_;
    double tick_seconds_;
    ComponentId component_;
    Query query_;
    Annotations annotations_;
    /// The moment that this frame shows, in ticks.
    double ticks_ = 0;
    /// By entity id: the ticks that its animated tiles have missed while it was paused.
    std::unordered_map<std::uint64_t, double> paused_ticks_;
    std::uint64_t layers_drawn_ = 0;
    /// A layer has few kinds of tile, so each is worked out about once.
    std::vector<KnownTile> known_tiles_;
    // Kept between calls for their memory.
    std::vector<LayerStyle> styles_;
    std::vector<PlacedTile> placed_;
};

} // namespace karat::tilemap

// Draws the objects that show no tile: text, and the outlines of shapes.
#pragma once

#include "tilemap/map_data.hpp"
#include "tilemap/painter.hpp"

namespace karat::tilemap {

class Annotations {
public:
    /// How far an outline or a pin can lie outside its object, in the view's pixels.
    static constexpr float reach = 32;

    explicit Annotations(Renderer& renderer) : renderer_(&renderer) {}

    void draw_text(Painter& painter, const PlacedObject& object);
    /// As Tiled's editor shows it.
    void draw_shape(Painter& painter, const MapObject& object, Color color);

private:
    void trace(const Painter& painter, const MapObject& object);
    void fill(Painter& painter, Color color);
    void stroke(Painter& painter, bool is_closed, Vec2 shift, Color color) const;

    Renderer* renderer_;
    // Kept between calls for their memory.
    std::vector<Instance> glyphs_;
    /// In the world.
    std::vector<Vec2> outline_;
    std::vector<float> crossings_;
};

} // namespace karat::tilemap

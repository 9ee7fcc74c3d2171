// Adds one layer's pictures to a view, from the layer's own coordinates.
#pragma once

#include "render/instance.hpp"
#include "render/view.hpp"
#include "tilemap/grid_layout.hpp"

#include <vector>

namespace karat::tilemap {

/// Each channel is multiplied.
Color tinted(Color color, Color tint, float opacity = 1);

/// How a layer is drawn, with its groups and its entity taken into account.
struct Brush {
    Color tint;
    std::int32_t layer = 0;
    BlendMode blend = BlendMode::Alpha;
};

/// A picture, or a plain colour if it has no texture.
struct Patch {
    /// Takes the unit square to where it is drawn.
    WorldTransform2D quad;
    Texture texture;
    Rect source{0, 0, 1, 1};
    Color color;
};

/// Where a view's instances go.
struct ViewOutput {
    const View& view;
    std::vector<Instance>& instances;
    std::vector<Batch>& batches;
    /// How many more pictures may be tried.
    std::size_t room;
};

class Painter {
public:
    /// The layer's origin is `shift` from the map's, and `pose` takes the map to the world.
    /// `grain` is the size of the pictures that have to meet without a gap, in the map's pixels.
    Painter(ViewOutput& output, const WorldTransform2D& pose, Vec2 shift, float grain,
            const Brush& layer_brush);

    /// Whether `count` more pictures fit in the view. If so, their room is taken.
    bool take_room(double count);
    /// Adds a patch that is moved to `origin`, unless it is out of sight.
    void add(const Patch& patch, Point origin = {});
    /// Adds an instance that is in the world's coordinates and has its final colour.
    void add_instance(const Instance& instance, Texture texture = {});
    [[nodiscard]] Vec2 to_world(Point point) const;
    /// For something that `frame` places in the layer.
    [[nodiscard]] WorldTransform2D pose_of(const WorldTransform2D& frame) const;
    [[nodiscard]] const View& view() const { return output_->view; }

    Brush brush;
    /// What the view sees of the layer. Not finite if the map has been scaled to nothing.
    Bounds visible;
    /// The view's pixels for each of the layer's.
    float scale;

private:
    /// Rounds to a multiple of the step.
    [[nodiscard]] double snap(double value) const { return (value + snapper_) - snapper_; }

    ViewOutput* output_;
    Vec2 x_axis_;
    Vec2 y_axis_;
    Point origin_;
    /// So large that its last digit is the step.
    double snapper_;
};

} // namespace karat::tilemap

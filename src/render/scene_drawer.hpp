// What the renderer asks of the 3D module, which a small game can leave out.
#pragma once

#include "render/render_graph.hpp"

#include <karat/entity.hpp>

#include <span>

namespace karat {

struct SceneCamera {
    Entity entity;
    Texture target;
    Rect viewport;
    Color background;
    std::int32_t order = 0;
};

class SceneDrawer {
public:
    virtual ~SceneDrawer() = default;

    /// Returns the cameras that draw in this frame.
    virtual std::span<const SceneCamera> begin_frame(float alpha) = 0;
    /// Adds the passes of one of those, and returns its picture: linear light, premultiplied.
    /// It starts from `start`, which is stored as it is.
    virtual GraphTarget draw(std::size_t camera, Size size, Color start) = 0;
    /// Fills its resources again, after another provider has taken over.
    virtual void restore() = 0;
};

} // namespace karat

// What the assets and the drawing of 3D share.
#pragma once

#include "render/renderer.hpp"
#include "render3d/pipelines.hpp"
#include "render3d/sky.hpp"

#include <karat/graphics_3d.hpp>

namespace karat::render3d {

class Resources {
public:
    explicit Resources(Renderer& game_renderer)
        : renderer(game_renderer), pipelines(renderer.gpu) {}

    /// Makes what every 3D frame needs, unless it is made. A 2D game never pays for it.
    void prepare();

    Renderer& renderer;
    Pipelines pipelines;
    Quality3D quality;
    Stats3D stats;
    std::uint64_t frame = 0;

    // These are there after `prepare`. The textures stand in for those that a draw lacks.
    Owned<gpu::Texture> no_array;
    Owned<gpu::Texture> no_atlas;
    std::unique_ptr<SkyAsset> default_sky;
};

/// A component can hold any number. One that is below `least`, or NaN, gives that.
inline float bounded(float value, float least, float most) {
    return value >= least ? std::min(value, most) : least;
}

} // namespace karat::render3d

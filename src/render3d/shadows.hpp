// Fits shadow maps to a view, and lays them out in one atlas.
#pragma once

#include "render3d/light_list.hpp"

namespace karat::render3d {

struct ShadowMap {
    Lens lens;
    /// Where things can be whose shadows the camera sees in it.
    Frustum casters;
    PixelRect tile;
};

class ShadowPlan {
public:
    /// `tile_size` is what a cascade would like, and `longest_side` what the GPU can have.
    void make(const Lens& camera, const ShadowRequests& requests, std::int32_t tile_size,
              std::int32_t longest_side, SceneUniforms& uniforms);

    Size atlas;
    std::vector<ShadowMap> maps;

private:
    void add_spot(const ShadowMap& map, ShadowUniforms& uniforms);
};

} // namespace karat::render3d

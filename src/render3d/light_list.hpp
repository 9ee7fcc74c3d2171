// The world's lights, and which of them each part of a view has to look at.
#pragma once

#include "render/placed.hpp"
#include "render3d/lens.hpp"
#include "render3d/uniforms.hpp"

#include <karat/lights.hpp>

#include <vector>

namespace karat::render3d {

/// A light that casts a shadow in a view.
struct SunShadow {
    Vec3 toward;
    float distance;
    std::int32_t cascades;
};

struct ShadowRequests {
    std::optional<SunShadow> sun;
    /// Their maps are numbered from `max_cascades`.
    std::vector<Lens> spots;
    /// How many there could be wherever the camera looks, so that the atlas keeps its size.
    std::size_t spot_room = 0;
};

class LightList {
public:
    explicit LightList(World& world) : directional_(world), points_(world), spots_(world) {}

    void gather(float alpha);
    /// Fills in the lights that reach into a view.
    const ShadowRequests& choose(const Lens& lens, SceneUniforms& uniforms);

private:
    struct Sun {
        LightUniforms light;
        std::optional<SunShadow> shadow;
    };
    struct Lamp {
        LightUniforms light;
        Sphere bounds;
        std::optional<Lens> shadow;
    };
    struct Candidate {
        float distance;
        const Lamp* lamp;
    };

    void add_spot(const SpotLight& spot, const WorldTransform3D& pose);

    Placed<DirectionalLight> directional_;
    Placed<PointLight> points_;
    Placed<SpotLight> spots_;
    /// The brightest first.
    std::vector<Sun> suns_;
    std::vector<Lamp> lamps_;
    std::vector<Candidate> candidates_;
    ShadowRequests requests_;
};

} // namespace karat::render3d

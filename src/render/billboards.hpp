// How a feature, such as particles, adds unlit quads to what 3D cameras see.
#pragma once

#include <karat/providers/gpu.hpp>
#include <karat/sprite.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace karat {

/// A quad in the world.
struct Billboard {
    Vec3 centre;
    /// From the centre to the middles of its picture's right and top edges.
    Vec3 right;
    Vec3 up;
    Color color;
};

/// Billboards that are drawn in their order, and sorted as one among other transparent things.
struct BillboardBatch {
    Vec3 centre;
    /// Null gives discs with soft edges.
    Texture texture;
    /// In texels. With no area, all of the texture.
    Rect source;
    BlendMode blend = BlendMode::Alpha;
    /// Multiplies their linear colours. Above 1 they can bloom.
    float brightness = 1;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

struct BillboardView {
    Vec3 eye;
    /// The camera's axes, of length 1.
    Vec3 right;
    Vec3 up;
    Vec3 forward;
    std::uint32_t layers = 0;
    /// A point is in view where dot(xyz, point) + w is at least 0 for each. Each xyz has length 1.
    std::array<Vec4, 6> planes;
};

class BillboardSource {
public:
    virtual ~BillboardSource() = default;

    /// Appends what a camera may see, with each batch's `first` as an index of `billboards`. It
    /// runs after every InstanceSource has begun the frame.
    virtual void collect(const BillboardView& view, std::vector<Billboard>& billboards,
                         std::vector<BillboardBatch>& batches) = 0;
};

} // namespace karat

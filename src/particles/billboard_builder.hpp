// Turns a 3D emitter's particles into billboards for one camera.
#pragma once

#include "particles/emitter.hpp"
#include "render/billboards.hpp"
#include "render/y_sort.hpp"

#include <optional>
#include <vector>

namespace karat {

class BillboardBuilder {
public:
    /// Appends a billboard for each particle and gives their batch, unless all are out of view.
    std::optional<BillboardBatch> build(const Emitter& emitter, const Effect& effect,
                                        Size texture_size, const BillboardView& view,
                                        std::vector<Billboard>& billboards);

private:
    /// Of two at the same depth the older comes first, so that they do not flicker.
    std::span<const std::uint32_t> far_to_near(const Swarm& swarm, const WorldTransform3D& space,
                                               Vec3 forward);

    /// These are kept between frames for their memory.
    std::vector<float> nearness_;
    YSort sort_;
};

} // namespace karat

// Shows a frame's debug shapes through each camera.
#pragma once

#include "debug_draw/shape_list.hpp"
#include "render/instance_source.hpp"

namespace karat {
class Renderer;
}

namespace karat::debug_draw {

class ShapePainter final : public InstanceSource {
public:
    explicit ShapePainter(Renderer& renderer) : renderer_(&renderer) {}

    void collect(const View& view, float alpha, std::vector<Instance>& instances,
                 std::vector<Batch>& batches) override;

    ShapeList shapes;

private:
    Renderer* renderer_;
};

} // namespace karat::debug_draw

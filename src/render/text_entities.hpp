// Draws the entities that have a Text.
#pragma once

#include "ecs/world_impl.hpp"
#include "render/instance_source.hpp"
#include "text/text_layout.hpp"

namespace karat {

class Renderer;

class TextEntities final : public InstanceSource {
public:
    explicit TextEntities(Renderer& renderer);

    void begin_frame(float alpha) override;
    void collect(const View& view, float alpha, std::vector<Instance>& instances,
                 std::vector<Batch>& batches) override;

private:
    struct Label {
        SharedLayout layout;
        TextPaint paint;
        /// From the text's box to the world.
        WorldTransform2D pose;
        std::int32_t layer = 0;
        Material material;
    };

    void add(const Text& text, WorldTransform2D pose);

    Renderer* renderer_;
    const ComponentType* type_;
    const QueryState* query_;
    std::vector<Label> labels_;
};

} // namespace karat

// Draws the entities that have a Text.
#pragma once

#include "ecs/world_impl.hpp"
#include "render/instance_source.hpp"
#include "text/text_layout.hpp"

#include <array>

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
        /// The component that the next three came from.
        std::array<std::byte, sizeof(Text)> source{};
        /// Null if the component is invalid.
        SharedLayout layout;
        /// From the entity's position.
        Vec2 box_corner;
        Rect ink;
        /// From the text's box to the world.
        WorldTransform2D pose;
        Bounds bounds;
    };

    void lay_out(Label& label, const Text& text, Entity entity);

    Renderer* renderer_;
    const ComponentType* type_;
    const QueryState* query_;
    /// In the order of their rows. One is laid out again only when its place has another Text.
    std::vector<Label> labels_;
    std::uint64_t font_version_ = 0;
};

} // namespace karat

// Which textures the render graph lends to its targets.
#include "providers/gpu/null/factory.hpp"
#include "render/movable_gpu.hpp"
#include "render/render_graph.hpp"

#include <gtest/gtest.h>

namespace karat {
namespace {

class WatchedGpu : public MovableGpu {
public:
    WatchedGpu() : MovableGpu(make_null_gpu_provider()) {}

    using MovableGpu::destroy;
    gpu::Texture create_texture(const gpu::TextureDef& def) override {
        ++made;
        return MovableGpu::create_texture(def);
    }
    void destroy(gpu::Texture texture) override {
        ++destroyed;
        MovableGpu::destroy(texture);
    }
    void render_pass(const gpu::Pass& pass) override {
        for (const gpu::Draw& draw : pass.draws) {
            EXPECT_NE(draw.textures[0], pass.target);
            reads.push_back(draw.textures[0]);
        }
        targets.push_back(pass.target);
    }

    int made = 0;
    int destroyed = 0;
    std::vector<gpu::Texture> targets;
    std::vector<gpu::Texture> reads;
};

TEST(RenderGraph, AChainOfAnyLengthTakesTwoTexturesWhichItKeepsForAWhile) {
    WatchedGpu gpu;
    RenderGraph graph(gpu);
    const auto frame = [&](int passes) {
        graph.reset();
        std::optional<GraphTarget> last;
        for (int pass = 0; pass < passes; ++pass) {
            const GraphTarget next = graph.create({{8, 8}});
            graph.add_pass("link", next, transparent);
            if (last) {
                graph.add_draw({}, std::array{GraphRead{0, *last}});
            }
            last = next;
        }
        graph.compile();
        RenderStats stats;
        graph.execute(stats);
    };
    frame(9);
    gpu.targets.pop_back();
    EXPECT_EQ(gpu.reads, gpu.targets);
    frame(0);
    frame(9);
    EXPECT_EQ(gpu.made, 2);
    for (int idle = 0; idle < 10; ++idle) {
        frame(1);
    }
    EXPECT_EQ(gpu.destroyed, 1);
}

} // namespace
} // namespace karat

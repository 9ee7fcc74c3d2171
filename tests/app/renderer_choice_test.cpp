#include "app/renderer_choice.hpp"
#include "providers/gpu/common/idle_driver.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

#include <map>

namespace karat::test {
namespace {

enum class Hardware : std::uint8_t { Missing, Software, Gpu };

class RendererChoice : public testing::Test {
protected:
    RendererChoice() {
        log.set_listener([this](LogLevel, std::string_view line) { lines.emplace_back(line); });
    }

    RendererKind choose(Hardware wgpu, Hardware vulkan, Hardware gl, bool wants_gpu = true) {
        using enum RendererKind;
        const std::map<RendererKind, Hardware> machine{{Wgpu, wgpu}, {Vulkan, vulkan}, {Gl, gl}};
        const auto start = [&](RendererKind kind) {
            if (machine.at(kind) == Hardware::Missing) {
                throw Error({.code = ErrorCode::Graphics, .message = "no driver"});
            }
            const GpuCapabilities found{.device = "Acme",
                                        .software = machine.at(kind) == Hardware::Software};
            return gpu::make_provider(std::make_unique<gpu::IdleDriver>(found), nullptr);
        };
        lines.clear();
        return start_best_renderer(std::array{Wgpu, Vulkan, Gl}, wants_gpu, start, log).kind;
    }

    Log log{"test"};
    std::vector<std::string> lines;
};

TEST_F(RendererChoice, FallsBackInOrderAndSaysWhy) {
    using enum Hardware;
    EXPECT_EQ(choose(Gpu, Gpu, Gpu), RendererKind::Wgpu);
    EXPECT_THAT(lines, testing::IsEmpty());
    EXPECT_EQ(choose(Missing, Gpu, Gpu), RendererKind::Vulkan);
    EXPECT_EQ(choose(Missing, Missing, Gpu), RendererKind::Gl);
    EXPECT_THAT(lines,
                testing::ElementsAre("wgpu did not start: no driver",
                                     "vulkan did not start: no driver", "the renderer is gl"));
    EXPECT_TRUE(fails_with([&] { choose(Missing, Missing, Missing); }, ErrorCode::Graphics,
                           {"wgpu did not", "vulkan did not", "gl did not"}));
}

TEST_F(RendererChoice, AGameThatIsWatchedTakesAGpuBeforeSoftware) {
    using enum Hardware;
    EXPECT_EQ(choose(Software, Software, Gpu), RendererKind::Gl);
    EXPECT_EQ(lines.front(), "wgpu found only a software driver: Acme");
    EXPECT_EQ(choose(Software, Software, Software), RendererKind::Wgpu);
    EXPECT_EQ(choose(Software, Software, Gpu, false), RendererKind::Wgpu);
}

} // namespace
} // namespace karat::test

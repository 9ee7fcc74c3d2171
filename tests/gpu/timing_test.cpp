#include "gpu/conformance.hpp"
#include "providers/gpu/common/frame_timer.hpp"

#include <chrono>

namespace karat::test {
namespace {

using Labels = std::vector<std::string_view>;

Labels labels_of(const gpu::FrameTimes& times) {
    Labels labels;
    for (const gpu::PassTime& pass : times.passes) {
        labels.push_back(pass.label);
    }
    return labels;
}

TEST_P(GpuConformance, TimesSayHowLongEachPassTook) {
    constexpr Size large{1024, 1024};
    const gpu::Texture small_target = make_target({1, 1});
    const gpu::Texture large_target = make_target(large);
    const std::vector draws(16, quad_draw(large));
    provider->set_timing(true);
    const auto start = std::chrono::steady_clock::now();
    begin({{.color = {9, 9, 9, 9}}});
    provider->render_pass(
        {.target = large_target, .clear = black, .draws = draws, .label = "heavy"});
    provider->render_pass({.target = small_target, .clear = black, .label = "light"});
    end();
    provider->wait_idle();
    const std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now() - start;

    const gpu::FrameTimes times = provider->frame_times();
    if (!provider->capabilities().timestamps) {
        EXPECT_EQ(labels_of(times), Labels());
        return;
    }
    ASSERT_EQ(labels_of(times), (Labels{"heavy", "light"}));
    EXPECT_GT(times.passes[0].milliseconds, times.passes[1].milliseconds);
    EXPECT_GT(times.passes[0].milliseconds, 0.01); // No GPU blends 16 million pixels faster.
    EXPECT_GE(times.milliseconds, times.passes[0].milliseconds);
    EXPECT_LE(times.passes[0].milliseconds, wall.count());
    // OpenGL's total is a sum of queries, which may overlap.
    if (provider->capabilities().provider != "gl") {
        EXPECT_LE(times.milliseconds, wall.count());
    }
}

TEST_P(GpuConformance, TimesAreThoseOfTheLatestTimedFrame) {
    if (!provider->capabilities().timestamps) {
        GTEST_SKIP() << "this provider has no timestamps";
    }
    const gpu::Texture target = make_target({1, 1});
    const auto frame = [&](std::string_view label, std::size_t passes = 1) {
        provider->begin_frame(0);
        for (std::size_t count = 0; count < passes; ++count) {
            provider->render_pass({.target = target, .clear = red, .label = label});
        }
        end();
    };
    const auto latest = [&] {
        provider->wait_idle();
        return labels_of(provider->frame_times());
    };
    frame("before");
    EXPECT_EQ(latest(), Labels());

    provider->set_timing(true);
    for (int count = 0; count < 10; ++count) {
        frame("earlier", 3);
    }
    EXPECT_EQ(latest(), Labels(3, "earlier"));
    frame("full", gpu::max_timed_passes);
    frame("too many", gpu::max_timed_passes + 1);
    frame("empty", 0);
    EXPECT_EQ(latest(), Labels(gpu::max_timed_passes, "full"));

    frame("last");
    provider->set_timing(false);
    frame("after");
    EXPECT_EQ(latest(), Labels{"last"});
    frame("unread");
}

TEST(FrameTimer, TicksBecomeMillisecondsAndNeverRunBackwards) {
    const std::array<std::uint64_t, 5> stamps{1000, 2000, 5000, 9000, 8000};
    std::array<gpu::PassTime, 2> passes;
    EXPECT_DOUBLE_EQ(gpu::times_from_stamps(stamps, 500, passes), 3.5);
    EXPECT_DOUBLE_EQ(passes[0].milliseconds, 1.5);
    EXPECT_DOUBLE_EQ(passes[1].milliseconds, 0);
}

} // namespace
} // namespace karat::test

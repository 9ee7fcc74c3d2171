#include <karat/time.hpp>

#include "core/frame_limiter.hpp"
#include "support/errors.hpp"

#include <cmath>

namespace karat {
namespace {

using namespace std::chrono_literals;
using Time = FrameLimiter::Time;

TEST(Stopwatch, LiesBetweenReadingsOfTheSteadyClock) {
    using Clock = std::chrono::steady_clock;
    const Time outer_start = Clock::now();
    Stopwatch watch;
    const Time inner_start = Clock::now();
    while (Clock::now() < inner_start + 1ms) {
    }
    EXPECT_GE(watch.milliseconds(), 1);
    const double lap = watch.restart();
    const double since = watch.seconds();
    EXPECT_GE(lap, 0.001);
    EXPECT_LE(lap + since, std::chrono::duration<double>(Clock::now() - outer_start).count());
}

class Limiter : public testing::Test {
public:
    Time now;
    Time::duration oversleep{};
    FrameLimiter limiter{{.now = [this] { return now; },
                          .sleep_until = [this](Time time) { now = time + oversleep; }}};

    /// The time at the end of a frame that works for this long.
    Time::duration frame(Time::duration work, double max_fps = 100) {
        now += work;
        limiter.wait(max_fps);
        return now.time_since_epoch();
    }
};

TEST_F(Limiter, OversleepingDoesNotAddUp) {
    oversleep = 2ms;
    frame(0ms);
    for (int count = 1; count <= 1000; ++count) {
        ASSERT_EQ(frame(3ms), count * 10ms + 2ms);
    }
}

TEST_F(Limiter, MakesUpForALateFrame) {
    frame(0ms);
    EXPECT_EQ(frame(14ms), 14ms);
    EXPECT_EQ(frame(1ms), 20ms);
}

TEST_F(Limiter, DoesNotRushAfterAStall) {
    frame(0ms);
    EXPECT_EQ(frame(505ms), 505ms);
    EXPECT_EQ(frame(1ms), 515ms);
}

TEST_F(Limiter, FollowsAChangeOfRate) {
    frame(0ms);
    EXPECT_EQ(frame(1ms, 50), 20ms);
    EXPECT_EQ(frame(1ms, 0), 21ms);
    EXPECT_EQ(frame(1ms, 200), 22ms);
    EXPECT_EQ(frame(1ms, 200), 27ms);
    EXPECT_EQ(frame(1ms, 1e-300), 1h + 27ms);
}

TEST_F(Limiter, RefusesBadRates) {
    EXPECT_TRUE(test::fails_with([&] { limiter.wait(-1); }, ErrorCode::InvalidArgument));
    EXPECT_TRUE(test::fails_with([&] { limiter.wait(NAN); }, ErrorCode::InvalidArgument));
}

} // namespace
} // namespace karat

#include <karat/jobs.hpp>

#include "support/allocations.hpp"
#include "support/errors.hpp"

#include <array>
#include <atomic>
#include <filesystem>
#include <latch>
#include <thread>
#include <vector>

namespace karat {
namespace {

using test::fails_with;

class AnyWorkers : public testing::TestWithParam<std::int32_t> {
public:
    Jobs jobs{GetParam()};
};
INSTANTIATE_TEST_SUITE_P(Jobs, AnyWorkers, testing::Values(-1, 0, 4));

TEST_P(AnyWorkers, ALoopRunsEachIndexOnce) {
    for (std::size_t count = 0; count < 300; ++count) {
        std::vector<int> visits(count);
        jobs.parallel_for(count, [&](std::size_t index) { ++visits.at(index); });
        ASSERT_EQ(visits, std::vector<int>(count, 1));
    }
}

TEST_P(AnyWorkers, ALoopFinishesThenRethrowsTheLowestFailure) {
    for (int round = 0; round < 50; ++round) {
        std::atomic<int> visits = 0;
        const auto body = [&](std::size_t index) {
            ++visits;
            if (index % 10 == 7) {
                throw Error({.message = "index " + std::to_string(index) + " failed"});
            }
        };
        ASSERT_TRUE(fails_with([&] { jobs.parallel_for(100, body); }, ErrorCode::InvalidArgument,
                               {"index 7 failed"}));
        ASSERT_EQ(visits, 100);
    }
}

TEST_P(AnyWorkers, ANestedLoopStaysOnItsThread) {
    std::atomic<int> stayed = 0;
    jobs.parallel_for(20, [&](std::size_t) {
        const std::thread::id outer = std::this_thread::get_id();
        jobs.parallel_for(
            20, [&](std::size_t) { stayed += std::this_thread::get_id() == outer ? 1 : 0; });
    });
    EXPECT_EQ(stayed, 400);
}

TEST_P(AnyWorkers, JobsMayRunLoopsAndWaitForOtherJobs) {
    std::atomic<int> visits = 0;
    const auto loop = [&] { jobs.parallel_for(50, [&](std::size_t) { ++visits; }); };
    std::array<Job, 40> started;
    for (Job& job : started) {
        job = jobs.submit([&] { jobs.wait(jobs.submit(loop)); });
        loop();
    }
    for (const Job job : started) {
        jobs.wait(job);
        EXPECT_TRUE(jobs.done(job));
    }
    EXPECT_EQ(visits, 4000);
}

TEST_P(AnyWorkers, TheFirstWaitRethrowsAJobsFailure) {
    const Job job = jobs.submit([] { throw Error({.code = ErrorCode::Io}); });
    EXPECT_TRUE(fails_with([&] { jobs.wait(job); }, ErrorCode::Io));
    EXPECT_NO_THROW(jobs.wait(job));
}

TEST_P(AnyWorkers, DestructionFinishesEveryJob) {
    std::atomic<int> finished = 0;
    {
        Jobs brief(GetParam());
        for (int index = 0; index < 100; ++index) {
            brief.submit([&] { brief.submit([&] { ++finished; }); });
        }
    }
    EXPECT_EQ(finished, 100);
}

TEST(Jobs, RefusesBadArguments) {
    Jobs jobs(0);
    Jobs other(0);
    const Job own = jobs.submit([] {});
    EXPECT_TRUE(fails_with([&] { jobs.wait({}); }, ErrorCode::StaleHandle, {"null"}));
    EXPECT_TRUE(fails_with([&] { jobs.wait({own.id + 1}); }, ErrorCode::StaleHandle));
    EXPECT_TRUE(fails_with([&] { jobs.wait(other.submit([] {})); }, ErrorCode::StaleHandle));
    EXPECT_TRUE(fails_with([&] { jobs.submit({}); }, ErrorCode::InvalidArgument));
    EXPECT_TRUE(fails_with([&] { jobs.parallel_for(1, {}); }, ErrorCode::InvalidArgument));
    EXPECT_TRUE(fails_with([] { Jobs(-2); }, ErrorCode::InvalidArgument, {"-2"}));
    EXPECT_TRUE(fails_with([] { Jobs(1'000'000); }, ErrorCode::InvalidArgument));
}

class WithWorkers : public testing::Test {
public:
    static constexpr int workers = 3;
    Jobs jobs{workers};

    void SetUp() override {
        if (jobs.worker_count() == 0) {
            GTEST_SKIP() << "this build has no threads";
        }
    }

    /// Returns only if the caller and all workers are in one loop at once.
    void gather_every_thread() {
        std::latch everyone(workers + 1);
        jobs.parallel_for(workers + 1, [&](std::size_t) { everyone.arrive_and_wait(); });
    }
};

TEST_F(WithWorkers, ThreadsStartOnFirstUse) {
    const std::filesystem::path tasks = "/proc/self/task";
    if (!std::filesystem::exists(tasks)) {
        GTEST_SKIP() << "this system does not list threads";
    }
    const auto threads = [&] {
        return std::ranges::distance(std::filesystem::directory_iterator(tasks));
    };
    gather_every_thread(); // A sanitizer starts a thread of its own along with the first one.
    const auto before = threads();
    Jobs none(0);
    Jobs lazy(2);
    none.parallel_for(9, [](std::size_t) {});
    EXPECT_TRUE(none.done(none.submit([] {})));
    EXPECT_EQ(threads(), before);
    lazy.parallel_for(9, [](std::size_t) {});
    EXPECT_EQ(threads(), before + 2);
}

TEST_F(WithWorkers, NothingWaitsForBusyWorkers) {
    std::latch busy(workers);
    std::latch release(1);
    std::array<Job, workers> blockers;
    for (Job& job : blockers) {
        job = jobs.submit([&] {
            busy.count_down();
            release.wait();
        });
    }
    busy.wait();

    int visits = 0;
    const std::size_t allocations = test::count_allocations([&] {
        for (int round = 0; round < 5000; ++round) {
            jobs.parallel_for(8, [&](std::size_t) { ++visits; });
        }
    });
    jobs.wait(jobs.submit([&] { ++visits; }));
    EXPECT_EQ(visits, 40'001);
    EXPECT_EQ(allocations, 0U);
    EXPECT_FALSE(jobs.done(blockers[0]));

    release.count_down();
    gather_every_thread();
}

TEST_F(WithWorkers, SteadyLoopsDoNotAllocate) {
    gather_every_thread();
    const auto loops = [&] {
        for (int round = 0; round < 1000; ++round) {
            jobs.parallel_for(64, [](std::size_t) {});
            gather_every_thread();
        }
    };
    EXPECT_EQ(test::count_allocations(loops), 0U);
}

TEST_F(WithWorkers, AllocationsAreCountedOnEveryThread) {
    gather_every_thread();
    std::array<std::vector<int>, workers + 1> lists;
    std::latch everyone(workers + 1);
    const auto body = [&](std::size_t index) {
        everyone.arrive_and_wait();
        lists[index].resize(1);
    };
    EXPECT_EQ(test::count_allocations([&] { jobs.parallel_for(lists.size(), body); }),
              lists.size());
}

TEST_F(WithWorkers, AJobCannotWaitForItself) {
    std::latch named(1);
    std::atomic<Job> job;
    job = jobs.submit([&] {
        named.wait();
        jobs.wait(job);
    });
    named.count_down();
    EXPECT_TRUE(fails_with([&] { jobs.wait(job); }, ErrorCode::InvalidState, {"itself"}));
}

} // namespace
} // namespace karat

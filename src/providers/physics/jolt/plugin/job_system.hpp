// Runs Jolt's jobs on the game's own workers.
#pragma once

#include "providers/physics/jolt/plugin/jolt.hpp"

#include <Jolt/Core/FixedSizeFreeList.h>
#include <Jolt/Core/JobSystem.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <condition_variable>
#include <mutex>
#include <vector>

namespace karat::jolt {

/// Jobs only queue until Jolt waits for them. Then one parallel loop runs them all, so a step
/// never waits for a worker that is busy with something else.
class JobSystem final : public JPH::JobSystem {
public:
    explicit JobSystem(const Host& host);

    /// Before each update, of one collision step. Chooses how many threads that is worth.
    void expect(JPH::PhysicsSystem& system);

    [[nodiscard]] int GetMaxConcurrency() const override { return threads_; }
    JobHandle CreateJob(const char* name, JPH::ColorArg color, const JobFunction& function,
                        JPH::uint32 dependencies) override;
    Barrier* CreateBarrier() override { return &barrier_; }
    void DestroyBarrier(Barrier* /*barrier*/) override {}
    void WaitForJobs(Barrier* barrier) override;

private:
    /// A wait is always for every job.
    struct AllJobs final : Barrier {
        void AddJob(const JobHandle& /*job*/) override {}
        void AddJobs(const JobHandle* /*jobs*/, JPH::uint /*count*/) override {}
        void OnJobFinished(Job* /*job*/) override {}
    };

    void QueueJob(Job* job) override { QueueJobs(&job, 1); }
    void QueueJobs(Job** jobs, JPH::uint count) override;
    void FreeJob(Job* job) override { pool_.DestructObject(job); }
    void run_until_finished();
    [[nodiscard]] JobFunction without_listener(const JobFunction& function);

    JPH::FixedSizeFreeList<Job> pool_;
    const Host& host_;
    JPH::PhysicsSystem* system_ = nullptr;
    JobFunction unheard_; ///< Kept here, so that wrapping it allocates nothing.
    int threads_ = 1;
    AllJobs barrier_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Job*> ready_;
    std::size_t taken_ = 0; ///< Of `ready_`.
    std::size_t unfinished_ = 0;
};

} // namespace karat::jolt

#include "providers/physics/jolt/plugin/job_system.hpp"

#include <Jolt/Physics/PhysicsSettings.h>

#include <algorithm>

namespace karat::jolt {

JobSystem::JobSystem(const Host& host) : host_(host) {
    constexpr JPH::uint jobs_per_page = 128;
    pool_.Init(JPH::cMaxPhysicsJobs, jobs_per_page);
}

void JobSystem::expect(std::uint32_t awake_bodies) {
    constexpr std::uint32_t bodies_per_thread = 64;
    constexpr int most_threads = 32;
    threads_ = std::clamp(static_cast<int>(awake_bodies / bodies_per_thread), 1,
                          std::min(host_.workers + 1, most_threads));
}

JPH::JobHandle JobSystem::CreateJob(const char* name, JPH::ColorArg color,
                                    const JobFunction& function, JPH::uint32 dependencies) {
    Job* job = &pool_.Get(pool_.ConstructObject(name, color, this, function, dependencies));
    JobHandle handle(job);
    {
        const std::scoped_lock lock(mutex_);
        ++unfinished_;
    }
    if (dependencies == 0) {
        QueueJob(job);
    }
    return handle;
}

void JobSystem::QueueJobs(Job** jobs, JPH::uint count) {
    const std::scoped_lock lock(mutex_);
    for (Job* job : std::span(jobs, count)) {
        job->AddRef();
        ready_.push_back(job);
        changed_.notify_one();
    }
}

void JobSystem::WaitForJobs(Barrier* /*barrier*/) {
    host_.parallel_for(threads_, [this](std::size_t) { run_until_finished(); });
    ready_.clear();
    taken_ = 0;
}

void JobSystem::run_until_finished() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return taken_ < ready_.size() || unfinished_ == 0; });
        if (unfinished_ == 0) {
            return;
        }
        Job* job = ready_[taken_++];
        lock.unlock();
        job->Execute();
        job->Release();
        lock.lock();
        if (--unfinished_ == 0) {
            changed_.notify_all();
        }
    }
}

} // namespace karat::jolt

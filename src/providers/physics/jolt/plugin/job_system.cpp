#include "providers/physics/jolt/plugin/job_system.hpp"

#include <Jolt/Physics/PhysicsSettings.h>

#include <algorithm>
#include <string_view>

namespace karat::jolt {

JobSystem::JobSystem(const Host& host) : host_(host) {
    constexpr JPH::uint jobs_per_page = 128;
    pool_.Init(JPH::cMaxPhysicsJobs, jobs_per_page);
}

void JobSystem::expect(JPH::PhysicsSystem& system) {
    constexpr std::uint32_t bodies_per_thread = 64;
    constexpr int most_threads = 32;
    system_ = &system;
    const std::uint32_t awake_bodies = system.GetNumActiveBodies(JPH::EBodyType::RigidBody);
    threads_ = std::clamp(static_cast<int>(awake_bodies / bodies_per_thread), 1,
                          std::min(host_.workers + 1, most_threads));
}

JobSystem::JobFunction JobSystem::without_listener(const JobFunction& function) {
    unheard_ = function;
    return [this] {
        JPH::ContactListener* listener = system_->GetContactListener();
        system_->SetContactListener(nullptr);
        unheard_();
        system_->SetContactListener(listener);
    };
}

JPH::JobHandle JobSystem::CreateJob(const char* name, JPH::ColorArg color,
                                    const JobFunction& function, JPH::uint32 dependencies) {
    // If there is a listener, this job walks every old contact to find the ones that ended, which
    // Contacts works out itself. It runs after all the jobs that call the listener.
    const bool reports_ends = std::string_view(name) == "ContactRemovedCallbacks";
    Job* job = &pool_.Get(pool_.ConstructObject(
        name, color, this, reports_ends ? without_listener(function) : function, dependencies));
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

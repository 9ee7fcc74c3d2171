#include <karat/jobs.hpp>

#include "core/fail.hpp"
#include "core/handle_pool.hpp"

#ifdef KARAT_WITH_THREADS
// Recycles task nodes, so that waking a worker does not allocate.
#define TF_ENABLE_TASK_POOL
#include <taskflow/taskflow.hpp>
#endif

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace karat {

namespace {

#ifdef KARAT_WITH_THREADS

/// Threads that start on first use.
class Workers {
public:
    explicit Workers(std::int32_t requested) : count_(requested < 0 ? spare_cores() : requested) {}

    [[nodiscard]] std::int32_t count() const { return count_; }

    template <typename Task>
    void post(Task task) {
        std::call_once(started_, [this] { executor_.emplace(count_); });
        executor_->silent_async(std::move(task));
    }

    void finish() {
        if (executor_) {
            executor_->wait_for_all();
        }
    }

private:
    static std::int32_t spare_cores() {
        const auto cores = static_cast<std::int32_t>(std::thread::hardware_concurrency());
        return std::clamp(cores - 1, 0, Jobs::max_workers);
    }

    std::int32_t count_;
    std::once_flag started_;
    std::optional<tf::Executor> executor_;
};

#else

class Workers {
public:
    explicit Workers(std::int32_t) {}
    static std::int32_t count() { return 0; }
    static void post(const auto& task) { task(); }
    static void finish() {}
};

#endif

/// One call of parallel_for, on its caller's stack.
class Loop {
public:
    Loop(std::size_t count, const std::function<void(std::size_t)>& body)
        : count_(count), body_(body) {}

    /// Claims and runs indices until none is left. Any number of threads may do so at once.
    void run() {
        for (std::size_t index = claim(); index < count_; index = claim()) {
            try {
                body_(index);
            } catch (...) {
                const std::scoped_lock lock(failure_mutex_);
                if (index < failed_index_) {
                    failed_index_ = index;
                    failure_ = std::current_exception();
                }
            }
        }
    }

    void rethrow_failure() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    std::size_t claim() { return next_.fetch_add(1, std::memory_order_relaxed); }

    std::size_t count_;
    const std::function<void(std::size_t)>& body_;
    std::atomic<std::size_t> next_{0};
    std::mutex failure_mutex_;
    std::size_t failed_index_ = SIZE_MAX;
    std::exception_ptr failure_;
};

/// Shares one loop at a time with the workers. An invitation names no loop: a worker that takes it
/// up late joins whichever is open, or none. So the caller waits only for workers that did join.
class LoopSharing {
public:
    void run(Loop& loop, std::int32_t helpers_wanted, Workers& workers) {
        std::unique_lock lock(mutex_);
        if (taken_) {
            lock.unlock();
            loop.run();
            return;
        }
        const std::int32_t new_invitations = std::max(helpers_wanted - invitations_, 0);
        for (std::int32_t sent = 0; sent < new_invitations; ++sent) {
            workers.post([this] { help(); });
            ++invitations_;
        }
        taken_ = true;
        open_loop_ = &loop;
        lock.unlock();

        loop.run();

        lock.lock();
        open_loop_ = nullptr;
        helpers_left_.wait(lock, [this] { return helpers_ == 0; });
        taken_ = false;
    }

private:
    void help() {
        std::unique_lock lock(mutex_);
        --invitations_;
        if (open_loop_ == nullptr) {
            return;
        }
        Loop& loop = *open_loop_;
        ++helpers_;
        lock.unlock();
        loop.run();
        lock.lock();
        if (--helpers_ == 0) {
            helpers_left_.notify_one();
        }
    }

    std::mutex mutex_;
    std::condition_variable helpers_left_;
    bool taken_ = false;
    Loop* open_loop_ = nullptr;
    std::int32_t invitations_ = 0; ///< Posted, and not yet taken up.
    std::int32_t helpers_ = 0;     ///< Inside the loop.
};

/// Background jobs. Ids count up, so a job that succeeded needs no record.
class Backlog {
public:
    Job add(std::function<void()> work) {
        const std::scoped_lock lock(mutex_);
        unfinished_.emplace(next_id_, Entry{.work = std::move(work)});
        return {next_id_++};
    }

    /// Does nothing if another thread got there first.
    void run(Job job) {
        std::unique_lock lock(mutex_);
        const auto entry = unfinished_.find(job.id);
        if (entry == unfinished_.end() || !entry->second.work) {
            return;
        }
        std::function<void()> work = std::exchange(entry->second.work, nullptr);
        entry->second.runner = std::this_thread::get_id();
        lock.unlock();

        std::exception_ptr failure;
        try {
            work();
        } catch (...) {
            failure = std::current_exception();
        }
        work = nullptr; // What it captured is released before the job counts as done.

        lock.lock();
        if (failure) {
            failures_.emplace(job.id, std::move(failure));
        }
        unfinished_.erase(entry);
        finished_.notify_all();
    }

    bool done(Job job) {
        const std::scoped_lock lock(mutex_);
        if (job.id - first_id_ >= next_id_ - first_id_) {
            fail_stale_handle("job", job.id);
        }
        return !unfinished_.contains(job.id);
    }

    void wait(Job job) {
        if (!done(job)) {
            run(job);
        }
        std::unique_lock lock(mutex_);
        const auto entry = unfinished_.find(job.id);
        if (entry != unfinished_.end() && entry->second.runner == std::this_thread::get_id()) {
            fail(ErrorCode::InvalidState, "a job cannot wait for itself");
        }
        finished_.wait(lock, [&] { return !unfinished_.contains(job.id); });
        if (const auto failure = failures_.extract(job.id)) {
            std::rethrow_exception(failure.mapped());
        }
    }

private:
    struct Entry {
        std::function<void()> work; ///< Empty once a thread has begun it.
        std::thread::id runner;
    };

    std::mutex mutex_;
    std::condition_variable finished_;
    std::uint64_t first_id_ = make_handle(0, unique_generation());
    std::uint64_t next_id_ = first_id_;
    std::map<std::uint64_t, Entry> unfinished_;
    std::map<std::uint64_t, std::exception_ptr> failures_;
};

} // namespace

struct Jobs::Impl {
    LoopSharing sharing;
    Backlog backlog;
    Workers workers;

    explicit Impl(std::int32_t worker_count) : workers(worker_count) {}
};

Jobs::Jobs(std::int32_t workers) {
    if (workers < -1 || workers > max_workers) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} is not a valid number of workers", workers),
             fmt::format("give 0 to {}, or -1 to suit the machine", max_workers));
    }
    impl_ = std::make_unique<Impl>(workers);
}

Jobs::~Jobs() {
    // Jobs that are still running may call back into this object.
    impl_->workers.finish();
}

std::int32_t Jobs::worker_count() const {
    return impl_->workers.count();
}

void Jobs::parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
    if (!body) {
        fail(ErrorCode::InvalidArgument, "the parallel loop's body is an empty function");
    }
    Loop loop(count, body);
    if (count > 1 && worker_count() > 0) {
        const std::size_t helpers = std::min<std::size_t>(count - 1, worker_count());
        impl_->sharing.run(loop, static_cast<std::int32_t>(helpers), impl_->workers);
    } else {
        loop.run();
    }
    loop.rethrow_failure();
}

Job Jobs::submit(std::function<void()> work) {
    if (!work) {
        fail(ErrorCode::InvalidArgument, "the job is an empty function");
    }
    Backlog& backlog = impl_->backlog;
    const Job job = backlog.add(std::move(work));
    if (worker_count() > 0) {
        impl_->workers.post([&backlog, job] { backlog.run(job); });
    } else {
        backlog.run(job);
    }
    return job;
}

bool Jobs::done(Job job) const {
    return impl_->backlog.done(job);
}

void Jobs::wait(Job job) {
    impl_->backlog.wait(job);
}

} // namespace karat

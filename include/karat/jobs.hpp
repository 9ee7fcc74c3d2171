// Parallel loops and background work. All of it also works with no worker threads.
#pragma once

#include <karat/api.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

namespace karat {

/// Names a piece of background work.
struct KARAT_CPP_ONLY Job {
    std::uint64_t id = 0; ///< Zero is null.

    friend constexpr bool operator==(Job, Job) = default;
};

/// A pool of worker threads. Any thread may call it. It is C++-only because scripts run only on the
/// game's thread.
class KARAT_CPP_ONLY Jobs {
public:
    /// The most workers that a pool may have.
    static constexpr std::int32_t max_workers = 1024;

    /// -1 asks for one worker fewer than there are cores. With 0, or in a build without threads,
    /// all work runs on its caller. Threads start when they are first needed.
    explicit Jobs(std::int32_t workers);
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    /// Waits for every submitted job.
    ~Jobs();

    /// How many threads help the caller.
    [[nodiscard]] std::int32_t worker_count() const;

    /// Calls `body` once for each index below `count`, on this thread and on idle workers. A call
    /// made while another is running uses only its own thread. Every index runs even if some throw;
    /// then the lowest one's exception is rethrown. It does not allocate, but std::function does
    /// for a lambda that captures more than two pointers: pass such a lambda in `std::cref`.
    void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body);

    /// Runs `work` in the background, or at once if there are no workers.
    Job submit(std::function<void()> work);
    /// Whether the job has returned or thrown.
    [[nodiscard]] bool done(Job job) const;
    /// Returns when the job is done, running it here if no worker has begun it. If the job threw,
    /// the first wait rethrows that.
    void wait(Job job);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

namespace detail {

/// Enough work to be worth waking a thread for.
constexpr std::size_t rows_per_job = 16384;

/// Calls `body(first, end)` for ranges that cover `count` rows, on several threads.
template <typename Body>
void share_rows(Jobs& jobs, std::size_t count, const Body& body) {
    const auto run_range = [&](std::size_t index) {
        body(index * rows_per_job, std::min(count, (index + 1) * rows_per_job));
    };
    jobs.parallel_for((count + rows_per_job - 1) / rows_per_job, std::cref(run_range));
}

} // namespace detail

} // namespace karat

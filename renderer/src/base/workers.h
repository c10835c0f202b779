// The thread pool shared by all contexts. Its threads sleep when idle.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>

namespace burnish::gl {

// Returns the number of cores available to the process. The calling thread counts as a worker.
std::size_t getWorkerCount();

// Calls work(job, worker) in parallel, starting jobs in ascending order. Concurrent calls have distinct worker indices.
// After a call returns false, no further job starts. Returns the number of completed jobs, which are always a prefix of
// [0, jobCount).
std::size_t runJobsWhile(std::size_t jobCount, const std::function<bool(std::size_t job, std::size_t worker)>& work);

// Runs a job on the same core as in the previous run where it can, so that the job's data is still in that core's
// caches.
class AffinityJobRunner {
public:
    AffinityJobRunner();
    ~AffinityJobRunner();

    // The worker indices of a run on the calling thread are below this count.
    static std::size_t getWorkerSlotCount();

    // Calls work(job, worker) for every job below `jobCount`, in unspecified order. Concurrent calls have distinct
    // worker indices.
    void runJobs(std::size_t jobCount, const std::function<void(std::size_t job, std::size_t worker)>& work);

private:
    struct Partitioner;
    std::unique_ptr<Partitioner> partitioner_;
};

// Calls work(begin, end) in parallel for subranges of [0, count) of at most `grainSize` items.
template <class Work>
void forEachRange(std::size_t count, std::size_t grainSize, const Work& work) {
    if (count <= grainSize) return work(std::size_t{0}, count);
    runJobsWhile((count + grainSize - 1) / grainSize, [&](std::size_t job, std::size_t) {
        work(job * grainSize, std::min(count, (job + 1) * grainSize));
        return true;
    });
}

}  // namespace burnish::gl

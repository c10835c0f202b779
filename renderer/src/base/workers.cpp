#include "base/workers.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <vector>

#ifdef BURNISH_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace burnish::gl {
namespace {

// oneTBB is built without ThreadSanitizer, so its happens-before edges must be annotated explicitly.
struct TsanSyncPoint {
#ifdef BURNISH_THREAD_SANITIZER
    void release() { __tsan_release(this); }
    void acquire() { __tsan_acquire(this); }
#else
    void release() {}
    void acquire() {}
#endif
};

// Calls work(index) in parallel for every index below `count`.
template <class Work, class Partitioner>
void forkAndJoin(std::size_t count, const Work& work, Partitioner& partitioner) {
    TsanSyncPoint forkPoint;
    TsanSyncPoint joinPoint;
    const auto runTask = [&](std::size_t index) {
        forkPoint.acquire();
        work(index);
        joinPoint.release();
    };
    forkPoint.release();
    // Isolation stops the waiting thread from stealing the application's own tasks, which might use the same GL
    // context.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, runTask, partitioner); });
    joinPoint.acquire();
}

}  // namespace

std::size_t getWorkerCount() {
    static const std::size_t count = tbb::info::default_concurrency();
    return count;
}

std::size_t runJobsWhile(std::size_t jobCount, const std::function<bool(std::size_t job, std::size_t worker)>& work) {
    // Jobs are claimed one at a time, so a worker that starts late or is preempted delays at most one job.
    std::atomic<std::size_t> nextJob = 0;
    std::atomic<bool> shouldContinue = true;
    const auto runJobLoop = [&](std::size_t worker) {
        while (shouldContinue) {
            const std::size_t job = nextJob++;
            if (job >= jobCount) return;
            if (!work(job, worker)) shouldContinue = false;
        }
    };

    const std::size_t activeWorkerCount = std::min(jobCount, getWorkerCount());
    if (activeWorkerCount <= 1) {
        runJobLoop(0);
    } else {
        const tbb::simple_partitioner partitioner;
        forkAndJoin(activeWorkerCount, runJobLoop, partitioner);
    }
    return std::min(nextJob.load(), jobCount);
}

struct AffinityJobRunner::Partitioner {
    tbb::affinity_partitioner affinity;
};

AffinityJobRunner::AffinityJobRunner() = default;

AffinityJobRunner::~AffinityJobRunner() = default;

std::size_t AffinityJobRunner::getWorkerSlotCount() { return tbb::this_task_arena::max_concurrency(); }

void AffinityJobRunner::runJobs(std::size_t jobCount,
                                const std::function<void(std::size_t job, std::size_t worker)>& work) {
    if (jobCount == 1) return work(0, 0);
    // A slot can pass from one thread to another during a run.
    std::vector<TsanSyncPoint> slotPoints(getWorkerSlotCount());
    // The partitioner's destructor allocates, and so can throw, unless oneTBB is initialised, as it is by now.
    if (!partitioner_) partitioner_ = std::make_unique<Partitioner>();
    const auto runJob = [&](std::size_t job) {
        const std::size_t slot = tbb::this_task_arena::current_thread_index();
        slotPoints[slot].acquire();
        work(job, slot);
        slotPoints[slot].release();
    };
    forkAndJoin(jobCount, runJob, partitioner_->affinity);
}

}  // namespace burnish::gl

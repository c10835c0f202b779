#pragma once

#include "tasks/task.h"

#include <optional>
#include <utility>

namespace burnish {

// Holds at most one running job and one pending job. A new job replaces the pending one, but the running one completes
// and delivers its result, so results keep arriving during a continuous stream of requests.
template <class T>
class CoalescingJobSlot {
public:
    using ResultCallback = Task<T>::ResultCallback;

    // The pending job starts before `onResult` is invoked, so there isBusy() is true if the result is superseded.
    void submit(Job<T> job, ResultCallback onResult) {
        pendingRequest_ = Request{std::move(job), std::move(onResult)};
        if (!isBusy()) startPendingJob();
    }

    // Cancels all submitted jobs. Their callbacks are not invoked.
    void cancel() {
        pendingRequest_.reset();
        task_.cancel();
    }

    bool isBusy() const { return task_.isRunning(); }

private:
    struct Request {
        Job<T> job;
        ResultCallback onResult;
    };

    void startPendingJob() {
        std::optional<Request> request = std::exchange(pendingRequest_, std::nullopt);
        if (!request) return;
        task_.start(std::move(request->job),
                    [this, onResult = std::move(request->onResult)](const TaskResult<T>& result) {
                        startPendingJob();
                        onResult(result);
                    });
    }

    std::optional<Request> pendingRequest_;
    Task<T> task_;
};

}  // namespace burnish

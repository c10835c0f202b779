#pragma once

#include "models/files/progress.h"
#include "tasks/task_result.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <cassert>
#include <functional>
#include <memory>
#include <stop_token>
#include <utility>

namespace burnish {

// A function to run on a worker thread. It captures by value, because it can outlive the Task that started it.
template <class T>
struct Job {
    std::function<T(const Progress&)> function;
    // Null selects the Task's private pool. The global pool is unsuitable: QImage's conversions block while it is full.
    QThreadPool* threadPool = nullptr;
};

// Runs a job in the background, and invokes its callbacks from the event loop of the thread that created the Task.
// No callback of a cancelled job is invoked, so callbacks may capture the object that has the Task as a member.
template <class T>
class Task {
public:
    using ResultCallback = std::function<void(const TaskResult<T>&)>;
    using ProgressCallback = std::function<void(float fraction)>;

    Task() {
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this] { deliverResult(); });
        QObject::connect(&watcher_, &QFutureWatcherBase::progressValueChanged, &watcher_, [this](int value) {
            const ProgressCallback onProgress = onProgress_;  // A copy, because the callback may cancel the job.
            if (onProgress && value > 0) onProgress(float(value - 1) / progressStepCount);
        });
    }
    // Cancels the job. Blocks only for jobs that are running in the private pool.
    ~Task() { cancel(); }
    Q_DISABLE_COPY_MOVE(Task)

    // Cancels the previous job. `onResult` may restart or destroy the Task.
    void start(Job<T> job, ResultCallback onResult, ProgressCallback onProgress = {}) {
        assert(onResult);
        cancel();
        stopSource_ = {};
        onResult_ = std::move(onResult);
        onProgress_ = std::move(onProgress);
        const auto promise = std::make_shared<Promise>();
        promise->setProgressRange(0, 1 + progressStepCount);
        promise->start();
        watcher_.setFuture(promise->future());
        QThreadPool& threadPool = job.threadPool ? *job.threadPool : privateThreadPool_;
        threadPool.start(
            [promise, job = std::move(job), stopToken = stopSource_.get_token()] { runJob(job, stopToken, *promise); });
    }

    // Does not block. A queued job never runs, and a running job receives a stop request through its Progress.
    void cancel() {
        if (!isRunning()) return;
        stopSource_.request_stop();
        onResult_ = {};
        onProgress_ = {};
        watcher_.setFuture({});  // Releases a result that is not yet delivered.
    }

    // True from start() until the job is cancelled or its result is delivered.
    bool isRunning() const { return bool(onResult_); }
    // If isRunning(), blocks until the job returns. The event loop still delivers its result.
    void waitForFinished() {
        // After takeResult(), a future is no longer in the finished state, and waiting for it never returns.
        if (isRunning()) watcher_.waitForFinished();
    }

private:
    using Promise = QPromise<TaskResult<T>>;
    // Progress value 0 means that the job has reported nothing, and value 1 is fraction 0.
    static constexpr int progressStepCount = 1000;

    static void runJob(const Job<T>& job, const std::stop_token& stopToken, Promise& promise) {
        try {
            const Progress progress{
                stopToken, [&](float fraction) { promise.setProgressValue(1 + int(fraction * progressStepCount)); }};
            progress.throwIfCancelled();
            // transform() also accepts a function that returns void.
            promise.addResult(TaskResult<void>().transform([&] { return job.function(progress); }));
        } catch (const Cancelled&) {
            promise.future().cancel();
        } catch (...) {
            promise.addResult(TaskResult<T>(std::unexpect, TaskError::fromCurrentException()));
        }
        promise.finish();
    }

    void deliverResult() {
        const ResultCallback onResult = std::exchange(onResult_, {});
        onProgress_ = {};
        if (onResult && !watcher_.isCanceled()) onResult(watcher_.future().takeResult());
    }

    QThreadPool privateThreadPool_;
    QFutureWatcher<TaskResult<T>> watcher_;
    std::stop_source stopSource_{std::nostopstate};
    ResultCallback onResult_;
    ProgressCallback onProgress_;
};

}  // namespace burnish

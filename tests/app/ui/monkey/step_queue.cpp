#include "monkey/step_queue.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QScopedValueRollback>
#include <QThread>
#include <QTimer>

#include <algorithm>

namespace burnish::test {
namespace {

// Refining a wireframe under the sanitizers takes minutes on a busy machine.
constexpr qint64 repeatTimeoutMs = 480'000;
// Upper bound on the time counted between two steps. A longer interval means that the process was suspended.
constexpr qint64 maxStepIntervalMs = 1000;

}  // namespace

void StepQueue::enqueueStep(const Step& step) { steps_.insert(insertIndex_++, step); }

void StepQueue::repeatWhile(const char* description, const Condition& condition, const Step& step) {
    enqueueIteration(description, condition, step, 0);
}

void StepQueue::enqueueIteration(const char* description, const Condition& condition, const Step& step,
                                 qint64 waitedMs) {
    QElapsedTimer intervalTimer;
    intervalTimer.start();
    enqueueStep([=, this] {
        if (!condition()) return;
        if (waitedMs > repeatTimeoutMs) qFatal("Timed out waiting for %s", description);
        if (step) step();
        enqueueIteration(description, condition, step,
                         waitedMs + std::clamp<qint64>(intervalTimer.elapsed(), 1, maxStepIntervalMs));
    });
}

void StepQueue::enqueueDelay(int milliseconds) {
    enqueueStep([=, this] {
        repeatWhile("a delay to expire", [end = QDeadlineTimer(milliseconds)] { return !end.hasExpired(); });
    });
}

void StepQueue::runUntilEmpty() {
    QEventLoop loop;
    loop_ = &loop;
    scheduleStep();
    loop.exec();
    insertIndex_ = 0;
}

void StepQueue::scheduleStep() {
    // A timer does not fire again until its slot returns, so each step has its own timer.
    QTimer::singleShot(1, Qt::PreciseTimer, loop_, [this] {
        scheduleStep();
        const int level = QThread::currentThread()->loopLevel();
        if (level == stepLoopLevel_) return;  // The previous step is still running, in processEvents().
        if (steps_.isEmpty()) return loop_->quit();
        const QScopedValueRollback levelRollback(stepLoopLevel_, level);
        insertIndex_ = 0;
        steps_.takeFirst()();
    });
}

}  // namespace burnish::test

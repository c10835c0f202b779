#pragma once

#include <QEventLoop>
#include <QList>

#include <functional>

namespace burnish::test {

// A queue of steps that the event loop runs one at a time. Later steps therefore still run while a step is blocked in
// the nested event loop of a dialog or a menu.
class StepQueue {
public:
    using Step = std::function<void()>;
    using Condition = std::function<bool()>;

    // Queues `step`. Steps queued by a running step are inserted before those already pending.
    void enqueueStep(const Step& step);
    // Repeats `step` while `condition` is true. On timeout, aborts the process with a message that includes
    // `description`.
    void repeatWhile(const char* description, const Condition& condition, const Step& step = {});
    void enqueueDelay(int milliseconds);

    // Runs an event loop until the queue is empty.
    void runUntilEmpty();

private:
    void enqueueIteration(const char* description, const Condition& condition, const Step& step, qint64 waitedMs);
    void scheduleStep();

    QList<Step> steps_;
    qsizetype insertIndex_ = 0;
    int stepLoopLevel_ = -1;  // Event loop level at which the latest unfinished step began.
    QEventLoop* loop_ = nullptr;
};

}  // namespace burnish::test

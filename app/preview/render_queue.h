#pragma once

#include "preview/renderer.h"
#include "tasks/task.h"

#include <QObject>
#include <QThreadPool>

namespace burnish {

// Runs jobs sequentially on a dedicated thread that owns a Renderer. The thread sleeps while the queue is empty.
class RenderQueue : public QObject {
    Q_OBJECT

public:
    explicit RenderQueue(Reuse reuse, QObject* parent = nullptr);
    ~RenderQueue() override;

    // Returns a job that calls `function(Renderer&)` on the render thread. Start it only while this queue exists.
    template <class Function>
    Job<std::invoke_result_t<Function, Renderer&>> createJob(Function function) {
        auto callWithRenderer = [this, function = std::move(function)](const Progress&) {
            try {
                return function(renderer_);
            } catch (const std::bad_alloc&) {
                logOutOfMemory();
                throw;
            }
        };
        return {std::move(callWithRenderer), &thread_};
    }

private:
    static void logOutOfMemory();

    Renderer renderer_;
    QThreadPool thread_;
};

}  // namespace burnish

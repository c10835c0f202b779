#include "preview/progressive_renderer.h"

#include "preview/override_scenes.h"
#include "preview/render_queue.h"

#include <QElapsedTimer>

namespace burnish {
namespace {

// Longer than the interval between the events of a slow drag.
constexpr std::chrono::milliseconds refineDelay(120);
// A new request waits for at most one tile, which at this size takes a few milliseconds even on a very large model.
constexpr int refineTileSize = 64;

}  // namespace

ProgressiveRenderer::ProgressiveRenderer(RenderQueue& queue, QObject* parent) : QObject(parent), queue_(queue) {
    refineTimer_.setSingleShot(true);
    refineTimer_.setInterval(refineDelay);
    connect(&refineTimer_, &QTimer::timeout, this, [this] {
        refineNextTile(
            std::make_shared<ImageJob>(displayedRequest_.scene, ImageOptions{.size = displayedRequest_.size,
                                                                             .pixelRatio = displayedRequest_.pixelRatio,
                                                                             .maxTileSize = refineTileSize}));
    });
}

void ProgressiveRenderer::requestFrame(const RenderRequest& request) {
    if (request.size.isEmpty() || request == latestRequest_) return;
    latestRequest_ = request;
    isSettled_ = false;
    refineTimer_.stop();
    refinementTask_.cancel();
    const auto renderJob = [request](Renderer& renderer) {
        QElapsedTimer timer;
        timer.start();
        const QImage frame = renderer.drawFrame(request.scene, request.size, request.pixelRatio);
        const std::chrono::nanoseconds elapsed(timer.nsecsElapsed());
        return TimedFrame(frame.convertedTo(QImage::Format_RGB32), elapsed);
    };
    frameSlot_.submit(queue_.createJob(renderJob), [this, request](const TaskResult<TimedFrame>& frame) {
        displayedRequest_ = request;
        std::tie(image_, drawingTime_) = frame.value_or(TimedFrame());
        if (!frameSlot_.isBusy()) {
            isSettled_ = isIndexed(request.scene);
            if (!isSettled_) refineTimer_.start();
        }
        Q_EMIT updated();
    });
}

void ProgressiveRenderer::refineNextTile(const std::shared_ptr<ImageJob>& job) {
    const auto renderJob = [job](Renderer& renderer) { job->drawNextTile(renderer); };
    refinementTask_.start(queue_.createJob(renderJob), [this, job](const TaskResult<void>& result) {
        if (result && !job->isFinished()) {
            refineNextTile(job);
        } else {
            if (result) image_ = job->image();
            isSettled_ = true;
            Q_EMIT updated();
        }
    });
}

}  // namespace burnish

#pragma once

#include "preview/image_job.h"
#include "tasks/coalescing_job_slot.h"

#include <QObject>
#include <QTimer>

#include <chrono>

namespace burnish {

class RenderQueue;

// The inputs that determine a rendered image.
struct RenderRequest {
    Scene scene;
    QSize size;  // In device pixels.
    qreal pixelRatio = 1;

    bool operator==(const RenderRequest&) const = default;
};

// Renders a changing scene asynchronously. Only the latest request is rendered, and when requests stop, the image is
// refined with antialiasing. No method blocks on the renderer.
class ProgressiveRenderer : public QObject {
    Q_OBJECT

public:
    explicit ProgressiveRenderer(RenderQueue& queue, QObject* parent = nullptr);

    void requestFrame(const RenderRequest& request);

    // The latest image and the request that produced it, which may be older than the latest request.
    const QImage& image() const { return image_; }
    const RenderRequest& displayedRequest() const { return displayedRequest_; }
    // Whether image() matches the latest request and needs no further refinement.
    bool isFinal() const { return isSettled_; }
    // The render time of the latest frame.
    std::chrono::nanoseconds drawingTime() const { return drawingTime_; }

Q_SIGNALS:
    void updated();

private:
    using TimedFrame = std::pair<QImage, std::chrono::nanoseconds>;

    void refineNextTile(const std::shared_ptr<ImageJob>& job);

    RenderQueue& queue_;
    RenderRequest latestRequest_;
    RenderRequest displayedRequest_;
    QImage image_;
    bool isSettled_ = false;
    CoalescingJobSlot<TimedFrame> frameSlot_;
    Task<void> refinementTask_;  // One tile per job, so that other jobs run between tiles.
    QTimer refineTimer_;
    std::chrono::nanoseconds drawingTime_{};
};

}  // namespace burnish

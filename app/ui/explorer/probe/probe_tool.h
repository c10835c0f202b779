#pragma once

#include "preview/probe/worksheet.h"
#include "preview/progressive_renderer.h"
#include "tasks/coalescing_job_slot.h"
#include "ui/viewport/viewport_tool.h"

#include <QSet>

namespace burnish {

// Probes a point of the model and draws its lighting vectors. The point stays on the surface as the camera moves.
class ProbeTool : public ViewportTool {
    Q_OBJECT

public:
    explicit ProbeTool(Viewport& viewport);

    // The probe is active only while at least one panel requests it.
    void setRequestedBy(const QObject* panel, bool requested);
    bool isActive() const { return !requesters_.isEmpty(); }
    // Moves the probe to `pixel`, in image pixel coordinates.
    void moveToPixel(QPoint pixel);
    QSize imageSize() const { return viewport().imageSize(); }

    // Empty while the point is outside the viewport.
    const std::optional<Explanation>& explanation() const { return explanation_; }
    bool isUpToDate() const { return !initialPixelSlot_.isBusy() && !explanationSlot_.isBusy(); }
    // The vertex that the user selected for the equation. Reset when the probe moves.
    std::optional<int> selectedVertex() const { return selectedVertex_; }
    void selectVertex(int vertex);
    // Highlights the vectors of `subject`, and shows the vectors of its light instead of the selected light's.
    void setHoveredSubject(const CellSubject& subject);
    const CellSubject& hoveredSubject() const { return hoveredSubject_; }

    void paint(QPainter& painter) override;
    std::optional<Qt::CursorShape> getCursorAt(QPointF position) const override;
    bool handlePress(const QMouseEvent& event) override;
    void handleDrag(QPointF position) override;
    void handleRelease() override {}

signals:
    void explanationChanged();

private:
    bool isOverMarker(QPointF position) const;
    QPointF computeMarkerPosition() const;
    void refresh();
    void setExplanation(const std::optional<Explanation>& explanation);

    QSet<const QObject*> requesters_;
    std::optional<glm::vec3> anchor_;  // In unit space.
    bool isDepthEstimated_ = false;    // True until a probe result gives the surface depth.
    std::optional<std::pair<RenderRequest, QPoint>> lastRequest_;
    std::optional<Explanation> explanation_;
    std::optional<int> selectedVertex_;
    CellSubject hoveredSubject_;
    CoalescingJobSlot<QPoint> initialPixelSlot_;
    CoalescingJobSlot<std::optional<Explanation>> explanationSlot_;
};

}  // namespace burnish

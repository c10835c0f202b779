#pragma once

#include "ui/viewport/viewport_tool.h"

namespace burnish {

// Edits the cutaway clip plane, which is drawn as a ring with a drag handle.
class CutawayTool : public ViewportTool {
    Q_OBJECT

public:
    explicit CutawayTool(Viewport& viewport);

    QAction* action() const { return action_; }
    QPointF computeHandlePosition() const;

    void paint(QPainter& painter) override;
    std::optional<Qt::CursorShape> getCursorAt(QPointF position) const override;
    bool handlePress(const QMouseEvent& event) override;
    void handleDrag(QPointF position) override;

private:
    // In eye coordinates.
    struct Ring {
        glm::vec3 center;
        glm::vec3 axis;
        float radius;
    };

    void addControls();
    void editCutaway(const std::function<void(Cutaway&)>& change);
    glm::vec3 computeViewerDirection() const;
    Ring computeRing() const;
    // Returns the drag vector, in pixels, that moves the plane by one unit.
    QPointF computeDragAxis() const;

    QAction* action_;
    QPointF pressPosition_;
    QPointF pressedAxis_;
    float pressedOffset_ = 0;
};

}  // namespace burnish

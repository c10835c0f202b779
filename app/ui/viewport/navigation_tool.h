#pragma once

#include "ui/viewport/viewport_tool.h"

namespace burnish {

// Orbit, pan and zoom, by mouse, touchpad or keys; framing, the standard views and the projection.
class NavigationTool : public ViewportTool {
    Q_OBJECT

public:
    explicit NavigationTool(Viewport& viewport);

    QAction* frameAction() const { return frame_; }
    QMenu* viewMenu() const { return views_; }

    bool handlePress(const QMouseEvent& event) override;
    void handleDrag(QPointF position) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void moveCamera(const std::function<void(Camera&)>& change);
    void orbitOrPan(QPointF delta, bool panning);
    void zoomAt(QPointF position, float factor);
    bool handleKeyPress(const QKeyEvent& event);

    QAction* frame_;
    QMenu* views_;
    QPointF lastPosition_;
    bool panning_ = false;
};

}  // namespace burnish

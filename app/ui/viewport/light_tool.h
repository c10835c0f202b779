#pragma once

#include "ui/viewport/viewport_tool.h"

namespace burnish {

// Draws draggable handles for the enabled lights. A spotlight also has a cone and a target handle. A directional light
// has no position, so its handle is on an azimuthal projection of its direction: at the centre it shines from the
// viewer, on the ring from the side, and outside the ring from behind.
class LightTool : public ViewportTool {
    Q_OBJECT

public:
    explicit LightTool(Viewport& viewport);

    QAction* action() const { return action_; }
    // Returns the widget coordinates of the position handle of `light`.
    QPointF computeHandlePosition(int light) const;

    void paint(QPainter& painter) override;
    std::optional<Qt::CursorShape> getCursorAt(QPointF position) const override;
    bool handlePress(const QMouseEvent& event) override;
    void handleDrag(QPointF position) override;
    void handleRelease() override;

private:
    struct Handle {
        int light;
        bool isTarget;
        QPointF position;
    };

    // Returns `light` transformed to eye coordinates.
    Light getEyeSpaceLight(int light) const;
    glm::vec3 computeSpotTarget(const Light& spot) const;
    QList<Handle> computeHandles() const;
    std::optional<Handle> findHandleAt(QPointF position) const;
    void paintBeam(QPainter& painter, int index) const;

    QAction* action_;
    std::optional<Handle> draggedHandle_;
    Light dragStartLight_;
    QPointF dragOffset_;
};

}  // namespace burnish

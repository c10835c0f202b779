#pragma once

#include "ui/viewport/viewport_tool.h"

namespace burnish {

// A/B comparison: shows the reference A to the left of a draggable divider, and the document B to its right. A has the
// materials and lights as opened, until the user captures another reference.
class WipeTool : public ViewportTool {
    Q_OBJECT

public:
    explicit WipeTool(Viewport& viewport);

    QAction* action() const { return action_; }
    QAction* captureAction() const { return captureAction_; }

    void paint(QPainter& painter) override;
    std::optional<Qt::CursorShape> getCursorAt(QPointF position) const override;
    bool handlePress(const QMouseEvent& event) override;
    void handleDrag(QPointF position) override;

private:
    void setComparing(bool on);
    void captureReference();
    void renderReference();
    int computeDividerX() const;

    QAction* action_;
    QAction* captureAction_;
    ProgressiveRenderer* renderer_ = nullptr;  // Exists only while comparing, because it retains a model.
    QList<Material> materials_;
    Lighting lighting_;
    Palette palette_;
    qreal fraction_ = 0.5;
};

}  // namespace burnish

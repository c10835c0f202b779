#pragma once

#include "ui/viewport/viewport_tool.h"

namespace burnish {

class Picker;

// While enabled, a press or drag on the surface moves the selected light so that its highlight is under the cursor.
class HighlightTool : public ViewportTool {
    Q_OBJECT

public:
    explicit HighlightTool(Viewport& viewport);

    QAction* action() const { return action_; }

    std::optional<Qt::CursorShape> getCursorAt(QPointF position) const override;
    bool handlePress(const QMouseEvent& event) override;
    void handleDrag(QPointF position) override;
    // The last pick may still be pending, so the next press closes the undo step.
    void handleRelease() override {}

private:
    Picker* picker_;
    QAction* action_;
};

}  // namespace burnish

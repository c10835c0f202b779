#pragma once

#include "preview/renderer.h"
#include "tasks/coalescing_job_slot.h"
#include "ui/viewport/viewport_tool.h"

#include <QVariantAnimation>

namespace burnish {

class Picker;

// A click selects the material, side and part under the cursor. An outline is then shown briefly outside the
// selection's silhouette, so that it covers none of the selection.
class SelectionTool : public ViewportTool {
    Q_OBJECT

public:
    explicit SelectionTool(Viewport& viewport);

    QAction* frameAction() const { return frame_; }
    QAction* flipAction() const { return flip_; }

    // Disabling the outline saves a full render, and keeps it from covering other overlays that a click shows.
    void setOutlineOnClick(bool enabled) { outlineOnClick_ = enabled; }

    void paint(QPainter& painter) override;

private:
    void handleClick(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void selectHit(const Hit& hit, bool extend);
    // Returns the index of the clicked part, or else of all parts that use the selected materials.
    QList<int> findSelectedParts() const;
    void frameSelection();
    void flipSelection();
    void outlineSelection();

    Picker* picker_;
    QAction* frame_;
    QAction* flip_;
    CoalescingJobSlot<QImage> outlineSlot_;
    Selection outlinedSelection_;
    QImage outline_;
    Camera outlineCamera_;
    QVariantAnimation fade_;
    bool outlineOnClick_ = true;
};

}  // namespace burnish

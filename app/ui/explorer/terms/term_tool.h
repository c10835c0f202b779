#pragma once

#include "preview/probe/term_views.h"
#include "preview/progressive_renderer.h"
#include "tasks/coalescing_job_slot.h"
#include "ui/viewport/viewport_tool.h"

class QLabel;

namespace burnish {

class TermLegend;

// Switches the viewport to one term, one light or a false-colour view, and shows a card with the view's title.
class TermTool : public ViewportTool {
    Q_OBJECT

public:
    explicit TermTool(Viewport& viewport);

    const TermView& view() const { return view_; }
    // A default-constructed `view` restores the full image. Does not modify the document.
    void setView(const TermView& view);

    void paint(QPainter& painter) override;

signals:
    void viewChanged();

private:
    void syncWithDocument();
    void markClampedPixels();

    TermView view_;
    QLabel* title_;
    TermLegend* legend_;
    QWidget* card_ = nullptr;
    std::optional<RenderRequest> lastMaskRequest_;
    QImage clampMask_;
    CoalescingJobSlot<QImage> clampMarksSlot_;
};

}  // namespace burnish

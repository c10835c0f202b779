#pragma once

#include "tasks/coalescing_job_slot.h"
#include "ui/explorer/figure.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace burnish {

class Document;
class MainWindow;
class RenderQueue;
class TermButton;
class TermTool;
class Viewport;
struct TermView;

// Shows the image decomposed by term and by light. A click on a thumbnail shows that view in the viewport.
class TermsPanel : public QWidget {
    Q_OBJECT

public:
    TermsPanel(MainWindow& window, Viewport& viewport, TermTool& tool);

    void setActive(bool active);
    // Returns true if the thumbnails match the current document.
    bool isUpToDate() const { return !throttleTimer_.isActive() && !redrawSlot_.isBusy(); }

private:
    QWidget* makeRow(const QList<TermView>& views, bool isAdditive);
    void updateButtons();
    void renderThumbnails();
    void requestFigure(const FigureCallback& callback);

    Document& document_;
    RenderQueue& queue_;
    TermTool& tool_;
    QList<TermButton*> buttons_;
    QList<QWidget*> lightRows_;
    QLabel* note_;
    bool active_ = false;
    QTimer throttleTimer_;
    CoalescingJobSlot<QList<QImage>> redrawSlot_;
    Task<QList<QImage>> figureTask_;
};

}  // namespace burnish

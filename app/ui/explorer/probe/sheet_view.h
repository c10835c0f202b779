#pragma once

#include "ui/explorer/figure.h"
#include "ui/explorer/probe/sheet_layout.h"

#include <QWidget>

namespace burnish {

// Displays a worksheet. The mouse or the arrow keys highlight a term; a click or Space expands or collapses a light.
class SheetView : public QWidget {
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);

    const Worksheet& sheet() const { return sheet_; }
    void setSheet(const Worksheet& sheet);
    void expandLight(int light);
    const QList<SheetLayout::HitTarget>& targets() const { return layout_.targets(); }
    // Returns the worksheet as displayed, with the same lights collapsed.
    Figure toFigure() const;

signals:
    // `subject` is empty if no term is hovered.
    void subjectHovered(const burnish::CellSubject& subject);
    void lightExpanded(int light);
    void scrollRequested(QRect area);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void updateLayout();
    qsizetype findTargetAt(QPointF position) const;
    void setHoveredTarget(qsizetype target);
    void toggleHoveredLight();

    Worksheet sheet_;
    QSet<int> expandedLights_;
    SheetLayout layout_;
    qsizetype hoveredIndex_ = -1;
    CellSubject lastEmittedSubject_;
};

}  // namespace burnish

#pragma once

#include "preview/probe/worksheet.h"

#include <QRectF>
#include <QSet>

class QPainter;

namespace burnish {

// The layout of a worksheet at a given width. A row that is too long wraps before a +, = or → operator.
class SheetLayout {
public:
    // A hoverable region.
    struct HitTarget {
        QRectF box;
        QString name;  // A cell's symbol, a row's name or a block's title.
        CellSubject subject;
        bool isCollapsible = false;  // True for the heading of the subject's light.
    };

    SheetLayout() = default;
    // Lights that are not in `expandedLights` show only their heading.
    SheetLayout(const Worksheet& sheet, qreal width, const QSet<int>& expandedLights);

    qreal height() const { return bottom_; }
    const QList<HitTarget>& targets() const { return targets_; }
    // Paints only the items that intersect `area`.
    void paint(QPainter& painter, const QRectF& area) const;

private:
    struct PaintItem {
        QRectF box;
        std::function<void(QPainter&, const QRectF&)> paint;
    };

    void addHeading(const SheetBlock& block, bool expanded);
    void addRow(const SheetRow& row, qreal left);
    // Lays out `cells` on one line and returns their bounding box. Stores the line's math axis in `axis`.
    QRectF addLine(const QList<SheetCell>& cells, bool formula, qreal left, qreal& axis);
    void addText(const QString& text, const QRectF& box, const QColor& color);

    QList<PaintItem> paintItems_;
    QList<HitTarget> targets_;
    qreal right_ = 0;
    qreal bottom_ = 0;
};

}  // namespace burnish

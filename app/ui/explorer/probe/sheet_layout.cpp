#include "ui/explorer/probe/sheet_layout.h"

#include "ui/explorer/math_text.h"
#include "ui/explorer/probe/sheet_cells.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace burnish {
namespace {

constexpr qreal sheetMargin = 10;
constexpr qreal rowNameWidth = 76;
constexpr qreal headingHeight = 28;
// The minimum gap, used where a line would not fit with preferredCellGap.
constexpr qreal cellGap = 3;
constexpr qreal preferredCellGap = 7;
constexpr qreal summarySwatchStride = 29;
constexpr qreal lineGap = 5;
constexpr qreal minRemarkWidth = 130;
constexpr int remarkFontSize = 11;

qreal measureTextHeight(const QString& text, qreal width) {
    return QFontMetricsF(makeFigureFont(remarkFontSize))
        .boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text)
        .height();
}

QList<QList<SheetCell>> wrapCells(const QList<SheetCell>& cells, bool formula, qreal availableWidth) {
    QList<QList<SheetCell>> lines;
    qreal usedWidth = availableWidth;
    for (auto from = cells.begin(); from != cells.end();) {
        const auto to = std::find_if(from + 1, cells.end(), [](const SheetCell& cell) {
            return cell.kind == SheetCell::Kind::Symbol && QStringList{"+", "=", "→"}.contains(cell.symbol);
        });
        qreal width = 0;
        for (auto cell = from; cell != to; ++cell) width += measureCell(*cell, formula).width + cellGap;
        if (usedWidth + width - cellGap > availableWidth) {
            lines.emplace_back();
            usedWidth = 0;
        }
        lines.last() += QList<SheetCell>(from, to);
        usedWidth += width;
        from = to;
    }
    return lines;
}

// Returns the subject of the row's last cell (the result), extended with the controls of the other cells.
CellSubject mergeRowSubjects(const SheetRow& row) {
    CellSubject merged = row.cells.value(row.cells.size() - 1).subject;
    for (const SheetCell& cell : row.cells) merged.controls += cell.subject.controls;
    merged.controls.removeDuplicates();
    return merged;
}

}  // namespace

SheetLayout::SheetLayout(const Worksheet& sheet, qreal width, const QSet<int>& expandedLights)
    : right_(width - sheetMargin) {
    for (const SheetBlock& block : sheet) {
        const bool expanded = !block.light || expandedLights.contains(*block.light);
        addHeading(block, expanded);
        if (!expanded) continue;
        qreal left = sheetMargin;
        for (const SheetRow& row : block.rows) {
            // A row without a name continues the previous row.
            if (!row.name.isEmpty()) left = sheetMargin + rowNameWidth;
            addRow(row, left);
        }
        bottom_ += lineGap;
    }
}

void SheetLayout::paint(QPainter& painter, const QRectF& area) const {
    for (const PaintItem& item : paintItems_) {
        if (item.box.adjusted(-2, -2, 2, 2).intersects(area)) item.paint(painter, item.box);
    }
}

void SheetLayout::addHeading(const SheetBlock& block, bool expanded) {
    const QRectF headingRect(0, bottom_, right_ + sheetMargin, headingHeight);
    bottom_ += headingHeight;
    if (block.light) targets_.append({headingRect.adjusted(4, 3, -4, -2), block.title, {.light = block.light}, true});
    paintItems_.append(
        {headingRect, [title = block.title, summary = block.summary, isCollapsible = block.light.has_value(), expanded](
                          QPainter& painter, const QRectF& box) {
             if (box.top() > 0) painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 1)), themeColors().line);
             QRectF contentRect = box.adjusted(sheetMargin, 1, -sheetMargin, 0);
             if (isCollapsible) {
                 const QPointF center(contentRect.left() + 4, contentRect.center().y());
                 const QPolygonF chevron =
                     expanded ? QPolygonF{{-4, -2}, {0, 2}, {4, -2}} : QPolygonF{{-2, -4}, {2, 0}, {-2, 4}};
                 painter.setPen(QPen(themeColors().dimText, 1.3, Qt::SolidLine, Qt::RoundCap));
                 painter.drawPolyline(chevron.translated(center));
                 contentRect.setLeft(contentRect.left() + 15);
             }
             contentRect.setRight(contentRect.right() - summarySwatchStride * qreal(summary.size()));
             for (int i = 0; i < summary.size(); ++i) {
                 paintSwatch(painter,
                             {contentRect.right() + i * summarySwatchStride + 3, contentRect.center().y() - 7,
                              summarySwatchStride - 3, 14},
                             summary[i].color);
             }
             painter.setFont(makeFigureFont(12, QFont::DemiBold));
             painter.setPen(themeColors().text);
             painter.drawText(contentRect, Qt::AlignVCenter | Qt::TextSingleLine,
                              painter.fontMetrics().elidedText(title, Qt::ElideMiddle, int(contentRect.width())));
         }});
}

void SheetLayout::addRow(const SheetRow& row, qreal left) {
    if (row.ramp) {
        paintItems_.append(
            {{left, bottom_, right_ - left, rampHeight},
             [ramp = *row.ramp](QPainter& painter, const QRectF& box) { paintRamp(painter, ramp, box); }});
        bottom_ += rampHeight;
    }
    const bool formula =
        std::ranges::all_of(row.cells, [](const SheetCell& cell) { return cell.kind == SheetCell::Kind::Symbol; });
    std::optional<qreal> firstAxis;
    QRectF line(left, bottom_, 0, 0);
    qreal axis = bottom_ + 7;
    for (const QList<SheetCell>& cells : wrapCells(row.cells, formula, right_ - left)) {
        line = addLine(cells, formula, left, axis);
        if (!firstAxis) firstAxis = axis;
    }

    if (!row.name.isEmpty()) {
        const qreal height = measureTextHeight(row.name, rowNameWidth - cellGap);
        const QRectF box(sheetMargin, firstAxis.value_or(axis) - height / 2, rowNameWidth - cellGap, height);
        addText(row.name, box, themeColors().text);
        targets_.append({box, row.name, mergeRowSubjects(row)});
    }
    if (row.remark.isEmpty()) return;
    // The remark goes between the name and the numbers if it fits, and otherwise below them.
    const qreal availableWidth = line.left() - left - preferredCellGap;
    QRectF box(left, bottom_, right_ - left, measureTextHeight(row.remark, right_ - left));
    if (!row.cells.isEmpty() && availableWidth >= minRemarkWidth) {
        const qreal height = measureTextHeight(row.remark, availableWidth);
        box = {left, std::max(axis - height / 2, line.top()), availableWidth, height};
    }
    addText(row.remark, box, themeColors().dimText);
    bottom_ = std::max(bottom_, box.bottom() + lineGap);
}

QRectF SheetLayout::addLine(const QList<SheetCell>& cells, bool formula, qreal left, qreal& axis) {
    QList<CellExtent> extents;
    CellExtent total{-cellGap};
    for (const SheetCell& cell : cells) {
        const CellExtent& extent = extents.emplace_back(measureCell(cell, formula));
        total = {total.width + extent.width + cellGap, std::max(total.ascent, extent.ascent),
                 std::max(total.descent, extent.descent)};
    }
    const auto gapCount = qreal(cells.size() - 1);
    const qreal extraGap = std::clamp((right_ - left - total.width) / std::max(gapCount, 1.0), 0.0,
                                      formula ? 1 : preferredCellGap - cellGap);
    total.width += gapCount * extraGap;
    // Lines without a name are centred. Named lines are right-aligned, so that their results form a column.
    left += std::max(right_ - left - total.width, 0.0) / (left == sheetMargin ? 2 : 1);
    const QRectF line(left, bottom_, total.width, total.ascent + total.descent);
    axis = std::round(bottom_ + total.ascent);
    bottom_ = std::round(line.bottom() + lineGap);
    for (qsizetype i = 0; i < cells.size(); ++i) {
        const QRectF box(std::round(left), axis - extents[i].ascent, extents[i].width,
                         extents[i].ascent + extents[i].descent);
        paintItems_.append({box, [cell = cells[i], formula, axis](QPainter& painter, const QRectF& itemRect) {
                                paintCell(painter, cell, formula, itemRect, axis);
                            }});
        if (cells[i].subject != CellSubject()) targets_.append({box, cells[i].symbol, cells[i].subject});
        left += extents[i].width + cellGap + extraGap;
    }
    return line;
}

void SheetLayout::addText(const QString& text, const QRectF& box, const QColor& color) {
    paintItems_.append({box, [=](QPainter& painter, const QRectF& itemRect) {
                            painter.setFont(makeFigureFont(remarkFontSize));
                            painter.setPen(color);
                            painter.drawText(itemRect, Qt::TextWordWrap | Qt::TextDontClip, text);
                        }});
}

}  // namespace burnish

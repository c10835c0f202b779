// Measurement and painting of each kind of worksheet cell.
#pragma once

#include "preview/probe/worksheet.h"

#include <QRectF>

class QPainter;

namespace burnish {

// A cell's extent relative to the math axis, the vertical position of a row's operators.
struct CellExtent {
    qreal width = 0;
    qreal ascent = 0;
    qreal descent = 0;
};

// `inFormula` is true in a row of Sign cells only, where the cells are brighter and taller.
CellExtent measureCell(const SheetCell& cell, bool inFormula);
void paintCell(QPainter& painter, const SheetCell& cell, bool inFormula, const QRectF& box, qreal axis);

void paintSwatch(QPainter& painter, const QRectF& box, const glm::vec3& color);

inline constexpr qreal rampHeight = 70;
void paintRamp(QPainter& painter, const RampPosition& ramp, const QRectF& box);

}  // namespace burnish

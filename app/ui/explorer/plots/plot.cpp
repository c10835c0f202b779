#include "ui/explorer/plots/plot.h"

#include "ui/explorer/math_text.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace burnish {
namespace {

QPen makeCurvePen(const PlotCurve& curve) {
    QPen pen(curve.color, 1.8, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (curve.isBackFace) pen.setDashPattern({3, 2});
    return pen;
}

}  // namespace

Plot::Plot(const QString& title, int height) {
    setAccessibleName(title);
    setFixedHeight(height);
    setMinimumWidth(300);
}

void Plot::setCurves(const QList<PlotCurve>& curves) {
    if (std::exchange(curves_, curves) != curves) update();
}

Figure Plot::toFigure() const {
    static constexpr QPoint margin(8, 8);
    return {accessibleName(), size().grownBy({margin.x(), margin.y(), margin.x(), margin.y()}),
            [this](QPainter& painter) {
                painter.translate(margin);
                paintPlot(painter);
            }};
}

void Plot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPlot(painter);
}

void Plot::paintCurve(QPainter& painter, const PlotCurve& curve, const QPolygonF& line, const QPolygonF& outline) {
    if (!curve.isBackFace) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(curve.color.red(), curve.color.green(), curve.color.blue(), 44));
        painter.drawPolygon(outline);
    }
    painter.setPen(makeCurvePen(curve));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolyline(line);
}

void Plot::paintLegend(QPainter& painter, QPointF topRight) const {
    qreal maxLabelWidth = 0;
    for (const PlotCurve& curve : curves_)
        maxLabelWidth = std::max(maxLabelWidth, MathText::fromPlainText(curve.name, labelSize).width());
    QPointF start = topRight + QPointF(-maxLabelWidth, 10);
    for (const PlotCurve& curve : curves_) {
        if (curve.name.isEmpty()) continue;
        painter.setPen(makeCurvePen(curve));
        painter.drawLine(start + QPointF(-21, -4), start + QPointF(-6, -4));
        painter.setPen(themeColors().dimText);
        MathText::fromPlainText(curve.name, labelSize).draw(painter, start);
        start.ry() += 14;
    }
}

}  // namespace burnish

#include "ui/explorer/plots/line_plot.h"

#include "ui/explorer/math_text.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace burnish {

LinePlot::LinePlot(const QString& title, Axes axes) : Plot(title, 150), axes_(std::move(axes)) {}

void LinePlot::setProbedPoint(std::optional<QPointF> point) {
    if (std::exchange(probedPoint_, point) != point) update();
}

void LinePlot::setMessage(const QString& message) {
    if (std::exchange(message_, message) != message) update();
}

void LinePlot::paintPlot(QPainter& painter) const {
    // Attenuation can exceed 1, and is unbounded near a light whose constant attenuation is 0.
    const bool exceedsOne = std::ranges::any_of(
        curves(), [](const PlotCurve& curve) { return curve.points.boundingRect().bottom() > 1.01; });
    const qreal maxY = exceedsOne ? 2 : 1;
    const QRectF frame = QRectF(rect()).adjusted(48.5, 8.5, -14.5, -33.5);
    const auto mapToFrame = [&](QPointF point) {
        return QPointF(frame.left() + frame.width() * point.x() / axes_.maxX,
                       frame.bottom() - frame.height() * std::min(point.y() / maxY, 1.0));
    };
    paintAxes(painter, frame, maxY);
    for (const PlotCurve& curve : curves()) {
        QPolygonF line;
        for (const QPointF point : curve.points) {
            if (point.y() <= maxY * 1.05) line.append(mapToFrame(point));
        }
        if (line.isEmpty()) continue;
        const QPolygonF baseline{frame.bottomRight(), {line.first().x(), frame.bottom()}};
        paintCurve(painter, curve, line, message_.isEmpty() ? QPolygonF(line + baseline) : QPolygonF());
    }
    paintLegend(painter, frame.topRight() + QPointF(-6, 6));
    painter.setFont(makeFigureFont(labelSize));
    painter.setPen(themeColors().dimText);
    painter.drawText(frame.adjusted(20, 0, -20, -frame.height() / 2), Qt::AlignCenter | Qt::TextWordWrap, message_);

    if (!probedPoint_ || probedPoint_->x() > axes_.maxX) return;
    const QPointF marker = mapToFrame(*probedPoint_);
    painter.setPen(QPen(themeColors().text, 1, Qt::DotLine));
    painter.drawLine(marker, QPointF(marker.x(), frame.bottom()));
    painter.setPen(QPen(themeColors().text, 1.6));
    painter.setBrush(themeColors().panel);
    painter.drawEllipse(marker, 4, 4);
    const MathText label = MathText::fromPlainText(tr("probe: %1").arg(probedPoint_->y(), 0, 'f', 3), labelSize);
    const qreal left = marker.x() + 9 + label.width() > frame.right() ? marker.x() - 9 - label.width() : marker.x() + 9;
    const QPointF start(left, marker.y() < frame.top() + 14 ? marker.y() + 18 : marker.y() - 7);
    painter.setPen(Qt::NoPen);
    painter.drawRoundedRect(QRectF(start - QPointF(3, 11), QSizeF(label.width() + 6, 15)), 3, 3);
    painter.setPen(themeColors().text);
    label.draw(painter, start);
}

void LinePlot::paintAxes(QPainter& painter, const QRectF& frame, qreal maxY) const {
    for (int step = 0; step * axes_.tickStep <= axes_.maxX; ++step) {
        const qreal x = std::floor(frame.left() + frame.width() * step * axes_.tickStep / axes_.maxX) + 0.5;
        painter.setPen(step == 0 ? themeColors().faintText : themeColors().line);
        painter.drawLine(QLineF(x, frame.top(), x, frame.bottom()));
        painter.setPen(themeColors().dimText);
        MathText::fromPlainText(QString::number(step * axes_.tickStep) + axes_.unit, 10)
            .drawCentered(painter, {x, frame.bottom() + 13});
    }
    for (const qreal fraction : {1.0, 0.5, 0.0}) {
        const qreal y = frame.bottom() - fraction * frame.height();
        painter.setPen(fraction == 0 ? themeColors().faintText : themeColors().line);
        painter.drawLine(QLineF(frame.left(), y, frame.right(), y));
        painter.setPen(themeColors().dimText);
        const MathText label = MathText::fromPlainText(QString::number(fraction * maxY), 10);
        label.draw(painter, {frame.left() - label.width() - 6, y + 3.5});
    }
    MathText::fromPlainText(axes_.xLabel, labelSize).drawCentered(painter, {frame.center().x(), frame.bottom() + 29});
    painter.save();
    painter.translate(14, frame.center().y());
    painter.rotate(-90);
    MathText::fromSymbols(axes_.yLabel, 14).drawCentered(painter, {});
    painter.restore();
}

}  // namespace burnish

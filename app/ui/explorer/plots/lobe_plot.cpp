#include "ui/explorer/plots/lobe_plot.h"

#include "ui/explorer/math_text.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace burnish {
namespace {

constexpr qreal lightHandleOffset = 16;  // In pixels, outside the outer ring.
constexpr qreal maxLightAngle = 89;

}  // namespace

LobePlot::LobePlot(const QString& title) : Plot(title, 236) {
    setAccessibleDescription(tr("The left and right arrow keys move the light."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
}

void LobePlot::setMaxIntensity(qreal maxIntensity) {
    // Rounds up to a multiple of 0.25 up to 1, of 0.5 up to 2, of 0.75 up to 3, and of 1 above that.
    const qreal step = maxIntensity <= 1 ? 0.25 : std::min(std::ceil(maxIntensity) / 4, 1.0);
    const qreal outerRingValue = std::max(std::ceil(maxIntensity / step - 1e-3), 1.0) * step;
    if (std::exchange(outerRingValue_, outerRingValue) != outerRingValue) update();
}

QPointF LobePlot::origin() const { return {width() / 2.0, height() - 24.5}; }

qreal LobePlot::radius() const { return std::min(origin().y(), origin().x()) - lightHandleOffset - 16; }

QPointF LobePlot::mapFromPolar(qreal angle, qreal pixels) const {
    return origin() + QLineF::fromPolar(pixels, 90 - angle).p2();
}

QPointF LobePlot::getLightHandlePosition() const { return mapFromPolar(lightAngle_, radius() + lightHandleOffset); }

void LobePlot::moveLight(qreal angle) {
    lightAngle_ = float(std::round(std::clamp(angle, -maxLightAngle, maxLightAngle)));
    update();
    emit lightMoved();
}

void LobePlot::mousePressEvent(QMouseEvent* event) { mouseMoveEvent(event); }

void LobePlot::mouseMoveEvent(QMouseEvent* event) {
    const QPointF offset = event->position() - origin();
    if (event->buttons() == Qt::LeftButton) moveLight(qRadiansToDegrees(std::atan2(offset.x(), -offset.y())));
}

void LobePlot::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        moveLight(lightAngle_ + (event->key() == Qt::Key_Left ? -5 : 5));
    } else {
        event->ignore();
    }
}

void LobePlot::paintPlot(QPainter& painter) const {
    paintGrid(painter);
    for (const PlotCurve& curve : curves()) {
        QPolygonF line;
        for (const QPointF point : curve.points)
            line.append(mapFromPolar(point.x(), radius() * point.y() / outerRingValue_));
        paintCurve(painter, curve, line, QPolygonF(line) << origin());
    }
    paintVectors(painter);
    paintLegend(painter, {width() - 2.0, 0});
}

void LobePlot::paintGrid(QPainter& painter) const {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(themeColors().line);
    for (int angle = -75; angle <= 75; angle += 15)
        painter.drawLine(mapFromPolar(angle, radius() / 8), mapFromPolar(angle, radius()));
    for (const qreal fraction : {0.25, 0.5, 0.75, 1.0}) {
        const QPointF halfExtent(fraction * radius(), fraction * radius());
        painter.setPen(fraction == 1 ? themeColors().hover : themeColors().line);
        painter.drawArc(QRectF(origin() - halfExtent, origin() + halfExtent), 0, 180 * 16);
        painter.setPen(themeColors().dimText);
        if (fraction == 0.5 || fraction == 1) {
            MathText::fromPlainText(QString::number(fraction * outerRingValue_), 10)
                .drawCentered(painter, origin() + QPointF(halfExtent.x(), 19));
        }
    }
    MathText::fromPlainText(tr("brightness seen from each side"), 10).draw(painter, origin() + QPointF(-radius(), 19));
    painter.setPen(themeColors().faintText);
    painter.drawLine(mapFromPolar(-90, radius() + 4), mapFromPolar(90, radius() + 4));
    for (int x = -int(radius()); x <= radius() + 4; x += 8)
        painter.drawLine(origin() + QPointF(x, 0), origin() + QPointF(x - 5, 5));
}

void LobePlot::paintVectors(QPainter& painter) const {
    painter.setPen(QPen(themeColors().faintText, 1, Qt::DashLine));
    painter.drawLine(origin(), mapFromPolar(-lightAngle_, radius()));
    painter.setPen(QPen(getVectorColor('N'), 1.5));
    drawArrow(painter, origin(), mapFromPolar(0, radius()));
    MathText::fromSymbols("N", 14).draw(painter, mapFromPolar(0, radius()) + QPointF(lightAngle_ > 0 ? -17 : 7, 14));

    const QColor light = getVectorColor('L');
    const QPointF handle = getLightHandlePosition();
    painter.setPen(QPen(light, 1.5));
    drawArrow(painter, origin(), mapFromPolar(lightAngle_, radius()));
    painter.setPen(QPen(light, 1.5, Qt::SolidLine, Qt::RoundCap));
    for (int ray = 0; ray < 360; ray += 45) {
        painter.drawLine(handle + QLineF::fromPolar(8.5, ray).p2(), handle + QLineF::fromPolar(11.5, ray).p2());
    }
    painter.drawEllipse(handle, 5, 5);
    painter.setPen(themeColors().dimText);
    MathText::fromSymbols(tr("L at %1°").arg(std::abs(lightAngle_)), 14).draw(painter, {2, 12});
}

}  // namespace burnish

#include "ui/widgets/color_wheel.h"

#include "ui/widgets/color_math.h"

#include <QMouseEvent>
#include <QPainter>

namespace burnish {
namespace {

constexpr qreal wheelRadius = 62;
constexpr qreal wheelMarkerRadius = 5.5;
constexpr int wheelSide = 2 * (wheelRadius + wheelMarkerRadius + 1.5);
constexpr QPointF wheelCenter(wheelSide / 2.0, wheelSide / 2.0);

}  // namespace

ColorWheel::ColorWheel(QWidget* parent) : QWidget(parent) {
    setFixedSize(wheelSide, wheelSide);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("Colour wheel"));
}

void ColorWheel::setHsv(const glm::vec3& hsv) {
    hsv_ = hsv;
    update();
}

void ColorWheel::paintEvent(QPaintEvent*) {
    QConicalGradient hues(wheelCenter, 0);
    for (int sixth = 0; sixth <= 6; ++sixth) hues.setColorAt(sixth / 6.0, QColor::fromHsv(sixth % 6 * 60, 255, 255));
    QRadialGradient saturationGradient(wheelCenter, wheelRadius);
    saturationGradient.setStops({{0, Qt::white}, {1, QColor(255, 255, 255, 0)}});
    // Darkens the wheel as the HSV value falls, by at most 45% so that the hues stay distinguishable.
    const QColor shade = QColor::fromRgbF(0, 0, 0, .45F * (1 - std::min(hsv_.z, 1.0F)));

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const QBrush& layer : {QBrush(hues), QBrush(saturationGradient), QBrush(shade)}) {
        painter.setBrush(layer);
        painter.drawEllipse(wheelCenter, wheelRadius, wheelRadius);
    }
    const QPointF marker = wheelCenter + QLineF::fromPolar(hsv_.y * wheelRadius, hsv_.x * 360).p2();
    painter.setBrush(toDisplayColor(fromHsv(hsv_)));
    for (const QPen& ring : {QPen(QColor(0, 0, 0, 140), 3.5), QPen(Qt::white, 1.8)}) {
        painter.setPen(ring);
        painter.drawEllipse(marker, wheelMarkerRadius - .5, wheelMarkerRadius - .5);
    }
}

void ColorWheel::mousePressEvent(QMouseEvent* event) { mouseMoveEvent(event); }

void ColorWheel::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & Qt::LeftButton)) return;
    const QLineF radialLine(wheelCenter, event->position());
    emit edited(float(radialLine.angle() / 360), float(std::min(radialLine.length() / wheelRadius, 1.0)));
}

void ColorWheel::mouseReleaseEvent(QMouseEvent*) { emit editFinished(); }

}  // namespace burnish

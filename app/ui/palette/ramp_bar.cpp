#include "ui/palette/ramp_bar.h"

#include "ui/theme/theme.h"
#include "ui/widgets/color_math.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace burnish {
namespace {

constexpr qreal barHeight = 22;
constexpr qreal markerRadius = 6;
constexpr qreal barInset = markerRadius + 2;

}  // namespace

RampBar::RampBar(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Ramp stops"));
    setToolTip(tr("Click to add a stop, and drag to move one."));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(int(barHeight + 2 * markerRadius) + 5);
}

void RampBar::setRamp(const Ramp& ramp, int currentStop) {
    ramp_ = ramp;
    currentStop_ = currentStop;
    if (!dragging_ && !ramp.stops.isEmpty()) {
        firstEntry_ = ramp.stops.first().index;
        lastEntry_ = std::max(ramp.stops.last().index, firstEntry_ + 1);
    }
    update();
}

QPointF RampBar::computeMarkerPosition(int entry) const {
    return {barInset + (width() - 2 * barInset) * (entry - firstEntry_) / (lastEntry_ - firstEntry_),
            barHeight + markerRadius + 3};
}

int RampBar::findEntryAt(qreal x) const {
    return std::clamp(firstEntry_ + qRound((x - barInset) / (width() - 2 * barInset) * (lastEntry_ - firstEntry_)), 0,
                      paletteSize - 1);
}

void RampBar::paintEvent(QPaintEvent*) {
    if (ramp_.stops.isEmpty()) return;
    QPainter painter(this);
    const auto colors = Palette{{ramp_}}.computeEntries();
    const qreal half = (computeMarkerPosition(1).x() - computeMarkerPosition(0).x()) / 2;
    painter.setClipRect(QRectF(barInset, 0, width() - 2 * barInset, barHeight));
    for (int entry = ramp_.stops.first().index; entry <= ramp_.stops.last().index; ++entry) {
        painter.fillRect(QRectF(computeMarkerPosition(entry).x() - half, 0, 2 * half + 1, barHeight),
                         toDisplayColor(colors.at(entry)));
    }
    painter.setClipping(false);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int stop = 0; stop < ramp_.stops.size(); ++stop) {
        const QPen selectedPen(themeColors().accent, hasFocus() ? 3 : 2);
        painter.setPen(stop == currentStop_ ? selectedPen : QPen(themeColors().dimText, 1));
        painter.setBrush(toDisplayColor(ramp_.stops.at(stop).color));
        painter.drawEllipse(computeMarkerPosition(ramp_.stops.at(stop).index), markerRadius, markerRadius);
    }
}

void RampBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || ramp_.stops.isEmpty()) return;
    const qreal x = event->position().x();
    const auto computeDistance = [&](const RampStop& stop) {
        return std::abs(computeMarkerPosition(stop.index).x() - x);
    };
    const RampStop nearest = std::ranges::min(std::as_const(ramp_.stops), {}, computeDistance);
    dragging_ = true;
    emit entryPressed(computeDistance(nearest) <= barInset ? nearest.index : findEntryAt(x));
}

void RampBar::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_) emit draggedTo(findEntryAt(event->position().x()));
}

void RampBar::mouseReleaseEvent(QMouseEvent*) {
    dragging_ = false;
    setRamp(ramp_, currentStop_);
    emit editFinished();
}

void RampBar::keyPressEvent(QKeyEvent* event) {
    const int stop = currentStop_ + int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    if (stop == currentStop_ || stop < 0 || stop >= ramp_.stops.size()) {
        QWidget::keyPressEvent(event);
        return;
    }
    emit entryPressed(ramp_.stops.at(stop).index);
}

}  // namespace burnish

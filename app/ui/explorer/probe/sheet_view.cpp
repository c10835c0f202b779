#include "ui/explorer/probe/sheet_view.h"

#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace burnish {

SheetView::SheetView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Lighting equation"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumWidth(400);
}

void SheetView::setSheet(const Worksheet& sheet) {
    sheet_ = sheet;
    setAccessibleDescription(formatWorksheet(sheet));
    updateLayout();
}

void SheetView::expandLight(int light) {
    expandedLights_.insert(light);
    updateLayout();
}

Figure SheetView::toFigure() const {
    return {accessibleName(), size(),
            [layout = layout_, area = rect()](QPainter& painter) { layout.paint(painter, area); }};
}

void SheetView::updateLayout() {
    layout_ = {sheet_, qreal(width()), expandedLights_};
    setFixedHeight(qRound(layout_.height()));
    setHoveredTarget(hoveredIndex_ < targets().size() ? hoveredIndex_ : -1);
}

qsizetype SheetView::findTargetAt(QPointF position) const {
    const auto found = std::ranges::find_if(targets(), [&](const SheetLayout::HitTarget& target) {
        return target.box.adjusted(-2, -2, 2, 2).contains(position);
    });
    return found == targets().end() ? -1 : found - targets().begin();
}

void SheetView::setHoveredTarget(qsizetype target) {
    hoveredIndex_ = target;
    const SheetLayout::HitTarget hoveredTarget = targets().value(target);
    setCursor(hoveredTarget.isCollapsible ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
    if (std::exchange(lastEmittedSubject_, hoveredTarget.subject) != hoveredTarget.subject)
        emit subjectHovered(hoveredTarget.subject);
}

void SheetView::toggleHoveredLight() {
    const SheetLayout::HitTarget target = targets().value(hoveredIndex_);
    if (!target.isCollapsible) return;
    const int light = *target.subject.light;
    if (!expandedLights_.remove(light)) {
        expandedLights_.insert(light);
        emit lightExpanded(light);
    }
    updateLayout();
}

void SheetView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hoveredIndex_ >= 0) {
        const SheetLayout::HitTarget& target = targets()[hoveredIndex_];
        painter.setPen(Qt::NoPen);
        painter.setBrush(target.isCollapsible ? themeColors().line : themeColors().selectionBackground);
        painter.drawRoundedRect(target.isCollapsible ? target.box : target.box.adjusted(-3, -2, 3, 3), cornerRadius,
                                cornerRadius);
    }
    layout_.paint(painter, event->rect());
}

void SheetView::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) updateLayout();
}

void SheetView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) updateLayout();
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    if (const qsizetype target = findTargetAt(event->position()); target != hoveredIndex_) setHoveredTarget(target);
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    setHoveredTarget(findTargetAt(event->position()));
    if (event->button() == Qt::LeftButton) toggleHoveredLight();
}

void SheetView::leaveEvent(QEvent*) { setHoveredTarget(-1); }

void SheetView::focusOutEvent(QFocusEvent*) { setHoveredTarget(-1); }

void SheetView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        toggleHoveredLight();
    } else if ((event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) && !targets().isEmpty()) {
        setHoveredTarget(
            std::clamp<qsizetype>(hoveredIndex_ + (event->key() == Qt::Key_Left ? -1 : 1), 0, targets().size() - 1));
        emit scrollRequested(targets()[hoveredIndex_].box.toRect());
    } else {
        event->ignore();
    }
}

}  // namespace burnish

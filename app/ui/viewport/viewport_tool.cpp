#include "ui/viewport/viewport_tool.h"

#include "preview/progressive_renderer.h"
#include "ui/theme/icons.h"

#include <QAction>
#include <QPainter>

namespace burnish {

const Scene& ViewportTool::displayedScene() const { return viewport_.progressiveRenderer().displayedRequest().scene; }

QAction* ViewportTool::makeAction(const QString& iconName, const QString& text, const QKeySequence& shortcut) {
    auto* action = new QAction(text, this);
    if (!iconName.isEmpty()) action->setIcon(loadIcon(iconName));
    action->setIconVisibleInMenu(false);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty()) action->setToolTip(tr("%1 (%2)").arg(text, shortcut.toString(QKeySequence::NativeText)));
    return action;
}

QAction* ViewportTool::makeToggleAction(const QString& iconName, const QString& text, const QKeySequence& shortcut) {
    QAction* action = makeAction(iconName, text, shortcut);
    action->setCheckable(true);
    connect(action, &QAction::toggled, &viewport_, qOverload<>(&QWidget::update));
    return action;
}

bool ViewportTool::isOverHandle(QPointF handle, QPointF position) {
    return QLineF(handle, position).length() <= handleRadius + 3;
}

void ViewportTool::drawHandle(QPainter& painter, QPointF center, const QColor& fill, const QColor& outline) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 130));
    painter.drawEllipse(center, handleRadius + 2.5, handleRadius + 2.5);
    painter.setPen(QPen(outline, 2));
    painter.setBrush(fill);
    painter.drawEllipse(center, handleRadius, handleRadius);
}

void ViewportTool::drawSlider(QPainter& painter, QPointF center, qreal angle) {
    drawHandle(painter, center, themeColors().panel, themeColors().accent);
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(center);
    painter.rotate(-angle);
    loadIcon("slide", &ThemeColors::text).paint(&painter, QRect(-8, -8, 16, 16));
    painter.restore();
}

void ViewportTool::drawGuide(QPainter& painter, const QPainterPath& path, const QColor& color) {
    painter.strokePath(path, QPen(QColor(0, 0, 0, color.alpha() / 3), 3));
    painter.strokePath(path, QPen(color, 1));
}

void drawOverlayLabel(QPainter& painter, QPointF center, const QString& text) {
    QRectF labelRect(0, 0, painter.fontMetrics().horizontalAdvance(text) + 14, 22);
    labelRect.moveCenter(center);
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeColors().panel);
    painter.drawRoundedRect(labelRect, cornerRadius, cornerRadius);
    painter.setPen(themeColors().text);
    painter.drawText(labelRect, Qt::AlignCenter, text);
}

}  // namespace burnish

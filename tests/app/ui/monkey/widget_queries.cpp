#include "monkey/widget_queries.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>

#include <algorithm>

namespace burnish::test {

QWidget* findBlockingWindow() {
    QWidget* popup = QApplication::activePopupWidget();
    return popup ? popup : QApplication::activeModalWidget();
}

QList<QWidget*> findVisibleWindows() {
    QList<QWidget*> windows = QApplication::topLevelWidgets();
    windows.removeIf([](const QWidget* window) { return !window->isVisible() || window->windowType() == Qt::ToolTip; });
    // Sorted for determinism: Qt's order depends on the widgets' addresses.
    std::ranges::sort(windows, {}, &QWidget::windowTitle);
    return windows;
}

QList<QAction*> findEnabledMenuItems(const QWidget& menu) {
    QList<QAction*> items = menu.actions();
    items.removeIf([](const QAction* item) { return item->isSeparator() || !item->isEnabled() || !item->isVisible(); });
    return items;
}

QString describeWidget(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const QStringList names{widget.metaObject()->className(), widget.accessibleName(), widget.windowTitle(),
                            button ? button->text() : QString()};
    return names.join(' ').simplified();
}

}  // namespace burnish::test

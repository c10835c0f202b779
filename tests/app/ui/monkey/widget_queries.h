// Queries for the visible, enabled windows and widgets, from which the monkey test picks its targets.
#pragma once

#include <QWidget>

class QAction;

namespace burnish::test {

// Returns the active popup or modal dialog, or null if there is none.
QWidget* findBlockingWindow();
// Returns the visible top-level windows: the main window, the lesson window and any floating panels.
QList<QWidget*> findVisibleWindows();

// Returns the enabled, visible widgets of type `Widget` in `window`, including `window` itself.
template <class Widget>
QList<Widget*> findInteractiveWidgets(QWidget& window) {
    QList<Widget*> found = window.findChildren<Widget*>();
    if (auto* root = qobject_cast<Widget*>(&window)) found.append(root);
    found.removeIf([&](const Widget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &window ||
               widget->visibleRegion().isEmpty();
    });
    return found;
}

// Returns the enabled, visible items of a menu or a menu bar.
QList<QAction*> findEnabledMenuItems(const QWidget& menu);
// Returns the class name, accessible name, window title and button text of `widget`.
QString describeWidget(const QWidget& widget);

}  // namespace burnish::test

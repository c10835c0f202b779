// Monkey actions on menus, controls and windows.
#include "monkey/monkey_actions.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>

namespace burnish::test {
namespace {

void clickRandomMenuItem(MonkeyContext& context, QMenu& menu) {
    const QList<QAction*> items = findEnabledMenuItems(menu);
    if (items.isEmpty()) return context.input.pressKey(menu, Qt::Key_Escape);
    context.input.moveMouse(context.pickPoint(menu));
    QAction* item = context.rng.pickOne(items);
    context.actionLog.appendDetail(item->text());
    context.input.click({menu, menu.actionGeometry(item).center()});
    context.steps.enqueueStep([&context, submenu = QPointer(item->menu())] {
        if (submenu && submenu->isVisible()) clickRandomMenuItem(context, *submenu);
    });
}

void chooseFromOpenMenu(MonkeyContext& context) {
    context.steps.enqueueStep([&context] {
        if (auto* menu = qobject_cast<QMenu*>(findBlockingWindow())) clickRandomMenuItem(context, *menu);
    });
}

void openMenu(MonkeyContext& context, QMenuBar& bar) {
    context.input.click({bar, bar.actionGeometry(context.rng.pickOne(findEnabledMenuItems(bar))).center()});
    chooseFromOpenMenu(context);
}

void openContextMenu(MonkeyContext& context, QWidget& widget) {
    context.input.click(context.pickPoint(widget), Qt::RightButton);
    chooseFromOpenMenu(context);
}

void pressRandomShortcut(MonkeyContext& context, QWidget& window) {
    QList<QAction*> actions = window.findChildren<QAction*>();
    actions.removeIf([](const QAction* action) { return action->shortcut().isEmpty() || !action->isEnabled(); });
    if (actions.isEmpty()) return;
    const QKeySequence keys = context.rng.pickOne(actions)->shortcut();
    context.actionLog.appendDetail(keys.toString());
    context.input.pressKey(window, keys[0]);
}

void pressRandomKeys(MonkeyContext& context, QWidget& window) {
    for (int count = context.rng.pickIntBetween(1, 4); count > 0; --count) {
        const auto key = context.rng.pickOne<Qt::Key>(
            {Qt::Key_Tab, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_End,
             Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete, Qt::Key_F2, Qt::Key_Plus, Qt::Key_Minus});
        context.actionLog.appendDetail(QKeySequence(key).toString());
        context.input.pressKey(window, context.pickModifiers() | key);
    }
}

void pressUndoAndRedo(MonkeyContext& context, QWidget& window) {
    for (const Qt::Key key : {Qt::Key_Z, Qt::Key_Y}) {
        for (int count = context.rng.pickInt(5); count > 0; --count) context.input.pressKey(window, Qt::CTRL | key);
    }
}

void typeRandomText(MonkeyContext& context, QLineEdit& field) {
    const auto text =
        context.rng.pickOne<QString>({"0", "1", "0,5", "-1", "7", "90", "128", "255", "1e30", "-1e30", "1e-30", "1e99",
                                      "nan", "", "teal", "f80", "gold", "<b>R&D", "%1 ñ/."});
    context.actionLog.appendDetail(text);
    context.input.click(context.pickPoint(field));
    context.input.pressKey(field, Qt::CTRL | Qt::Key_A);
    context.input.typeText(field, text);
    if (!context.rng.isOneIn(5)) context.input.pressKey(field, context.rng.isOneIn(4) ? Qt::Key_Tab : Qt::Key_Return);
}

template <class Widget>
void clickRandomPoint(MonkeyContext& context, Widget& widget) {
    const WindowPoint position = context.pickPoint(widget);
    context.rng.isOneIn(8) ? context.input.doubleClick(position)
                           : context.input.click(position, Qt::LeftButton, context.pickModifiers());
}

template <class Widget>
void dragFromRandomPoint(MonkeyContext& context, Widget& widget) {
    dragAlongRandomPath(context, widget, context.pickPoint(widget));
}

void clickRandomItem(MonkeyContext& context, QAbstractItemView& view) {
    const int rowCount = view.model()->rowCount();
    const QRect item =
        view.visualRect(view.model()->index(context.rng.pickInt(std::max(rowCount, 1)), 0)) & view.viewport()->rect();
    if (item.isEmpty() || context.rng.isOneIn(3)) return clickRandomPoint(context, *view.viewport());
    context.input.click({*view.viewport(), item.center()}, Qt::LeftButton, context.pickModifiers());
}

// Clicks or drags on a custom-painted widget, such as a plot, a palette or a colour wheel.
StepQueue::Step planCustomWidgetAction(MonkeyContext& context, QWidget& window) {
    QList<QWidget*> widgets = findInteractiveWidgets<QWidget>(window);
    widgets.removeIf([](const QWidget* widget) {
        return widget->findChild<QWidget*>() ||
               !QByteArrayView(widget->metaObject()->className()).startsWith("burnish") ||
               widget->inherits("QLineEdit");
    });
    if (widgets.isEmpty()) return {};
    return [&context, widget = context.rng.pickOne(widgets)] {
        context.actionLog.appendDetail(describeWidget(*widget));
        context.rng.isOneIn(2) ? clickRandomPoint(context, *widget) : dragFromRandomPoint(context, *widget);
    };
}

void scrollOverWidget(MonkeyContext& context, QWidget& widget) {
    const WindowPoint position = context.pickPoint(widget);
    context.input.scrollWheel(position, context.rng.pickIntBetween(-8, 8));
}

void hoverOverWidget(MonkeyContext& context, QWidget& widget) {
    for (int count = 0; count < 3; ++count) context.input.moveMouse(context.pickPoint(widget));
}

// Double-clicks the title bar, which floats or docks the panel.
void togglePanelFloating(MonkeyContext& context, QDockWidget& panel) {
    QWidget& title = *panel.titleBarWidget();
    if (!title.visibleRegion().isEmpty()) context.input.doubleClick({title, {20, title.height() / 2}});
}

void resizeWindow(MonkeyContext& context, QWidget& window) {
    const QPoint newSize = context.rng.pickPoint({QPoint(500, 400), QPoint(1400, 800)});
    context.steps.enqueueStep([target = QPointer(&window), newSize] {
        if (target) target->resize(newSize.x(), newSize.y());
    });
}

void closeWindow(MonkeyContext& context, QWidget& window) { context.input.closeWindow(window); }

void pressEscape(MonkeyContext& context, QWidget& window) { context.input.pressKey(window, Qt::Key_Escape); }

// Pauses long enough for a frame to be refined, and sometimes for a file change to be detected.
void pauseInput(MonkeyContext& context, QWidget&) { context.steps.enqueueDelay(context.rng.isOneIn(4) ? 300 : 140); }

template <void (*Perform)(MonkeyContext&, QWidget&)>
StepQueue::Step planWindowAction(MonkeyContext& context, QWidget& window) {
    return [&] {
        context.actionLog.appendDetail(describeWidget(window));
        Perform(context, window);
    };
}

}  // namespace

void dragAlongRandomPath(MonkeyContext& context, QWidget& widget, const WindowPoint& start, Qt::MouseButton button) {
    const Qt::KeyboardModifiers modifiers = context.pickModifiers();
    context.input.pressMouse(start, button, modifiers);
    WindowPoint position = start;
    for (int count = context.rng.pickIntBetween(1, 4); count > 0; --count) {
        position = position + context.rng.pickPoint({-90, -90, 180, 180});
        context.input.moveMouse(position, modifiers);
        if (context.rng.isOneIn(20)) pressRandomShortcut(context, *widget.window());
    }
    context.input.releaseMouse(position, button, modifiers);
}

void dismissDialogs(MonkeyContext& context) {
    context.steps.repeatWhile("dialogs to close", findBlockingWindow,
                              [&context] { pressEscape(context, *findBlockingWindow()); });
}

QList<MonkeyAction> makeControlActions() {
    return {{"menu", 24, 0, planWidgetAction<QMenuBar, openMenu>},
            {"menu item", 0, 60, planWidgetAction<QMenu, clickRandomMenuItem>},
            {"context menu", 4, 1, planWidgetAction<QWidget, openContextMenu>},
            {"shortcut", 22, 0, planWindowAction<pressRandomShortcut>},
            {"keys", 10, 6, planWindowAction<pressRandomKeys>},
            {"undo and redo", 6, 0, planWindowAction<pressUndoAndRedo>},
            {"button", 28, 36, planWidgetAction<QAbstractButton, clickRandomPoint>},
            {"typing", 16, 10, planWidgetAction<QLineEdit, typeRandomText>},
            {"drag a field", 10, 1, planWidgetAction<QLineEdit, dragFromRandomPoint>},
            {"drag a slider", 3, 1, planWidgetAction<QAbstractSlider, dragFromRandomPoint>},
            {"list", 14, 14, planWidgetAction<QAbstractItemView, clickRandomItem>},
            {"drop-down list", 3, 14, planWidgetAction<QComboBox, clickRandomPoint>},
            {"tab", 10, 0, planWidgetAction<QTabBar, clickRandomPoint>},
            {"custom widget", 12, 3, planCustomWidgetAction},
            {"drag anything", 3, 1, planWidgetAction<QWidget, dragFromRandomPoint>},
            {"wheel", 8, 2, planWidgetAction<QWidget, scrollOverWidget>},
            {"hover", 6, 1, planWidgetAction<QWidget, hoverOverWidget>},
            {"float a panel", 1, 0, planWidgetAction<QDockWidget, togglePanelFloating>},
            {"resize", 3, 1, planWindowAction<resizeWindow>},
            {"close", 2, 2, planWindowAction<closeWindow>},
            {"escape", 0, 10, planWindowAction<pressEscape>},
            {"pause", 4, 2, planWindowAction<pauseInput>}};
}

}  // namespace burnish::test

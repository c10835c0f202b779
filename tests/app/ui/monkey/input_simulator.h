#pragma once

#include "monkey/step_queue.h"

#include <QPointer>
#include <QTest>
#include <QWindow>

#include <memory>

class QMimeData;

namespace burnish::test {

struct WindowPoint {
    WindowPoint(const QWidget& widget, QPoint localPoint);
    WindowPoint operator+(QPoint offset) const;

    QPointer<QWindow> window;
    QPoint point;
};

// Queues simulated input, one event per step. Events are sent to the QWindow, as a window system sends them, so Qt
// dispatches them to the widget and applies modal blocking. Events for a window that has since closed are dropped.
class InputSimulator {
public:
    explicit InputSimulator(StepQueue& steps) : steps_(steps) {}

    void moveMouse(const WindowPoint& position, Qt::KeyboardModifiers modifiers = {});
    void pressMouse(const WindowPoint& position, Qt::MouseButton button = Qt::LeftButton,
                    Qt::KeyboardModifiers modifiers = {});
    void releaseMouse(const WindowPoint& position, Qt::MouseButton button = Qt::LeftButton,
                      Qt::KeyboardModifiers modifiers = {});
    void click(const WindowPoint& position, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void doubleClick(const WindowPoint& position);
    void scrollWheel(const WindowPoint& position, int notches);
    // Drags `data` along `path`. Drops it at the last point if `drop` is true, and otherwise cancels the drag.
    void dragMimeData(const std::shared_ptr<QMimeData>& data, const QList<WindowPoint>& path, bool drop,
                      Qt::KeyboardModifiers modifiers = {});

    void pressKey(QWidget& widget, QKeyCombination keys, const QString& text = {});
    void typeText(QWidget& widget, const QString& text);
    // Closes `window` as the close button in its title bar does.
    void closeWindow(QWidget& window);

private:
    void queueMouseEvent(QTest::MouseAction action, const WindowPoint& position, Qt::MouseButton button,
                         Qt::KeyboardModifiers modifiers);
    void queueWindowEvent(const QPointer<QWindow>& window, const std::function<void(QWindow&)>& send);

    StepQueue& steps_;
};

}  // namespace burnish::test

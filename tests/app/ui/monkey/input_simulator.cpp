#include "monkey/input_simulator.h"

#include <QApplication>
#include <QMimeData>
#include <QWidget>

#include <algorithm>

namespace burnish::test {

WindowPoint::WindowPoint(const QWidget& widget, QPoint localPoint)
    : window(widget.window()->windowHandle()), point(widget.mapTo(widget.window(), localPoint)) {}

WindowPoint WindowPoint::operator+(QPoint offset) const {
    WindowPoint moved = *this;
    moved.point += offset;
    return moved;
}

void InputSimulator::queueWindowEvent(const QPointer<QWindow>& window, const std::function<void(QWindow&)>& send) {
    steps_.enqueueStep([window, send] {
        if (window && window->isVisible()) send(*window);
    });
}

void InputSimulator::queueMouseEvent(QTest::MouseAction action, const WindowPoint& position, Qt::MouseButton button,
                                     Qt::KeyboardModifiers modifiers) {
    queueWindowEvent(position.window, [=](QWindow& window) {
        // QtTest prints a warning for a point to the right of the window or below it.
        const QPoint point(std::min(position.point.x(), window.width() - 1),
                           std::min(position.point.y(), window.height() - 1));
        QTest::mouseEvent(action, &window, button, modifiers, point);
    });
}

void InputSimulator::moveMouse(const WindowPoint& position, Qt::KeyboardModifiers modifiers) {
    queueMouseEvent(QTest::MouseMove, position, Qt::NoButton, modifiers);
}

void InputSimulator::pressMouse(const WindowPoint& position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    moveMouse(position, modifiers);
    queueWindowEvent(position.window, [](QWindow& window) {
        if (!QApplication::activePopupWidget() && !QApplication::activeModalWidget()) window.requestActivate();
    });
    queueMouseEvent(QTest::MousePress, position, button, modifiers);
}

void InputSimulator::releaseMouse(const WindowPoint& position, Qt::MouseButton button,
                                  Qt::KeyboardModifiers modifiers) {
    queueMouseEvent(QTest::MouseRelease, position, button, modifiers);
    // Clears QtTest's button state even if the press closed the window.
    steps_.enqueueStep([button] { QTestPrivate::qtestMouseButtons.setFlag(button, false); });
}

void InputSimulator::click(const WindowPoint& position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    pressMouse(position, button, modifiers);
    releaseMouse(position, button, modifiers);
}

void InputSimulator::doubleClick(const WindowPoint& position) {
    click(position);
    // QtTest advances its timestamp after each click to prevent double clicks. This reverts the advance.
    steps_.enqueueStep([] { QTest::lastMouseTimestamp -= QTest::mouseDoubleClickInterval; });
    click(position);
}

void InputSimulator::scrollWheel(const WindowPoint& position, int notches) {
    moveMouse(position);
    queueWindowEvent(position.window, [=](QWindow& window) {
        QWheelEvent wheel(position.point, window.mapToGlobal(position.point), {},
                          {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&window, &wheel);
    });
}

void InputSimulator::dragMimeData(const std::shared_ptr<QMimeData>& data, const QList<WindowPoint>& path, bool drop,
                                  Qt::KeyboardModifiers modifiers) {
    // As in a window system, the drop occurs only if a widget accepted the drag, and the accepted state carries over
    // from one event to the next.
    const auto isDragAccepted = std::make_shared<bool>();
    const auto sendDragEvent = [=]<class Event>(QWindow& window, QPoint point, std::type_identity<Event>) {
        Event event(point, Qt::CopyAction, data.get(), Qt::LeftButton, modifiers);
        event.setAccepted(*isDragAccepted);
        QCoreApplication::sendEvent(&window, &event);
        *isDragAccepted = event.isAccepted();
    };
    const WindowPoint& start = path.first();
    queueWindowEvent(start.window, [=](QWindow& window) {
        sendDragEvent(window, start.point, std::type_identity<QDragEnterEvent>());
    });
    for (const WindowPoint& position : path) {
        queueWindowEvent(position.window, [=](QWindow& window) {
            sendDragEvent(window, position.point, std::type_identity<QDragMoveEvent>());
        });
    }
    queueWindowEvent(start.window, [=](QWindow& window) {
        if (drop && *isDragAccepted) return sendDragEvent(window, path.last().point, std::type_identity<QDropEvent>());
        QDragLeaveEvent leave;
        QCoreApplication::sendEvent(&window, &leave);
    });
}

void InputSimulator::pressKey(QWidget& widget, QKeyCombination keys, const QString& text) {
    const QPointer window = widget.window()->windowHandle();
    // Without a window manager, focus does not return to the window after a dialog closes.
    if (!widget.isActiveWindow() && !QApplication::activePopupWidget())
        queueWindowEvent(window, &QWindow::requestActivate);
    for (const bool isPress : {true, false}) {
        queueWindowEvent(window, [=](QWindow& target) {
            QTest::simulateEvent(&target, isPress, keys.key(), keys.keyboardModifiers(), text, false);
        });
    }
}

void InputSimulator::typeText(QWidget& widget, const QString& text) {
    for (const QChar character : text) pressKey(widget, Qt::Key(character.toUpper().unicode()), character);
}

void InputSimulator::closeWindow(QWidget& window) {
    queueWindowEvent(window.windowHandle(), [](QWindow& target) { target.close(); });
}

}  // namespace burnish::test

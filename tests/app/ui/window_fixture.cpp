#include "window_fixture.h"

#include "ui/viewport/viewport.h"
#include "ui/window/notices.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScrollArea>

#include <span>
#include <stdexcept>

namespace burnish::test {
namespace {

constexpr int idleTimeoutMs = 30000;

void requireCondition(bool condition, const QString& message) {
    if (!condition) throw std::runtime_error(message.toStdString());
}

Scene ensureApplicationPrepared(Scene scene) {
    if (qApp->styleSheet().isEmpty()) prepareApplication();
    return scene;
}

QAction* findMenuActionByText(const QWidget& menu, const QString& text) {
    for (QAction* action : menu.actions()) {
        if (action->text().remove('&').remove(u'…') == text) return action;
    }
    throw std::runtime_error("No menu item with the text " + text.toStdString());
}

QMenu* clickMenuItem(QMenu& menu, const QString& text) {
    QAction* action = findMenuActionByText(menu, text);
    QMenu* submenu = action->menu();
    QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
    return submenu;
}

bool isChannelDominant(int channel, int secondChannel, int thirdChannel) {
    return channel > 60 && channel > 3 * std::max(secondChannel, thirdChannel);
}

}  // namespace

WindowFixture::WindowFixture(Scene scene) : editor_(ensureApplicationPrepared(std::move(scene))) {
    QObject::connect(&dialogPollTimer_, &QTimer::timeout, [this] { handleActiveDialog(); });
    window().setWindowState(Qt::WindowNoState);
    window().resize(1366, 700);
    window().show();
    window().activateWindow();
    requireCondition(QTest::qWaitForWindowActive(&window()), "Timed out waiting for the window to become active");
}

QImage WindowFixture::waitForImage() {
    QCoreApplication::processEvents();
    requireCondition(
        QTest::qWaitFor([this] { return !document().isLoading() && viewport().isUpToDate(); }, idleTimeoutMs),
        "Timed out waiting for loading and rendering to finish");
    return viewport().image();
}

void WindowFixture::openViaDialog(const QString& path) {
    queueDialogText(path);
    pressKeys(QKeySequence::Open);
    waitForImage();
}

QWidget& WindowFixture::findWidgetByType(const QMetaObject& type, const QString& name, QWidget& root) {
    QWidget* found = nullptr;
    for (QWidget* widget : root.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool matches = widget->accessibleName() == name || (button && button->text().remove(u'…') == name);
        if (!matches || !type.cast(widget)) continue;
        if (!widget->visibleRegion().isEmpty()) return *widget;
        if (!found || (widget->isVisible() && !found->isVisible())) found = widget;
    }
    requireCondition(found, "No widget named " + name);
    return *found;
}

QPoint WindowFixture::revealWidget(QWidget& widget, QPoint point) {
    for (QWidget* ancestor = &widget; ancestor; ancestor = ancestor->parentWidget()) {
        if (qobject_cast<QDockWidget*>(ancestor)) window().showPanel(ancestor->objectName());
    }
    // Each iteration updates one level of nested layouts.
    for (QWidget* ancestor = &widget; ancestor; ancestor = ancestor->parentWidget()) QCoreApplication::processEvents();
    if (point.isNull()) point = widget.rect().center();
    for (QWidget* ancestor = widget.parentWidget(); ancestor; ancestor = ancestor->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(ancestor)) area->ensureWidgetVisible(&widget);
    }
    requireCondition(widget.isVisible(), "Cannot send input to the hidden widget " + widget.accessibleName());
    return widget.mapTo(widget.window(), point);
}

void WindowFixture::click(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers) {
    const QPoint windowPosition = revealWidget(widget, point);
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, modifiers, windowPosition);
    QCoreApplication::processEvents();
}

void WindowFixture::click(const QString& name) { click(findWidget<QAbstractButton>(name)); }

void WindowFixture::hover(QWidget& widget, QPoint point) {
    const QPoint windowPosition = revealWidget(widget, point);
    QTest::mouseMove(widget.window()->windowHandle(), windowPosition);
}

void WindowFixture::drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    constexpr int moveEventCount = 8;
    const QPoint start = revealWidget(widget, from);
    QWindow* handle = widget.window()->windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, modifiers, start);
    for (int move = 1; move <= moveEventCount; ++move) {
        QTest::mouseEvent(QTest::MouseMove, handle, Qt::NoButton, modifiers,
                          start + (to - from) * move / moveEventCount);
    }
    QTest::mouseRelease(handle, Qt::LeftButton, modifiers, start + to - from);
}

void WindowFixture::enterText(QWidget& field, const QString& text) {
    click(field);
    pressKeys(QKeySequence::SelectAll);
    typeText(text);
    pressKeys(Qt::Key_Return);
}

void WindowFixture::chooseFromContextMenu(QWidget& widget, const QString& item, QPoint point) {
    const QPoint windowPosition = revealWidget(widget, point);
    std::optional<bool> hasMenu;
    QTimer::singleShot(0, &widget, [&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (menu) clickMenuItem(*menu, item);
        hasMenu = menu != nullptr;
    });
    QContextMenuEvent event(QContextMenuEvent::Mouse, widget.mapFrom(&window(), windowPosition),
                            window().mapToGlobal(windowPosition));
    QCoreApplication::sendEvent(&widget, &event);
    requireCondition(QTest::qWaitFor([&] { return hasMenu.has_value(); }) && *hasMenu, "No context menu");
}

void WindowFixture::pressKeys(const QKeySequence& keys) {
    // Without a window manager, focus does not return to the window after a dialog closes.
    window().activateWindow();
    requireCondition(QTest::qWaitForWindowActive(&window()), "The window is not active");
    QTest::keySequence(window().windowHandle(), keys);
}

void WindowFixture::typeText(const QString& text) {
    for (const QChar character : text) {
        QTest::sendKeyEvent(QTest::Click, window().windowHandle(), Qt::Key(character.toUpper().unicode()), character,
                            {});
    }
}

void WindowFixture::chooseMenuItem(const QStringList& menuPath) {
    QMenuBar* bar = window().menuBar();
    QAction* title = findMenuActionByText(*bar, menuPath.first());
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(title).center());
    QMenu* menu = title->menu();
    for (const QString& item : menuPath.mid(1)) {
        requireCondition(QTest::qWaitFor([&] { return menu->isVisible(); }), "The menu did not open for " + item);
        menu = clickMenuItem(*menu, item);
    }
    QCoreApplication::processEvents();
}

void WindowFixture::dropMimeData(QWidget& target, const QMimeData& data, QPoint point) {
    const QPoint windowPosition = revealWidget(target, point);
    QDragEnterEvent enter(windowPosition, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent move(windowPosition, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(windowPosition, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &release}) {
        QCoreApplication::sendEvent(window().windowHandle(), event);
    }
    QCoreApplication::processEvents();
}

void WindowFixture::dropFile(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    dropMimeData(*window().centralWidget(), data);
}

void WindowFixture::queueDialogHandler(const std::function<void(QWidget&)>& handler) {
    dialogHandlers_.append(handler);
    dialogPollTimer_.start(5);
}

void WindowFixture::handleActiveDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog || dialog == handledDialog_ || dialogHandlers_.isEmpty()) return;
    handledDialog_ = dialog;
    // Queued, so that polling continues if the handler opens another dialog.
    QTimer::singleShot(0, dialog, [dialog, handler = dialogHandlers_.takeFirst()] { handler(*dialog); });
}

void WindowFixture::queueDialogText(const QString& text) {
    queueDialogHandler([text](QWidget& dialog) {
        auto* field = dialog.findChild<QLineEdit*>();
        field->setText(text);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

void WindowFixture::queueDialogButton(QMessageBox::StandardButton button) {
    queueDialogHandler([button](QWidget& dialog) {
        QTest::mouseClick(qobject_cast<QMessageBox*>(&dialog)->button(button), Qt::LeftButton);
    });
}

QString WindowFixture::getNoticeText() {
    QCoreApplication::processEvents();
    QStringList texts;
    for (const QLabel* label : window().notices().findChildren<QLabel*>()) {
        if (label->isVisible() && !label->text().isEmpty()) texts.append(label->text());
    }
    return texts.join('\n');
}

QString WindowFixture::writeFile(const QString& name, const QByteArray& contents) const {
    QFile file(getTempPath(name));
    QDir().mkpath(QFileInfo(file).path());
    requireCondition(file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size(),
                     "Cannot write " + name);
    return file.fileName();
}

QPoint findItemCenter(QAbstractItemView& view, const QString& text) {
    const QModelIndexList found =
        view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly);
    requireCondition(!found.isEmpty(), "No item with the text " + text);
    view.scrollTo(found.first());
    return view.visualRect(found.first()).center();
}

double computePixelFraction(const QImage& image, const std::function<bool(QRgb)>& predicate) {
    const QImage pixels = image.convertToFormat(QImage::Format_RGB32);
    const std::span pixelSpan(reinterpret_cast<const QRgb*>(pixels.constBits()),
                              size_t(pixels.width()) * pixels.height());
    return double(std::ranges::count_if(pixelSpan, predicate)) / double(pixelSpan.size());
}

bool isRed(QRgb pixel) { return isChannelDominant(qRed(pixel), qGreen(pixel), qBlue(pixel)); }

bool isGreen(QRgb pixel) { return isChannelDominant(qGreen(pixel), qRed(pixel), qBlue(pixel)); }

bool isBlue(QRgb pixel) { return isChannelDominant(qBlue(pixel), qRed(pixel), qGreen(pixel)); }

}  // namespace burnish::test

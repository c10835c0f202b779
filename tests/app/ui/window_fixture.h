// Test fixture for the whole editor. Input events are sent to the window, and Qt dispatches them to the widget.
#pragma once

#include "models/library/default_scene.h"
#include "support/suite.h"
#include "ui/editor.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QMessageBox>
#include <QPointer>
#include <QTemporaryDir>
#include <QTimer>

class QAbstractItemView;

namespace burnish {
class Viewport;
}

namespace burnish::test {

inline const QString testModelDirectory = "/usr/share/assimp/models/";

class WindowFixture {
public:
    explicit WindowFixture(Scene scene = makeDefaultScene());

    Document& document() { return editor_.document(); }
    const Scene& scene() { return document().scene(); }
    const Material& material(int index = 0) { return scene().model.materials.at(index); }
    MainWindow& window() { return editor_.window(); }
    Viewport& viewport() { return editor_.viewport(); }

    // Waits until loading and rendering have finished, then returns the viewport's image.
    QImage waitForImage();
    void openViaDialog(const QString& path);

    // Finds a widget by accessible name or button text, preferring one that is on screen. Throws if there is no match.
    template <class Widget = QWidget>
    Widget& findWidget(const QString& name, QWidget* root = nullptr) {
        return static_cast<Widget&>(findWidgetByType(Widget::staticMetaObject, name, root ? *root : window()));
    }

    // The mouse functions first raise the widget's panel and scroll the widget into view. A null `point` means the
    // widget's centre.
    void click(QWidget& widget, QPoint point = {}, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name);
    void hover(QWidget& widget, QPoint point = {});
    void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    // Replaces the text of `field` with `text` and presses Enter.
    void enterText(QWidget& field, const QString& text);
    void chooseFromContextMenu(QWidget& widget, const QString& item, QPoint point = {});

    void pressKeys(const QKeySequence& keys);
    void typeText(const QString& text);
    // Clicks through the menu bar along `menuPath`, such as {"File", "Shape", "Cube"}.
    void chooseMenuItem(const QStringList& menuPath);
    void dropMimeData(QWidget& target, const QMimeData& data, QPoint point = {});
    void dropFile(const QString& path);

    // Each call queues a handler for one modal dialog. Handlers run in FIFO order as the dialogs appear.
    void queueDialogHandler(const std::function<void(QWidget& dialog)>& handler);
    void queueDialogText(const QString& text);  // For a file dialog, `text` is the path.
    void queueDialogButton(QMessageBox::StandardButton button);
    bool isDialogQueueEmpty() const { return dialogHandlers_.isEmpty(); }

    // Returns the text of all visible notices, joined by newlines.
    QString getNoticeText();

    // Returns the path of `name` in the fixture's temporary directory.
    QString getTempPath(const QString& name) const { return directory_.filePath(name); }
    QString writeFile(const QString& name, const QByteArray& contents) const;

private:
    static QWidget& findWidgetByType(const QMetaObject& type, const QString& name, QWidget& root);
    QPoint revealWidget(QWidget& widget, QPoint point);
    void handleActiveDialog();

    QTemporaryDir directory_;
    Editor editor_;
    QList<std::function<void(QWidget&)>> dialogHandlers_;
    QTimer dialogPollTimer_;
    QPointer<QWidget> handledDialog_;
};

// Scrolls the item with `text` into view and returns its centre, in the coordinates of the view's viewport.
QPoint findItemCenter(QAbstractItemView& view, const QString& text);

// Returns the fraction of pixels, from 0 to 1, that satisfy `predicate`.
double computePixelFraction(const QImage& image, const std::function<bool(QRgb)>& predicate);
bool isRed(QRgb pixel);
bool isGreen(QRgb pixel);
bool isBlue(QRgb pixel);

}  // namespace burnish::test

#define BURNISH_WINDOW_SUITE(Suite) BURNISH_SUITE_WITH(Suite, QApplication)

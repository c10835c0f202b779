#include "models/open/open.h"
#include "ui/features.h"
#include "ui/files/saving.h"
#include "ui/materials/material_files.h"
#include "ui/window/main_window.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QTimer>
#include <QUrl>

namespace burnish {
namespace {

// Handles files dropped on the window: applies a preset or an image to the selected materials, and opens any other
// file.
class FileDropHandler : public QObject {
public:
    explicit FileDropHandler(MainWindow& window) : QObject(&window), window_(window) {}

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QString path = drop->mimeData()->urls().value(0).toLocalFile();
        if (path.isEmpty()) return false;
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        // Deferred, so that a prompt does not block the drag source application.
        if (event->type() == QEvent::Drop) QTimer::singleShot(0, this, [=, this] { handleDroppedFile(path); });
        return true;
    }

private:
    void handleDroppedFile(const QString& path) {
        if (detectFileKind(path) == FileKind::Preset) {
            loadPreset(window_, path);
        } else if (listImageSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
            loadTexture(window_, path);
        } else if (confirmDiscard(window_)) {
            window_.document().open(path);
        }
    }

    MainWindow& window_;
};

}  // namespace

void addFileDropHandler(const EditorContext& context) {
    MainWindow& window = context.window;
    window.setAcceptDrops(true);
    window.installEventFilter(new FileDropHandler(window));
}

}  // namespace burnish

#include "ui/files/saving.h"

#include "models/files/document_file.h"
#include "ui/features.h"
#include "ui/files/dialogs.h"
#include "ui/files/recent_files.h"
#include "ui/theme/icons.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QLocale>
#include <QMenu>
#include <QMessageBox>
#include <QStatusBar>
#include <QToolBar>

namespace burnish {
namespace {

// A field commits its typed text only when it loses the focus.
void commitPendingInput() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        if (focused->isVisible()) focused->setFocus();
    }
}

bool saveCurrentDocumentAs(MainWindow& window);

// Returns Yes to replace the file, No to save under another name, or Cancel.
int promptForSaveConflict(MainWindow& window, const QString& path) {
    const QFileInfo file(path);
    QMessageBox prompt(QMessageBox::Warning, MainWindow::tr("The file has changed"),
                       MainWindow::tr("“%1” holds changes that are not in this window. It was saved on %2.")
                           .arg(file.fileName(), QLocale().toString(file.lastModified(), QLocale::ShortFormat)),
                       QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, &window);
    prompt.setTextFormat(Qt::PlainText);
    prompt.setInformativeText(MainWindow::tr("If you replace it, those changes are lost."));
    prompt.button(QMessageBox::Yes)->setText(MainWindow::tr("&Replace"));
    prompt.button(QMessageBox::No)->setText(MainWindow::tr("Save &as…"));
    prompt.setDefaultButton(QMessageBox::No);
    return prompt.exec();
}

bool promptForAlternativePath(MainWindow& window, const FileError& error) {
    QMessageBox prompt(QMessageBox::Warning, MainWindow::tr("The document was not saved"), error.message(),
                       QMessageBox::Save | QMessageBox::Cancel, &window);
    prompt.setTextFormat(Qt::PlainText);
    prompt.setInformativeText(MainWindow::tr("Its directory has been renamed, moved or deleted."));
    prompt.button(QMessageBox::Save)->setText(MainWindow::tr("Save &as…"));
    prompt.setDefaultButton(QMessageBox::Save);
    return prompt.exec() == QMessageBox::Save;
}

bool saveCurrentDocumentTo(MainWindow& window, const QString& path, OnConflict onConflict = OnConflict::Fail) {
    commitPendingInput();
    if (path.isEmpty()) return false;
    try {
        window.document().save(path, onConflict);
    } catch (const SaveConflict&) {
        window.document().cancelOpening();
        const int response = promptForSaveConflict(window, path);
        if (response == QMessageBox::No) return saveCurrentDocumentAs(window);
        return response == QMessageBox::Yes && saveCurrentDocumentTo(window, path, OnConflict::Overwrite);
    } catch (const FileError& error) {
        // Saving to this path cannot succeed until its directory exists again, so a pending close needs another path.
        if (path == window.document().path() && !QFileInfo(path).dir().exists())
            return promptForAlternativePath(window, error) && saveCurrentDocumentAs(window);
        window.notices().post({.text = error.message(), .actions = {{MainWindow::tr("Save &as…"), [&window] {
                                                                         saveCurrentDocumentAs(window);
                                                                     }}}});
        return false;
    }
    window.notices().dismiss(Notice().topic);
    addRecentFile(path);
    window.statusBar()->showMessage(MainWindow::tr("Saved %1").arg(QDir::toNativeSeparators(path)), 5000);
    return true;
}

bool saveCurrentDocumentAs(MainWindow& window) {
    // Cancels a pending load, which could replace the document while the dialog is open and be saved in its place.
    window.document().cancelOpening();
    const QFileInfo source(getSourcePath(window.document()));
    const QString suggestion =
        source.filePath().isEmpty() ? MainWindow::tr("Untitled") : source.dir().filePath(source.completeBaseName());
    return saveCurrentDocumentTo(window, promptForSavePath(&window, MainWindow::tr("Save document"), suggestion,
                                                           MainWindow::tr("Burnish documents"), documentSuffix));
}

bool saveCurrentDocument(MainWindow& window) {
    const QString path = window.document().path();
    return path.isEmpty() ? saveCurrentDocumentAs(window) : saveCurrentDocumentTo(window, path);
}

void showFileState(MainWindow& window) {
    Document& document = window.document();
    const QString name = QFileInfo(document.path()).fileName();
    Notice notice{.kind = Notice::Kind::Warning, .topic = "file state"};
    switch (document.fileState()) {
    case FileState::Current: window.notices().dismiss(notice.topic); return;
    case FileState::Changed:
        notice.text = MainWindow::tr("“%1” holds changes that are not in this window.").arg(name);
        notice.actions = {{MainWindow::tr("Load the file"), [&document] { document.revertToFile(); }}};
        break;
    case FileState::Missing:
        notice.text = MainWindow::tr("“%1” has been deleted or moved. This window holds the only copy.").arg(name);
        notice.actions = {{MainWindow::tr("Save"), [&window] { saveCurrentDocument(window); }}};
        break;
    }
    window.notices().post(notice);
}

class ClosePrompt : public QObject {
public:
    explicit ClosePrompt(MainWindow& window) : QObject(&window), window_(window) {}

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::Close || confirmDiscard(window_)) return false;
        event->ignore();
        return true;
    }

private:
    MainWindow& window_;
};

}  // namespace

bool confirmDiscard(MainWindow& window) {
    commitPendingInput();
    window.document().checkStoredFile();
    if (!window.document().isModified()) return true;
    // Cancels a pending load, so that the document cannot be replaced while the prompt is open.
    window.document().cancelOpening();
    QMessageBox prompt(QMessageBox::Warning, MainWindow::tr("Unsaved changes"),
                       MainWindow::tr("Save the changes to this document?"),
                       QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window);
    prompt.setInformativeText(window.document().fileState() == FileState::Missing
                                  ? MainWindow::tr("Its file is no longer on disk, so this is the only copy.")
                                  : MainWindow::tr("They will be lost otherwise."));
    prompt.setDefaultButton(QMessageBox::Save);
    const int response = prompt.exec();
    return response == QMessageBox::Save ? saveCurrentDocument(window) : response == QMessageBox::Discard;
}

void addSaveActions(const EditorContext& context) {
    MainWindow& window = context.window;
    QMenu& menu = window.menu(Menu::File);
    menu.addSeparator();
    window.toolBar().addAction(menu.addAction(loadIcon("save"), MainWindow::tr("&Save"), QKeySequence::Save, &window,
                                              [&] { saveCurrentDocument(window); }));
    menu.addAction(MainWindow::tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &window,
                   [&] { saveCurrentDocumentAs(window); });
    window.installEventFilter(new ClosePrompt(window));
    QObject::connect(&context.document, &Document::fileChanged, &window,
                     [&window, shownState = FileState::Current]() mutable {
                         const FileState state = window.document().fileState();
                         if (std::exchange(shownState, state) != state) showFileState(window);
                     });
}

}  // namespace burnish

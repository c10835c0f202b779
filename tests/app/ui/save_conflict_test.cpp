// Tests the prompts shown when a document's file has been changed or deleted externally.
#include "edit_helpers.h"
#include "models/open/open.h"

namespace burnish::test {
namespace {

class SaveConflictTest : public QObject {
    Q_OBJECT

    // Gives `editor` an unsaved edit, then saves over its file from another Document. Returns the file's path.
    static QString makeConflict(WindowFixture& editor) {
        const QString path = editor.getTempPath("work.burnish");
        editor.document().save(path);
        setColor(editor, "Diffuse, front", "00ff00");
        Document other(openFile(path).scene);
        other.edit("Polish", [](Scene& scene) { scene.model.materials[0].front.shininess = 77; });
        other.save(path);
        return path;
    }

    static float readShininess(const QString& path) { return openFile(path).scene.model.materials[0].front.shininess; }

private slots:
    void savePromptsBeforeOverwritingExternalSave() {
        WindowFixture editor;
        const QString path = makeConflict(editor);
        editor.queueDialogButton(QMessageBox::Cancel);
        editor.pressKeys(QKeySequence::Save);
        QCOMPARE(readShininess(path), 77);
        QVERIFY(editor.window().isWindowModified());

        editor.queueDialogButton(QMessageBox::Yes);
        editor.pressKeys(QKeySequence::Save);
        QCOMPARE(readShininess(path), editor.material().front.shininess);
        QVERIFY(editor.isDialogQueueEmpty() && !editor.window().isWindowModified());
    }

    void bothVersionsCanBeKept() {
        WindowFixture editor;
        const QString path = makeConflict(editor);
        editor.queueDialogButton(QMessageBox::No);
        editor.queueDialogText(editor.getTempPath("mine.burnish"));
        editor.pressKeys(QKeySequence::Save);
        QCOMPARE(readShininess(path), 77);
        QCOMPARE(readShininess(editor.getTempPath("mine.burnish")), editor.material().front.shininess);
    }

    void loadingTheFileCanBeUndone() {
        WindowFixture editor;
        makeConflict(editor);
        const Side edited = editor.material().front;
        QTRY_VERIFY(editor.getNoticeText().contains("work.burnish"));
        editor.click("Load the file");
        QTRY_COMPARE(editor.material().front.shininess, 77);
        QCOMPARE(editor.getNoticeText(), "");
        editor.pressKeys(QKeySequence::Undo);
        QVERIFY(editor.material().front == edited);
    }

    void deletedFileMarksDocumentUnsaved() {
        WindowFixture editor;
        const QString path = editor.getTempPath("work.burnish");
        editor.document().save(path);
        QVERIFY(QFile::remove(path));
        editor.queueDialogButton(QMessageBox::Save);
        QVERIFY(editor.window().close());
        QVERIFY(editor.isDialogQueueEmpty() && QFile::exists(path));
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(SaveConflictTest)

}  // namespace burnish::test

#include "save_conflict_test.moc"

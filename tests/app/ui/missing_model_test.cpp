#include "edit_helpers.h"

#include <QDir>

namespace burnish::test {
namespace {

class MissingModelTest : public QObject {
    Q_OBJECT

    static inline const QByteArray triangleObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    // Opens a document whose model file, "v2/chair.obj", has been deleted.
    static void openWithoutModel(WindowFixture& editor, bool edited = true) {
        QVERIFY(QDir().mkpath(editor.getTempPath("v2")));
        editor.openViaDialog(editor.writeFile("v2/chair.obj", triangleObj));
        if (edited) setColor(editor, "Diffuse, front", "ff0000");
        editor.document().save(editor.getTempPath("work.burnish"));
        editor.pressKeys(QKeySequence::New);
        QVERIFY(QDir(editor.getTempPath("v2")).removeRecursively());
        editor.openViaDialog(editor.getTempPath("work.burnish"));
    }

private slots:
    void anyFileCanBeChosenAsTheModel() {
        WindowFixture editor;
        openWithoutModel(editor);
        QVERIFY(editor.getNoticeText().contains("v2/chair.obj"));
        QCOMPARE(editor.material().front.diffuse, Color(1, 0, 0, 1));
        editor.queueDialogText(editor.writeFile("stool.obj", triangleObj));
        editor.click("Choose model");
        QTRY_COMPARE(editor.scene().model.parts.size(), 1);
        QVERIFY(computePixelFraction(editor.waitForImage(), isRed) > 0.05);
        QCOMPARE(editor.document().path(), editor.getTempPath("work.burnish"));
        QVERIFY(editor.document().isModified());
        QTRY_COMPARE(editor.getNoticeText(), "");
    }

    void aFileWithTheSameNameIsOffered() {
        WindowFixture editor;
        const QString candidate = editor.writeFile("chair.obj", triangleObj);
        openWithoutModel(editor);
        QVERIFY(editor.scene().model.parts.isEmpty() && editor.getNoticeText().contains(candidate));
        editor.click("Use it");
        QTRY_COMPARE(editor.scene().model.source.path, candidate);
    }

    void modelIsLoadedWhenFileIsRecreated() {
        WindowFixture editor;
        openWithoutModel(editor, false);
        QVERIFY(editor.scene().model.materials.isEmpty() && !editor.waitForImage().isNull());
        QVERIFY(QDir().mkpath(editor.getTempPath("v2")));
        editor.writeFile("v2/chair.obj", triangleObj);
        QTRY_COMPARE(editor.scene().model.parts.size(), 1);
        QTRY_COMPARE(editor.getNoticeText(), "");
        QVERIFY(!editor.document().isModified());
    }

    void savingWithMissingModelShowsNotice() {
        WindowFixture editor;
        editor.openViaDialog(editor.writeFile("chair.obj", triangleObj));
        QVERIFY(QFile::remove(editor.getTempPath("chair.obj")));
        editor.document().save(editor.getTempPath("work.burnish"));
        QVERIFY(editor.getNoticeText().contains("work.burnish") && editor.getNoticeText().contains("chair.obj"));
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(MissingModelTest)

}  // namespace burnish::test

#include "missing_model_test.moc"

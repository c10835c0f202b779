#include "document/document.h"

#include "models/files/file_error.h"
#include "models/library/default_scene.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace burnish {
namespace {

Edit makeShininessEdit(float value) {
    return [value](Scene& scene) { scene.model.materials[0].front.shininess = value; };
}

float getFrontShininess(const Scene& scene) { return scene.model.materials[0].front.shininess; }

}  // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void dragIsOneUndoStep() {
        Document document(makeDefaultScene());
        for (const float value : {1.0F, 2.0F, 3.0F}) document.edit("Shininess", makeShininessEdit(value), Merge::Yes);
        document.closeUndoStep();
        document.edit("Shininess", makeShininessEdit(4), Merge::Yes);
        document.edit("Another", makeShininessEdit(5), Merge::Yes);
        QCOMPARE(document.undoStack().count(), 3);
        document.undoStack().setIndex(1);
        QCOMPARE(getFrontShininess(document.scene()), 3);
        document.undoStack().undo();
        QCOMPARE(getFrontShininess(document.scene()), getFrontShininess(makeDefaultScene()));
        QVERIFY(!document.isModified());
    }

    void noOpEditAddsNoUndoStep() {
        Document document(makeDefaultScene());
        const float original = getFrontShininess(document.scene());
        document.edit("Shininess", makeShininessEdit(original));
        document.edit("Shininess", makeShininessEdit(1), Merge::Yes);
        document.edit("Shininess", makeShininessEdit(original), Merge::Yes);
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(!document.isModified());
    }

    void undoPreservesCamera() {
        Document document(makeDefaultScene());
        document.setCamera({.yaw = 10});
        QVERIFY(!document.isModified());
        document.edit("Shininess", makeShininessEdit(1));
        document.setCamera({.yaw = 90});
        document.undoStack().undo();
        QCOMPARE(document.scene().camera.yaw, 90);
    }

    void previewAndSoloAreNotEdits() {
        Document document(makeDefaultScene());
        const Scene original = document.scene();
        document.setPreview(makeShininessEdit(7));
        document.setSoloLight(5);
        QCOMPARE(getFrontShininess(document.buildDisplayedScene()), 7);
        QVERIFY(document.buildDisplayedScene().lighting.lights[5].enabled &&
                !document.buildDisplayedScene().lighting.lights[0].enabled);
        QVERIFY(document.scene() == original && !document.isModified());
        document.edit("Shininess", makeShininessEdit(9));
        QCOMPARE(getFrontShininess(document.buildDisplayedScene()), 9);
    }

    void selectionIndexesStayInRange() {
        Document document(makeDefaultScene());
        document.setSelection({.materials = {2, 99}, .part = 2});
        QCOMPARE(document.selection().materials, QList{2});
        document.edit("Shrink", [](Scene& scene) {
            scene.model.materials.resize(1);
            scene.model.parts.resize(1);
        });
        QCOMPARE(document.selection().materials, QList{0});
        QCOMPARE(document.selection().part, -1);
    }

    void aFailedOrCancelledOpenChangesNothing() {
        const QTemporaryDir directory;
        Document(makeDefaultScene()).save(directory.filePath("other.burnish"));
        Document document(makeDefaultScene());
        document.edit("Shininess", makeShininessEdit(3));
        const Scene edited = document.scene();

        QSignalSpy failures(&document, &Document::loadFailed);
        document.open(directory.filePath("other.burnish"));
        document.cancelLoading();
        QVERIFY(!document.isLoading());
        document.open(directory.filePath("absent.obj"));
        QVERIFY(failures.wait());
        QVERIFY(failures.first().first().toString().contains("absent.obj"));
        QVERIFY(document.scene() == edited && document.isModified() && !document.isLoading());
    }

    void failedSaveKeepsModifiedFlag() {
        const QTemporaryDir directory;
        Document document(makeDefaultScene());
        document.edit("Shininess", makeShininessEdit(3));
        QVERIFY_THROWS_EXCEPTION(FileError, document.save(directory.filePath("no/such/directory.burnish")));
        QVERIFY(document.isModified() && document.path().isEmpty());
    }

    void editAfterSaveSetsModifiedFlag() {
        const QTemporaryDir directory;
        Document document(makeDefaultScene());
        document.edit("Shininess", makeShininessEdit(3), Merge::Yes);
        document.save(directory.filePath("saved.burnish"));
        QVERIFY(!document.isModified());
        document.edit("Shininess", makeShininessEdit(4), Merge::Yes);
        QVERIFY(document.isModified());
    }
};

BURNISH_SUITE(DocumentTest)

}  // namespace burnish

#include "document_test.moc"

#include "document/document.h"
#include "models/library/default_scene.h"
#include "models/shapes/shapes.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace burnish {

class HistoryLimitTest : public QObject {
    Q_OBJECT

    // Each flip keeps a copy of the mesh in the history.
    static void flipPart(Scene& scene) { scene.model.parts[0].flip(); }

    static void limitToFlips(Document& document, double flipCount) {
        Scene flipped = document.scene();
        flipPart(flipped);
        document.setHistoryByteLimit(std::size_t(flipCount * double(estimateUnsharedBytes(document.scene(), flipped))));
    }

private slots:
    void theOldestStepsAreReleased() {
        Document document(makeSceneWithModel(*makeShape("sphere")));
        limitToFlips(document, 3.5);
        QList<std::weak_ptr<const Mesh>> meshes;
        for (int step = 0; step < 10; ++step) {
            document.edit("Flip", flipPart);
            meshes.append(document.scene().model.parts[0].mesh);
        }
        QCOMPARE(document.undoStack().count(), 3);
        QVERIFY(meshes[5].expired());

        document.undoStack().setIndex(0);
        QCOMPARE(document.scene().model.parts[0].mesh, meshes[6].lock());
        QVERIFY(document.isModified());
        document.undoStack().setIndex(3);
        QCOMPARE(document.scene().model.parts[0].mesh, meshes[9].lock());
    }

    void savedStepRemainsTheCleanState() {
        const QTemporaryDir directory;
        Document document(makeSceneWithModel(*makeShape("sphere")));
        limitToFlips(document, 3.5);
        for (int step = 0; step < 6; ++step) {
            document.edit("Flip", flipPart);
            if (step == 3) document.save(directory.filePath("sphere.burnish"));
        }
        for (int index = 3; index >= 0; --index) {
            document.undoStack().setIndex(index);
            QCOMPARE(document.isModified(), index != 1);
        }
    }

    void newestStepIsKeptRegardlessOfSize() {
        Document document(makeSceneWithModel(*makeShape("sphere")));
        document.setHistoryByteLimit(0);
        for (int step = 0; step < 3; ++step) document.edit("Flip", flipPart);
        document.undoStack().undo();
        QVERIFY(!document.scene().model.parts[0].flipped && !document.undoStack().canUndo());
    }
};

BURNISH_SUITE(HistoryLimitTest)

}  // namespace burnish

#include "history_limit_test.moc"

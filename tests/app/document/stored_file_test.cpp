#include "document/document.h"
#include "models/files/whole_file.h"
#include "models/library/default_scene.h"
#include "models/open/open.h"
#include "models/shapes/shapes.h"
#include "support/rng.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace burnish {

// Tests two documents that have the same file open.
class StoredFileTest : public QObject {
    Q_OBJECT

    static float getShininess(const Scene& scene) { return scene.model.materials[0].front.shininess; }

    static void setShininess(Document& document, float shininess) {
        document.edit("Shininess", [=](Scene& scene) { scene.model.materials[0].front.shininess = shininess; });
    }

    std::optional<QTemporaryDir> directory_;
    QString path_;
    std::optional<Document> first_;
    std::optional<Document> second_;

private slots:
    void init() {
        path_ = directory_.emplace().filePath("shared.burnish");
        first_.emplace(makeSceneWithModel(*makeShape("cube"))).save(path_);
        second_.emplace(makeDefaultScene()).open(path_);
        QVERIFY(QSignalSpy(&*second_, &Document::opened).wait());
    }

    void cleanup() {
        first_.reset();
        second_.reset();
    }

    void unmodifiedDocumentReloadsChangedFile() {
        const float original = getShininess(second_->scene());
        setShininess(*first_, 77);
        first_->save(path_);
        QTRY_COMPARE(getShininess(second_->scene()), 77);
        QVERIFY(!second_->isModified());

        second_->undoStack().undo();
        QCOMPARE(getShininess(second_->scene()), original);
    }

    void fileChangeKeepsRedoStack() {
        setShininess(*second_, 5);
        second_->undoStack().undo();
        setShininess(*first_, 77);
        first_->save(path_);
        QTRY_VERIFY(second_->fileState() == FileState::Changed);
        QVERIFY(second_->undoStack().canRedo());
    }

    void conflictIsDetectedViaEquivalentPaths() {
        setShininess(*first_, 77);
        setShininess(*second_, 5);
        first_->save(path_);
        QVERIFY(QFile::link(path_, directory_->filePath("link.burnish")));
        QVERIFY_THROWS_EXCEPTION(SaveConflict, second_->save(directory_->filePath("link.burnish")));
        QVERIFY_THROWS_EXCEPTION(SaveConflict, second_->save(directory_->filePath("./shared.burnish")));
    }

    void corruptFileMarksDocumentModified() {
        writeWholeFile(path_, "{");
        QTRY_VERIFY(second_->isModified());
    }

    void colorModeSetsModifiedUntilRestored() {
        first_->changeDisplay([](Display& display) { display.wireframe = true; });
        QVERIFY(!first_->isModified());
        first_->changeDisplay([](Display& display) { display.colorMode = ColorMode::Index; });
        QVERIFY(first_->isModified());
        first_->changeDisplay([](Display& display) { display.colorMode = ColorMode::Rgba; });
        QVERIFY(!first_->isModified());
    }

    // Invariants: a save overwrites only a version that its document has contained, and a document that differs from
    // the file is marked as modified.
    void saveNeverOverwritesExternalChanges() {
        test::Rng rng(13);
        const std::array documents{&*first_, &*second_};
        std::optional<float> onDisk = getShininess(first_->scene());
        std::array<QSet<float>, 2> seenValues{{{*onDisk}, {*onDisk}}};
        for (int step = 0; step < 200; ++step) {
            const int index = rng.pickInt(2);
            Document& document = *documents.at(index);
            if (const int action = rng.pickInt(10); action < 3) {
                setShininess(document, float(step) / 2 + 0.25F);
            } else if (action < 6) {
                const bool isUnseen = onDisk && !seenValues.at(index).contains(*onDisk);
                try {
                    document.save(path_);
                    QVERIFY(!isUnseen);
                    onDisk = getShininess(document.scene());
                } catch (const SaveConflict&) {
                    QCOMPARE(getShininess(openFile(path_).scene), onDisk);
                }
            } else if (action < 7) {
                QFile::remove(path_);
                onDisk.reset();
            } else {
                document.checkStoredFile();
                while (document.isLoading()) QTest::qWait(1);
                QVERIFY(document.isModified() || onDisk == getShininess(document.scene()));
            }
            for (const int i : {0, 1}) seenValues.at(i).insert(getShininess(documents.at(i)->scene()));
        }
    }
};

BURNISH_SUITE(StoredFileTest)

}  // namespace burnish

#include "stored_file_test.moc"

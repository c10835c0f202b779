#include "document/document.h"
#include "models/files/whole_file.h"
#include "models/library/default_scene.h"
#include "models/shapes/shapes.h"
#include "support/suite.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace burnish {

class ReloadTest : public QObject {
    Q_OBJECT

    QByteArray makeObjText(const QByteArrayList& materials) const {
        QByteArray text = "mtllib model.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\n";
        for (const QByteArray& material : materials) text += "usemtl " + material + "\nf 1/1 2/1 3/1\n";
        return text;
    }

    void writeTexture(Qt::GlobalColor color) const {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(color);
        QVERIFY(image.save(directory_->filePath("skin.png")));
    }

    const Material& findMaterial(const QString& name) const {
        const QList<Material>& materials = document_->scene().model.materials;
        return materials.at(std::ranges::find(materials, name, &Material::name) - materials.begin());
    }

    qsizetype partCount() const { return document_->scene().model.parts.size(); }

    void editShininess() {
        document_->edit("Polish", [](Scene& scene) { scene.model.materials[0].front.shininess = 77; });
    }

    std::optional<QTemporaryDir> directory_;
    std::optional<Document> document_;
    QString path_;

private slots:
    void init() {
        path_ = directory_.emplace().filePath("model.obj");
        writeWholeFile(directory_->filePath("model.mtl"),
                       "newmtl paint\nKd 1 0 0\nmap_Kd skin.png\nnewmtl trim\nKd 0 1 0\n");
        writeWholeFile(path_, makeObjText({"paint"}));
        writeTexture(Qt::red);
        document_.emplace(makeDefaultScene()).open(path_);
        QVERIFY(QSignalSpy(&*document_, &Document::opened).wait(30000));
    }

    void cleanup() { document_.reset(); }

    void editsAreMatchedByMaterialName() {
        editShininess();
        writeWholeFile(path_, makeObjText({"trim", "paint"}));
        QTRY_COMPARE(partCount(), 2);
        QCOMPARE(findMaterial("paint").front.shininess, 77);
        QVERIFY(findMaterial("trim").front.shininess != 77 && document_->isModified());

        // The first replacement ended the watch on the old file, so this checks that the new file is watched.
        writeWholeFile(path_, makeObjText({"paint"}));
        QTRY_COMPARE(partCount(), 1);
    }

    void aReloadKeepsUndoAndRedo() {
        const float importedShininess = findMaterial("paint").front.shininess;
        editShininess();
        document_->edit("Flip", [](Scene& scene) { scene.model.parts[0].flip(); });
        document_->undoStack().setIndex(0);

        writeWholeFile(path_, makeObjText({"trim", "paint"}));
        QTRY_COMPARE(partCount(), 2);
        QVERIFY(!document_->isModified());
        QCOMPARE(document_->undoStack().count(), 2);

        document_->undoStack().redo();
        QCOMPARE(partCount(), 2);
        QCOMPARE(findMaterial("paint").front.shininess, 77);
        document_->undoStack().undo();
        QCOMPARE(partCount(), 2);
        QCOMPARE(findMaterial("paint").front.shininess, importedShininess);
    }

    void reloadPreservesSelectedMaterial() {
        writeWholeFile(directory_->filePath("model.mtl"), "newmtl trim\nKd 0 1 0\nnewmtl paint\nKd 1 0 0\n");
        writeWholeFile(path_, makeObjText({"trim", "paint"}));
        QTRY_COMPARE(partCount(), 2);
        QCOMPARE(document_->scene().model.materials.at(document_->selection().material()).name, "paint");
    }

    void undoOfModelSettingLoadsCurrentFile() {
        ModelSource source = document_->scene().model.source;
        source.creaseAngle = 10;
        document_->reload(source);
        QTRY_COMPARE(document_->undoStack().count(), 1);
        writeWholeFile(path_, makeObjText({"trim", "paint"}));
        QTRY_COMPARE(partCount(), 2);

        document_->undoStack().undo();
        QCOMPARE(document_->scene().model.source.creaseAngle, defaultCreaseAngle);
        QTRY_VERIFY(!document_->isLoading());
        QCOMPARE(partCount(), 2);
        QVERIFY(document_->undoStack().canRedo());
    }

    void changeDuringOpenIsDetected() {
        const QString otherPath = directory_->filePath("other.obj");
        writeWholeFile(otherPath, makeObjText({"paint"}));
        document_->open(otherPath, [&](Scene&) { writeWholeFile(otherPath, makeObjText({"paint", "trim"})); });
        QTRY_COMPARE(partCount(), 2);
    }

    void changedTextureIsReloaded() {
        writeTexture(Qt::blue);
        QTRY_COMPARE(findMaterial("paint").texture->image->pixels.pixelColor(0, 0), Qt::blue);
        QVERIFY(!document_->isModified());
    }

    void temporaryFileRemovalIsTolerated() {
        QSignalSpy failures(&*document_, &Document::loadFailed);
        QVERIFY(QFile::remove(path_));
        QVERIFY(!failures.wait(400));
        writeWholeFile(path_, makeObjText({"paint", "trim"}));
        QTRY_COMPARE(partCount(), 2);
    }

    void invalidFileKeepsCurrentModel() {
        const Scene before = document_->scene();
        writeWholeFile(path_, "");
        QVERIFY(QSignalSpy(&*document_, &Document::loadFailed).wait());
        QVERIFY(document_->scene() == before);
    }

    void changeDuringCancelledOpenIsDetected() {
        const auto semaphore = std::make_shared<QSemaphore>();
        const QSemaphoreReleaser releaser(*semaphore);
        document_->open(path_, [semaphore](Scene&) { semaphore->acquire(); });
        writeWholeFile(path_, makeObjText({"paint", "trim"}));
        QTest::qWait(400);
        document_->cancelLoading();
        semaphore->release();
        QTRY_COMPARE(partCount(), 2);
    }

    void consecutiveReloadsRetainOnlyLastModel() {
        writeWholeFile(path_, makeObjText({"paint", "trim"}));
        QTRY_COMPARE(partCount(), 2);
        const std::weak_ptr intermediateMesh = document_->scene().model.parts[0].mesh;
        editShininess();
        writeWholeFile(path_, makeObjText({"trim"}));
        QTRY_COMPARE(partCount(), 1);
        QCOMPARE(document_->undoStack().count(), 1);
        QTRY_VERIFY(intermediateMesh.expired());
    }

    void shapeSelectedDuringReloadIsKept() {
        document_->reset(makeDefaultScene());
        document_->reload(document_->scene().model.source);
        document_->showShape(*makeShape("cube"));
        QTRY_VERIFY(!document_->isLoading());
        QCOMPARE(document_->scene().model.source.shape, "cube");
    }

    void anEditDuringAReloadIsKept() {
        writeWholeFile(path_, makeObjText({"paint", "trim"}));
        document_->reload(document_->scene().model.source);
        editShininess();
        QTRY_COMPARE(partCount(), 2);
        QCOMPARE(findMaterial("paint").front.shininess, 77);
    }
};

BURNISH_SUITE(ReloadTest)

}  // namespace burnish

#include "reload_test.moc"

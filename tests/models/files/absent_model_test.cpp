#include "models/files/document_file.h"
#include "models/files/scene_fields.h"
#include "models/files/texture_file.h"
#include "models/open/open.h"
#include "samples/samples.h"
#include "support/suite.h"

#include <QDir>

namespace burnish::test {

class AbsentModelTest : public QObject {
    Q_OBJECT

    static Scene openEditedScene(const SampleDirectory& directory) {
        Scene scene = openFile(directory.writeFiles(makeTexturedObj("b.png", "b.png"))).scene;
        scene.model.materials[0].front.shininess = scene.model.materials[0].back.shininess = 77;
        scene.model.materials[0].name = "renamed";
        scene.model.parts[0].flip();
        scene.lighting.lights[0].diffuse = {0.1F, 0.2F, 0.3F, 1};
        scene.palette = {{{"ramp", {{3, {0, 1, 0}}}}}, false, false};
        return scene;
    }

private slots:
    void savingWithoutTheModelPreservesEdits_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("missing") << QByteArray();
        QTest::newRow("empty") << QByteArray("");
        QTest::newRow("corrupt") << QByteArray("\x01\x02 no geometry");
    }

    void savingWithoutTheModelPreservesEdits() {
        QFETCH(QByteArray, content);
        const SampleDirectory directory;
        const Scene expected = openEditedScene(directory);
        const QString path = directory.filePath("a.burnish");
        saveDocument(expected, path);
        const QByteArray savedText = directory.readFile("a.burnish");
        QVERIFY(QFile::remove(directory.filePath("a.obj")));
        if (!content.isNull()) directory.writeFiles({{"a.obj", content}});

        const OpenResult opened = openFile(path);
        QVERIFY(opened.warnings.size() == 1 && opened.warnings[0].contains("a.obj"));
        QVERIFY(opened.scene.model.parts.isEmpty() && opened.imported.materials.isEmpty());
        QCOMPARE(toJson(opened.scene.model.materials.at(0)), toJson(expected.model.materials[0]));
        QVERIFY(opened.scene.model.materials[0].texture->isLoaded());
        QVERIFY_THROWS_EXCEPTION(FileError, requireGeometry(opened.scene.model));
        for (const Scene& scene : {opened.scene, reloadScene(opened.scene).scene})
            QCOMPARE(serializeDocument(scene, path), savedText);

        directory.writeFiles(makeTexturedObj("b.png", "b.png"));
        const Scene restored = reloadScene(opened.scene).scene;
        QVERIFY(!restored.model.importFailure && restored.model.parts.at(0).flipped);
        QCOMPARE(serializeDocument(restored, path), savedText);
    }

    void sameNamedFileIsOnlySuggested() {
        const SampleDirectory directory;
        const QString path = directory.filePath("a.burnish");
        saveDocument(openFile(directory.writeFiles({{"v2/chair.obj", objSquare}, {"chair.obj", objSquare}})).scene,
                     path);
        QVERIFY(QDir(directory.filePath("v2")).removeRecursively());
        const Model model = openFile(path).scene.model;
        QCOMPARE(model.source.path, directory.filePath("v2/chair.obj"));
        QCOMPARE(model.importFailure.value().candidatePath, directory.filePath("chair.obj"));
        QVERIFY(listFilesToWatch(model).contains(model.source.path));
    }

    void editsApplyToRenamedModel() {
        const SampleDirectory directory;
        saveDocument(openEditedScene(directory), directory.filePath("a.burnish"));
        QVERIFY(QDir(directory.path()).rename("a.obj", "other.obj"));
        Scene scene = openFile(directory.filePath("a.burnish")).scene;
        scene.model.source.path = directory.filePath("b.png");
        QVERIFY_THROWS_EXCEPTION(FileError, reloadScene(scene));
        scene.model.source.path = directory.filePath("other.obj");
        const Model model = reloadScene(scene).scene.model;
        QVERIFY(model.parts.at(0).flipped);
        QCOMPARE(model.materials.at(0).front.shininess, 77);
    }

    void flipPersistsWhilePartIsMissing() {
        const SampleDirectory directory;
        const SampleFiles bothParts{{"a.obj", objVertices + "o left\nf 1 2 3\no right\nf 1 3 4\n"}};
        Scene scene = openFile(directory.writeFiles(bothParts)).scene;
        scene.model.parts[1].flip();
        directory.writeFiles({{"a.obj", objVertices + "o left\nf 1 2 3\n"}});
        saveDocument(reloadScene(scene).scene, directory.filePath("a.burnish"));
        scene = openFile(directory.filePath("a.burnish")).scene;
        directory.writeFiles(bothParts);
        const Model model = reloadScene(scene).scene.model;
        QVERIFY(!model.parts.at(0).flipped && model.parts.at(1).flipped);
        QCOMPARE(model.absentFlippedParts, {});
    }

    void applyingEditsReusesDecodedImages() {
        const SampleDirectory directory;
        Scene scene = openEditedScene(directory);
        scene.model.materials[0].texture->wrapU = Wrap::Clamp;
        const OpenResult reloaded = reloadScene(scene);
        QVERIFY(!reloaded.imported.parts[0].flipped);
        const Model rewrapped = transferEdits(reloaded.imported, scene.model);
        QVERIFY(rewrapped.parts[0].flipped);
        QCOMPARE(toJson(rewrapped.materials[0]), toJson(scene.model.materials[0]));
        QVERIFY(rewrapped.materials[0].texture->image == reloaded.imported.materials[0].texture->image);

        scene.model.materials[0].texture = readTexture(directory.writeFiles({{"c.png", makeSamplePng()}}));
        for (const Material& material : {scene.model.materials[0], embedTexture(scene.model.materials[0])}) {
            scene.model.materials[0] = material;
            QVERIFY(transferEdits(reloaded.imported, scene.model).materials[0].texture == material.texture);
        }
    }

    void aMissingTextureKeepsItsLocationWhenSavedElsewhere() {
        const SampleDirectory directory;
        Scene scene = openEditedScene(directory);
        scene.model.materials[0].texture = readTexture(directory.writeFiles({{"maps/c.png", makeSamplePng()}}));
        saveDocument(scene, directory.filePath("a.burnish"));
        QVERIFY(QDir(directory.path()).rename("maps", "other"));
        saveDocument(openFile(directory.filePath("a.burnish")).scene, directory.filePath("other/b.burnish"));
        QVERIFY(directory.readFile("other/b.burnish").contains("../maps/c.png"));
    }
};

BURNISH_SUITE(AbsentModelTest)

}  // namespace burnish::test

#include "absent_model_test.moc"

#include "models/files/document_file.h"
#include "models/files/texture_file.h"
#include "models/library/default_scene.h"
#include "models/library/presets.h"
#include "models/library/rigs.h"
#include "models/open/describe.h"
#include "samples/samples.h"
#include "support/rng.h"
#include "support/suite.h"

#include <bit>

namespace burnish::test {

namespace {

// Sets each parameter in `table` to a random value. Vector components can be any finite float.
template <class Owner, std::size_t count>
void randomizeParameters(Owner& owner, const std::array<Parameter<Owner>, count>& table, Rng& rng) {
    for (const Parameter<Owner>& parameter : table) {
        glm::vec4 value;
        for (int i = 0; i < 4; ++i) value[i] = std::bit_cast<float>(rng.generateBits() & 0xFF7FFFFF);
        if (parameter.kind == ParameterKind::Number) value.x = rng.pickFloat(0, parameter.sliderRange.max);
        parameter.setValue(owner, value);
    }
}

QString getOpenError(const QString& path) {
    try {
        openFile(path);
    } catch (const FileError& error) {
        return error.message();
    }
    return {};
}

QByteArray makePresetJson(const QByteArray& members) { return R"({"format": "burnish-material", )" + members + '}'; }

}  // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void documentRoundTripsExactly() {
        const SampleDirectory directory;
        Rng rng(1);
        for (int trial = 0; trial < 20; ++trial) {
            Scene scene = makeDefaultScene();
            Material& material = scene.model.materials[trial % 3];
            material.name = "\"quoted\" [\n 1,\n 2] ü";
            material.linked = false;
            material.colorMaterial = {true, Face::Back, ColorMaterialMode::Emission};
            randomizeParameters(material.front, sideParameters, rng);
            randomizeParameters(material.back, sideParameters, rng);
            randomizeParameters(scene.lighting.lights[trial % 8], lightParameters, rng);
            scene.camera.orbit(trial / 3.0F, trial / 7.0F);
            scene.palette = {{{"ramp", {{3, {0.1F, 2, 0}}, {9, {1, 1, 1}}}}}, false, false};
            scene.display = {ColorMode::Index, Shading::PerPixel, true, true, true, {true, {1, 0, 0}, 0.3F}};
            saveDocument(scene, directory.filePath("a.burnish"));
            QVERIFY(openFile(directory.filePath("a.burnish")).scene == scene);
        }
    }

    void documentDirectoryIsRelocatable() {
        const SampleDirectory directory;
        Scene scene =
            openFile(directory.writeFiles({{"old/a.obj", objSquareWithUvs}, {"old/maps/b.png", makeSamplePng()}}))
                .scene;
        scene.model.materials[0].texture = readTexture(directory.filePath("old/maps/b.png"));
        scene.model.parts[0].flip();
        saveDocument(scene, directory.filePath("old/a.burnish"));
        QVERIFY(!directory.readFile("old/a.burnish").contains(directory.path().toUtf8()));
        QVERIFY(QDir(directory.path()).rename("old", "new"));

        const Model model = openFile(directory.filePath("new/a.burnish")).scene.model;
        QCOMPARE(listFilesToWatch(model),
                 QStringList({directory.filePath("new/a.obj"), directory.filePath("new/maps/b.png")}));
        QVERIFY(*model.parts[0].mesh == *scene.model.parts[0].mesh);
    }

    void aMovedModelCanBeLocated() {
        const SampleDirectory directory;
        saveDocument(openFile(directory.writeFiles({{"old/a.obj", objSquare}})).scene, directory.filePath("a.burnish"));
        QVERIFY(QDir(directory.path()).rename("old", "new"));
        Scene scene = openFile(directory.filePath("a.burnish")).scene;
        QVERIFY(scene.model.importFailure);
        scene.model.source.path = directory.filePath("new/a.obj");
        QCOMPARE(reloadScene(scene).scene.model.parts.size(), 1);
    }

    void reloadingMergesEditsWithTheFilesChanges() {
        const SampleDirectory directory;
        Scene scene = openFile(directory.writeFiles(makeObjWithMtl(redMtl))).scene;
        Material& edited = scene.model.materials[0];
        edited.name = "renamed";
        edited.front.shininess = edited.back.shininess = 99;
        directory.writeFiles(
            makeObjWithMtl("newmtl first\nnewmtl paint\nKd 0 0 1\nNs 5\n", objSquare + "usemtl first\nf 1 2 3\n"));

        const Material merged = reloadScene(scene).scene.model.materials.at(1);
        QCOMPARE(merged.name, "renamed");
        QCOMPARE(merged.back.shininess, 99);
        QVERIFY(merged.linked && merged.front.diffuse == Color(0, 0, 1, 1));
    }

    void editsPersistWhileMaterialIsMissing() {
        const SampleDirectory directory;
        Scene scene = openFile(directory.writeFiles(makeObjWithMtl(redMtl))).scene;
        scene.model.materials[0].setSide(Face::Back, {.shininess = 9});
        directory.writeFiles({{"a.obj", objSquare}});
        const OpenResult withoutMaterial = reloadScene(scene);
        QVERIFY(withoutMaterial.warnings.join(' ').contains("paint"));
        directory.writeFiles(makeObjWithMtl(redMtl));
        const Material restored = reloadScene(withoutMaterial.scene).scene.model.materials.first();
        QVERIFY(restored.back == scene.model.materials[0].back);
        QVERIFY(restored.front == scene.model.materials[0].front);
    }

    void editsToDefaultsPersistWhileMaterialIsMissing_data() {
        QTest::addColumn<QByteArray>("meanwhile");
        QTest::newRow("no such material") << objSquare;
        QTest::newRow("no library") << makeObjWithMtl({}, objSquare, "gone.mtl").first().content;
    }

    void editsToDefaultsPersistWhileMaterialIsMissing() {
        QFETCH(QByteArray, meanwhile);
        const SampleDirectory directory;
        const SampleFiles allFiles = makeObjWithMtl(redMtl + "Ks 1 1 1\nNs 9\nmap_Kd b.png\n")
                                     << SampleFile{"b.png", makeSamplePng()};
        Scene scene = openFile(directory.writeFiles(allFiles)).scene;
        Material& edited = scene.model.materials[0];
        edited.front.specular = edited.back.specular = Side().specular;
        edited.texture.reset();
        const QString path = directory.filePath("a.burnish");
        saveDocument(scene, path);

        directory.writeFiles({{"a.obj", meanwhile}});
        QVERIFY(QFile::remove(directory.filePath("a.mtl")));
        saveDocument(openFile(path).scene, path);
        directory.writeFiles(allFiles);
        const Material restored = openFile(path).scene.model.materials.first();
        QVERIFY(restored.front == edited.front && restored.linked && !restored.texture);
    }

    void pendingEditCanBeReset() {
        const SampleDirectory directory;
        const SampleFiles files = makeObjWithMtl("newmtl paint\nmap_Kd b.png\n", objSquareWithUvs, "a.mtl gone.mtl");
        Scene scene = openFile(directory.writeFiles(files + SampleFiles{{"b.png", makeSamplePng()}})).scene;
        scene.model.materials[0].texture.reset();
        scene = reloadScene(scene).scene;
        Material& material = scene.model.materials[0];
        QVERIFY(!material.texture);
        material.texture = material.imported->texture;
        QVERIFY(reloadScene(scene).scene.model.materials[0].texture);
    }

    void documentSavedWithNonFiniteValuesOpens() {
        const SampleDirectory directory;
        Scene scene = makeDefaultScene();
        scene.palette.ramps = {{"ramp", {{0, {NAN, INFINITY, -INFINITY}}}}};
        saveDocument(scene, directory.filePath("a.burnish"));
        const Palette palette = openFile(directory.filePath("a.burnish")).scene.palette;
        QVERIFY(palette.ramps[0].stops[0].color == glm::vec3(0, Range().max, Range().min));
    }

    void oversizedFileIsRejectedBeforeReading() {
        const SampleDirectory directory;
        const QString path = directory.writeFiles({{"a.burnish", "{"}});
        QVERIFY(QFile::resize(path, qint64{3} << 30));
        QVERIFY(getOpenError(path).contains("2 GiB"));
    }

    void searchDirectoriesMustBeStrings() {
        const QByteArray document = R"({"format": "burnish-document", "version": 1, "model": {"searchFolders": [{}]}})";
        QVERIFY(getOpenError(SampleDirectory().writeFiles({{"a.burnish", document}})).contains("model.searchFolders"));
    }

    void missingFilesCanBeLocated() {
        const SampleDirectory directory;
        Scene scene = openFile(directory.writeFiles(makeTexturedObj("leaf.png", "far/away/leaf.png"))).scene;
        QCOMPARE(listMissingFiles(scene.model), {"leaf.png"});
        scene.model.source.searchDirectories << directory.filePath("far");
        QCOMPARE(listMissingFiles(reloadScene(scene).scene.model), {});
    }

    void aPresetKeepsItsTexture() {
        const SampleDirectory directory;
        Preset preset = findPreset("Red_Plastic");
        preset.material.texture = readTexture(directory.writeFiles({{"b.png", makeSamplePng(0x80ff0000)}}));
        writePreset(preset, directory.filePath("a.bmat"));
        for (const Preset& copy :
             {findPreset(directory.filePath("a.bmat")), deserializePreset(serializePreset(preset))}) {
            QVERIFY(copy.material.front == preset.material.front);
            QCOMPARE(copy.credit, preset.credit);
            QVERIFY(copy.material.texture->isLoaded() && copy.material.texture->image->translucent);
        }
    }

    void presetEmbedsImageWithoutMetadata() {
        const SampleDirectory directory;
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(Qt::blue);
        image.setText("Author", "private");
        for (const QString name : {"b.png", "b.jpg", "b.tif"}) {
            QVERIFY(image.save(directory.filePath(name)));
            const Preset preset{.material = {.texture = readTexture(directory.filePath(name))}};
            writePreset(preset, directory.filePath("a.bmat"));
            const QByteArray copiedText = serializePreset(preset);
            QVERIFY(QFile::remove(directory.filePath(name)));
            for (const QByteArray& text : {directory.readFile("a.bmat"), copiedText}) {
                const Texture texture = deserializePreset(text).material.texture.value();
                QVERIFY(texture.isLoaded() && !texture.path.contains('/'));
                QCOMPARE(texture.image->pixels.pixel(0, 0), preset.material.texture->image->pixels.pixel(0, 0));
                QVERIFY(!texture.image->embedded.contains("private"));
            }
        }
        QVERIFY(!serializePreset({.material = {.texture = Texture{"/home/private/missing.png"}}}).contains("private"));
    }

    void theClassicPresetsAreBuiltIn() {
        QCOMPARE(std::ranges::count(getBuiltInPresets(), findPreset("gold").credit, &Preset::credit), 24);
        QVERIFY(findPreset("gold").material.back.diffuse == Color(0.75164F, 0.60648F, 0.22648F, 1));
        QVERIFY_THROWS_EXCEPTION(FileError, findPreset("unobtainium"));
    }

    void aPresetOnOneSideIsNotHiddenByVertexColors() {
        Material material{.colorMaterial = {.enabled = true, .source = ColorSource::VertexColors}};
        applyPreset(material, findPreset("gold").material, Face::Front);
        QVERIFY(material.colorMaterial.enabled && material.colorMaterial.face == Face::Back);
        applyPreset(material, findPreset("jade").material, Face::Back);
        QVERIFY(!material.colorMaterial.enabled);
    }

    void rigsRoundTripExactly() {
        const SampleDirectory directory;
        QCOMPARE(getBuiltInRigs().first().name, "Studio");
        for (const Rig& rig : getBuiltInRigs()) {
            writeRig(rig, directory.filePath("a.brig"));
            QVERIFY(readRig(directory.filePath("a.brig")) == rig);
        }
    }

    void presetDescriptionOmitsShaderBall() {
        const SampleDirectory directory;
        const QByteArray content =
            "\xEF\xBB\xBF" + makePresetJson("\"version\": 1,\r\n\"front\": {\"diffuse\": [1, 0.5, 0]}");
        const QString text =
            describeAsText(openFile(directory.writeFiles({{"Orange.BMAT", content}})), FileKind::Preset);
        QVERIFY2(text.startsWith("Material “Orange”") && text.contains("1 0.5 0 1"), qPrintable(text));
    }

    void aNewerFileIsNeitherReadNorReplaced() {
        const SampleDirectory directory;
        const QByteArray newer = makePresetJson(R"("version": 2)");
        const QString path = directory.writeFiles({{"a.bmat", newer}});
        QVERIFY(getOpenError(path).contains("newer version"));
        QVERIFY_THROWS_EXCEPTION(FileError, writePreset({}, path));
        QCOMPARE(directory.readFile("a.bmat"), newer);
    }

    void errorMessageNamesTheCause_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("line 2") << QByteArray("{\n,}");
        QTest::newRow("burnish-material") << QByteArray("[]");
        QTest::newRow("front.shininess") << makePresetJson(R"("version": 1, "front": {"shininess": 129})");
        QTest::newRow("back.diffuse") << makePresetJson(R"("version": 1, "back": {"diffuse": [1e99, 0, 0, 1]})");
        QTest::newRow("texture.data") << makePresetJson(R"("version": 1, "texture": {"path": "a.png", "data": "?"})");
        QTest::newRow("opaque, mask, blend") << makePresetJson(R"("version": 1, "alphaMode": "glass")");
        QTest::newRow("(actual value: 129)") << makePresetJson(R"("version": 1, "front": {"shininess": 129})");
        QTest::newRow("(actual value: \"one\")") << makePresetJson(R"("version": "one")");
    }

    void errorMessageNamesTheCause() {
        QFETCH(QByteArray, content);
        const QString message = getOpenError(SampleDirectory().writeFiles({{"a.bmat", content}}));
        QVERIFY2(message.contains("a.bmat") && message.contains(QTest::currentDataTag()), qPrintable(message));
    }
};

BURNISH_SUITE(DocumentsTest)

}  // namespace burnish::test

#include "documents_test.moc"

#include "materials.h"
#include "models/export/losses.h"
#include "models/files/texture_file.h"
#include "models/files/whole_file.h"
#include "models/library/default_scene.h"
#include "models/open/open.h"
#include "readers.h"
#include "support/suite.h"

#include <QBuffer>
#include <QJsonArray>
#include <QUrl>

namespace burnish::test {

// Tests the export of textures and other side files.
class ExportFilesTest : public QObject {
    Q_OBJECT

    static QByteArray encodeSolidImage(QRgb color, const char* format) {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(color);
        QBuffer file;
        image.save(&file, format);
        return file.data();
    }

    // Returns a scene with three textures of the same base name. One is a BMP, which few readers support.
    static Scene makeTexturedScene(const ExportDirectory& directory) {
        directory.write("in/maps/é #1.png", encodeSolidImage(0xffff0000, "png"));
        directory.write("in/more/é #1.png", encodeSolidImage(0xff00ff00, "png"));
        directory.write("shared/é #1.bmp", encodeSolidImage(0xff0000ff, "bmp"));
        directory.write(
            "in/in.mtl",
            "newmtl red\nmap_Kd -s 2 4 -o 0.5 0.25 maps/é #1.png\nnewmtl green\nmap_Kd -clamp on more/é #1.png\n"
            "newmtl blue\nmap_Kd ../shared/é #1.bmp\n"_qba.replace(" #", "%20%23"));
        return openFile(
                   directory.write("in/in.obj",
                                   "mtllib in.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.5 0.25\nusemtl red\nf 1/1 2/1 3/1\n"
                                   "usemtl green\nf 1/1 2/1 3/1\nusemtl blue\nf 1/1 2/1 3/1\n"))
            .scene;
    }

    static const Part& findPartByMaterial(const Model& model, const QString& material) {
        return *std::ranges::find(model.parts, material,
                                  [&](const Part& part) { return model.materials[part.material].name; });
    }

    static glm::vec2 computeFirstTexCoord(const Model& model, const QString& material) {
        const Part& part = findPartByMaterial(model, material);
        return model.materials[part.material].texture->transform * glm::vec3(part.mesh->uvs[0], 1);
    }

private slots:
    void theExportedDirectoryCanBeMoved_data() {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {"obj", "gltf", "glb", "dae", "x3d", "burnish"}) QTest::newRow(suffix) << suffix;
    }

    void theExportedDirectoryCanBeMoved() {
        QFETCH(QString, suffix);
        const ExportDirectory directory;
        Scene scene = makeTexturedScene(directory);
        scene.model.materials[1].texture->transform = {0, 1, 0, -1, 0, 0, 0.5F, 0, 1};
        directory.exportFile({scene}, "out/mon modèle (2%)." + suffix);
        QVERIFY(QDir(directory.filePath("in")).removeRecursively() &&
                QDir(directory.filePath("shared")).removeRecursively());
        QVERIFY(QDir().rename(directory.filePath("out"), directory.filePath("moved")));
        for (const QByteArray& content : directory.readContents())
            QVERIFY(!content.contains(directory.path().toUtf8()));

        const QString path = directory.filePath("moved/mon modèle (2%)." + suffix);
        if (suffix.startsWith("gl")) QCOMPARE(validateGltf(path), QStringList());
        if (QStringList{"obj", "dae", "x3d"}.contains(suffix)) {
            for (const QJsonArray materials = readWithExternalReader(path)["materials"].toArray();
                 const auto& material : materials) {
                const QString name = QUrl::fromPercentEncoding(material.toObject()["texture"].toString().toUtf8());
                QVERIFY2(QFileInfo(directory.filePath("moved/" + name)).isFile(), qPrintable(name));
            }
        }
        const OpenResult opened = openFile(path);
        QCOMPARE(opened.warnings, QStringList());
        const Model& model = opened.scene.model;
        for (const auto& [name, color] : {std::pair{"red", 0xffff0000}, {"green", 0xff00ff00}, {"blue", 0xff0000ff}}) {
            const Material& material = model.materials[findPartByMaterial(model, name).material];
            QVERIFY(material.texture && material.texture->isLoaded());
            QCOMPARE(material.texture->image->pixels.pixel(0, 0), color);
            QVERIFY2(glm::distance(computeFirstTexCoord(model, name), computeFirstTexCoord(scene.model, name)) < 1e-5F,
                     name);
            QCOMPARE(material.texture->wrapU == Wrap::Clamp, material.name == "green");
        }
    }

    void materialExportIncludesTexture() {
        const ExportDirectory directory;
        const ExportSubject subject = makeMaterialsSubject({makeTexturedScene(directory).model.materials[0]});
        const QString preset = directory.exportFile(subject, "a.bmat");
        const QString library = directory.exportFile(subject, "a.mtl");
        const QJsonObject three = readWithExternalReader(directory.exportFile(subject, "a.json"));
        QVERIFY(QDir(directory.filePath("in")).removeRecursively());
        QCOMPARE(readPreset(preset).material.texture->image->pixels.pixel(0, 0), 0xffff0000);
        QCOMPARE(openFile(library).scene.model.materials[0].texture->image->pixels.pixel(0, 0), 0xffff0000);
        QCOMPARE(three["materials"][0]["texture"].toString(),
                 "data:image/png;base64," + encodeSolidImage(0xffff0000, "png").toBase64());
        QCOMPARE(describeLosses({subject, *findExportFormat("a.c")}), QStringList("The texture is lost."));
    }

    void unusableTexturesStillGiveValidFile() {
        const ExportDirectory directory;
        Scene scene = makeTexturedScene(directory);
        scene.model.materials[1].texture->image = nullptr;
        Part partWithoutUvs = findPartByMaterial(scene.model, "red");
        Mesh mesh = *partWithoutUvs.mesh;
        mesh.uvs.clear();
        partWithoutUvs.mesh = makeSharedMesh(mesh);
        scene.model.parts << partWithoutUvs;
        QCOMPARE(validateGltf(directory.exportFile({scene}, "a.glb")), QStringList());
        const QString losses = describeLosses({{scene}, *findExportFormat("a.glb")}).join('\n');
        QVERIFY(losses.contains("not found, and is left out. (“green”)") && losses.contains("no UVs. (“red”)"));
    }

    void sideFilesAreReplacedOnlyOnRequest() {
        const ExportDirectory directory;
        const ExportSubject subject{makeTexturedScene(directory)};
        directory.write("a.obj", "old model");
        directory.write("a.mtl", "somebody's library");
        const auto before = directory.readContents();
        QVERIFY_THROWS_EXCEPTION(SideFilesExist, directory.exportFile(subject, "a.obj"));
        QCOMPARE(directory.readContents(), before);

        directory.exportFile(subject, "a.obj", {}, OverwritePolicy::Replace);
        const auto after = directory.readContents();
        QVERIFY(after["a.mtl"].contains("newmtl red"));
        // Side files with identical content do not need OverwritePolicy::Replace.
        directory.exportFile(subject, "a.obj");
        QCOMPARE(directory.readContents(), after);
    }

    void referencedTextureIsNotOverwritten() {
        const ExportDirectory directory;
        const auto makeTexturedMaterial = [&](const QString& name, QRgb color) {
            return Material{.name = name,
                            .texture = readTexture(directory.write(name, encodeSolidImage(color, "png")))};
        };
        const ExportSubject subject = makeMaterialsSubject(
            {makeTexturedMaterial("x/map.png", 0xffff0000), makeTexturedMaterial("a_textures/map.png", 0xff00ff00)});
        const QString path = directory.exportFile(subject, "a.mtl", {}, OverwritePolicy::Replace);
        QCOMPARE(readWholeFile(directory.filePath("a_textures/map.png")), encodeSolidImage(0xff00ff00, "png"));
        QCOMPARE(openFile(path).scene.model.materials[0].texture->image->pixels.pixel(0, 0), 0xffff0000);
    }

    void failedExportLeavesFilesUnchanged() {
        const ExportDirectory directory;
        const ExportSubject subject{makeTexturedScene(directory)};
        directory.write("a.obj", "old model");
        directory.write("a_textures", "a file at the path of the directory");
        const auto before = directory.readContents();
        QVERIFY_THROWS_EXCEPTION(FileError, directory.exportFile(subject, "a.obj"));
        QCOMPARE(directory.readContents(), before);
    }

    void cancelledExportLeavesFilesUnchanged() {
        const ExportDirectory directory;
        const ExportPlan plan({makeTexturedScene(directory)}, *findExportFormat("a.obj"));
        directory.write("a.obj", "old model");
        directory.write("a.mtl", "old library");
        const auto before = directory.readContents();
        QList<float> fractions;
        const ExportDirectory other;
        exportToFile(plan, other.filePath("a.obj"), {}, {{}, [&](float fraction) { fractions << fraction; }});
        QVERIFY(fractions.size() > 5 && std::ranges::is_sorted(fractions) && fractions.last() == 1);

        for (qsizetype step = 0; step < fractions.size(); ++step) {
            const Progress progress{{}, [remaining = step](float /*fraction*/) mutable {
                                        if (remaining-- == 0) throw Cancelled();
                                    }};
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, exportToFile(plan, directory.filePath("a.obj"), OverwritePolicy::Replace, progress));
            QCOMPARE(directory.readContents(), before);
        }
    }

    void newerVersionFileIsNotOverwritten() {
        const ExportDirectory directory;
        for (const QString name : {"a.bmat", "a.burnish"}) {
            directory.write(name, R"({"version": 99})");
            QVERIFY_THROWS_EXCEPTION(FileError, directory.exportFile(makeMaterialsSubject({Material()}), name));
        }
    }

    void largeGltfUsesExternalBuffer() {
        const ExportDirectory directory;
        QCOMPARE(validateGltf(directory.exportFile({makeDefaultScene()}, "a b.gltf")), QStringList());
        QCOMPARE(directory.readContents().keys(), QStringList({"a b.gltf", "a_b.bin"}));
    }
};

BURNISH_SUITE(ExportFilesTest)

}  // namespace burnish::test

#include "files_test.moc"

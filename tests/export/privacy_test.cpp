#include "models/files/whole_file.h"
#include "models/open/open.h"
#include "readers.h"
#include "support/suite.h"
#include "tagged_images.h"

#include <QDir>
#include <QRegularExpression>

namespace burnish::test {

// No export contains a private file, image metadata or an absolute path.
class ExportPrivacyTest : public QObject {
    Q_OBJECT

    static Scene openObj(const ExportDirectory& sources, const QByteArray& library, const QByteArray& header = {}) {
        sources.write("models/a.mtl", library);
        return openFile(sources.write("models/a.obj", header + "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\n"
                                                               "usemtl paint\nf 1/1 2/1 3/1\n"))
            .scene;
    }

    // The buffer starts with a triangle's 36 bytes. If `imageSize` is not 0, an image of that size follows them.
    static QByteArray buildGltf(const QString& bufferUri, qsizetype imageSize = 0) {
        return QString(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}], "materials": [{}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "buffers": [{"uri": "%1", "byteLength": %2}], "bufferViews": [{"buffer": 0, "byteLength": 36}%3})")
            .arg(bufferUri, QString::number(36 + imageSize),
                 imageSize == 0 ? "]"
                                : QString(R"(, {"buffer": 0, "byteOffset": 36, "byteLength": %1}],
                                    "images": [{"bufferView": 1, "mimeType": "image/jpeg"}])")
                                      .arg(imageSize))
            .toUtf8();
    }

    static QByteArray buildTriangleBuffer() {
        const std::array<float, 9> positions{0, 0, 0, 1, 0, 0, 0, 1, 0};
        return {reinterpret_cast<const char*>(positions.data()), sizeof positions};
    }

    static QStringList findLeakingFiles(const ExportDirectory& exports, const QByteArrayList& secrets) {
        static const QRegularExpression base64("[A-Za-z0-9+/]{40,}");
        QStringList names;
        const QMap<QString, QByteArray> contents = exports.readContents();
        for (const auto& [name, content] : contents.asKeyValueRange()) {
            QByteArray searched = name.toUtf8() + content;
            const QString text = QString::fromLatin1(content);
            for (const QRegularExpressionMatch& match : base64.globalMatch(text))
                searched += QByteArray::fromBase64(match.captured().toLatin1());
            if (std::ranges::any_of(secrets, [&](const QByteArray& secret) { return searched.contains(secret); }))
                names << name;
        }
        return names;
    }

    // Exports to every format, deletes the sources, and returns the exported document, opened again.
    static OpenResult verifyExports(const Scene& scene, const ExportDirectory& sources) {
        const ExportDirectory exports;
        for (const ExportFormat& format : getExportFormats())
            exports.exportFile({scene}, format.suffix + "/out." + format.suffix);
        const QStringList leaks =
            findLeakingFiles(exports, {privateText, QFileInfo(sources.path()).fileName().toUtf8()});
        [&] { QCOMPARE(leaks, QStringList()); }();
        QDir(sources.path()).removeRecursively();
        return openFile(exports.filePath("burnish/out.burnish"));
    }

private slots:
    void textureIsExportedWithoutMetadata_data() {
        QTest::addColumn<QByteArray>("format");
        for (const QByteArray& format : taggedImageFormats) QTest::newRow(format) << format;
    }

    void textureIsExportedWithoutMetadata() {
        QFETCH(QByteArray, format);
        const ExportDirectory sources;
        sources.write("maps/t." + format, buildTaggedImage(format));
        const Scene scene = openObj(sources, "newmtl paint\nmap_Kd ../maps/t." + format);
        const OpenResult copy = verifyExports(scene, sources);
        QCOMPARE(copy.warnings, QStringList());
        QVERIFY(copy.scene.model.materials[0].texture->isLoaded());
        QCOMPARE(copy.scene.model.materials[0].texture->image->pixels, scene.model.materials[0].texture->image->pixels);
    }

    void embeddedTextureIsExportedWithoutMetadata_data() {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {"glb", "bmat"}) QTest::newRow(suffix) << suffix;
    }

    void embeddedTextureIsExportedWithoutMetadata() {
        QFETCH(QString, suffix);
        const ExportDirectory sources;
        const QByteArray tagged = buildTaggedImage("jpg");
        // A larger image is exported, and its copy in the export is then overwritten with the tagged one.
        const QByteArray placeholder = tagged.first(2) + "\xff\xe2" + QByteArray(1, 0x10) + '\0' + "ICC_PROFILE\0"_qba +
                                       QByteArray(0x1000 - 14, 0) + tagged.sliced(2);
        sources.write("models/t.jpg", placeholder);
        const QString path = sources.exportFile({openObj(sources, "newmtl paint\nmap_Kd t.jpg")}, "in." + suffix);
        const QByteArray written = openFile(path).scene.model.materials[0].texture->image->embedded;
        const QByteArray padded = tagged.leftJustified(written.size(), 0);
        writeWholeFile(path,
                       readWholeFile(path).replace(written, padded).replace(written.toBase64(), padded.toBase64()));
        const Scene scene = openFile(path).scene;
        QVERIFY(scene.model.materials[0].texture->image->embedded.contains(privateText));
        QVERIFY(verifyExports(scene, sources).scene.model.materials[0].texture->isLoaded());
    }

    void absolutePathsAreRemoved() {
        const ExportDirectory sources;
        const QByteArray root = sources.path().toUtf8();
        sources.write("my maps/t.png", buildTaggedImage("png"));
        const OpenResult copy =
            verifyExports(openObj(sources,
                                  "# From '" + root + "/a.blend'\r\nnewmtl paint\r\nmap_Kd -s 2 2 1 -clamp on " + root +
                                      "/my maps/t.png\r\nbump -bm 0.5 " + root + "/gone.png\r\n",
                                  "mtllib a.mtl " + root + "/models/a.mtl\n"),
                          sources);
        QCOMPARE(copy.warnings, QStringList());
        QVERIFY(copy.scene.model.materials[0].texture->isLoaded());
        QCOMPARE(copy.scene.model.materials[0].texture->wrapU, Wrap::Clamp);
    }

    void distantTextureRevealsNoDirectoryNames() {
        const ExportDirectory sources;
        const ExportDirectory distant;
        const QString texturePath = distant.write("t.png", buildTaggedImage("png"));
        const Scene scene = openObj(sources, "newmtl paint\nmap_Kd " + texturePath.toUtf8());
        const OpenResult copy = verifyExports(scene, sources);
        QVERIFY(copy.scene.model.materials[0].texture->path.endsWith("out_files/external/t.png"));
    }

    void sampleModelIsExportedWithoutItsPath_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"X3D/HelloX3dTrademark.x3d", "OpenGEX/Example.ogex", "glTF/BoxTextured-glTF/BoxTextured.gltf",
              "glTF2/BoxTextured-glTF-Embedded/BoxTextured.gltf"})
            QTest::newRow(name) << name;
    }

    void sampleModelIsExportedWithoutItsPath() {
        QFETCH(QString, name);
        const QFileInfo sample("/usr/share/assimp/models/" + name);
        const ExportDirectory sources;
        for (const QFileInfo& file : sample.dir().entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), sources.filePath(file.fileName())));
        const Scene scene = openFile(sources.filePath(sample.fileName())).scene;
        QCOMPARE(verifyExports(scene, sources).scene.model.bounds, scene.model.bounds);
    }

    void absoluteReferenceInXmlIsRewritten_data() {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {"dae", "x3d"}) QTest::newRow(suffix) << suffix;
    }

    void absoluteReferenceInXmlIsRewritten() {
        QFETCH(QString, suffix);
        const ExportDirectory sources;
        const QByteArray texturePath = sources.write("maps/t.png", buildTaggedImage("png")).toUtf8();
        const QString path =
            sources.exportFile({openObj(sources, "newmtl paint\nmap_Kd ../maps/t.png")}, "xml/in." + suffix);
        writeWholeFile(path, readWholeFile(path).replace("in_textures/t.png", texturePath));
        const OpenResult copy = verifyExports(openFile(path).scene, sources);
        QCOMPARE(copy.warnings, QStringList());
        QVERIFY(copy.scene.model.materials[0].texture->path.endsWith("out_files/external/t.png"));
    }

    void privateFileNamedByObjIsNotCopied() {
        const ExportDirectory sources;
        const QByteArray notesPath = sources.write("notes.txt", privateText).toUtf8();
        const Scene scene =
            openObj(sources, "newmtl paint\nmap_Kd " + notesPath + "\nmap_Ks ../notes.txt", "mtllib ../notes.txt\n");
        QCOMPARE(verifyExports(scene, sources).scene.model.parts.size(), 1);
    }

    void privateFileIsNotReadAsBuffer() {
        const ExportDirectory sources;
        sources.write("models/notes.bin", privateText + "1234");
        sources.write("private/wallet.dat", buildTriangleBuffer());
        QVERIFY(QFile::link("../private/wallet.dat", sources.filePath("models/link.bin")));
        for (const char* uri : {"notes.bin", "../private/wallet.dat", "link.bin", "data:/../private/wallet.dat",
                                R"(../private/wallet.dat", "uri": "missing.bin)"})
            QVERIFY_THROWS_EXCEPTION(FileError, openFile(sources.write("models/a.gltf", buildGltf(uri))));
    }

    void onlyUsedBytesOfBufferAreCopied() {
        const ExportDirectory sources;
        const QByteArray image = buildTaggedImage("jpg");
        const QString bufferPath = sources.write("a.bin", buildTriangleBuffer() + image + privateText);
        const Scene scene = openFile(sources.write("a.gltf", buildGltf(bufferPath, image.size()))).scene;
        QCOMPARE(verifyExports(scene, sources).scene.model.bounds, scene.model.bounds);
    }

    void bufferInSiblingDirectoryIsCopied() {
        const ExportDirectory sources;
        sources.write("data/a.bin", buildTriangleBuffer());
        const Scene scene = openFile(sources.write("models/a.gltf", buildGltf("../data/a.bin"))).scene;
        QCOMPARE(verifyExports(scene, sources).scene.model.bounds, scene.model.bounds);
    }
};

BURNISH_SUITE(ExportPrivacyTest)

}  // namespace burnish::test

#include "privacy_test.moc"

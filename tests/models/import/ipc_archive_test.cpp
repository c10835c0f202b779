#include "models/shapes/swatches.h"
#include "samples/memory_ipc_archive.h"
#include "samples/samples.h"
#include "support/suite.h"

namespace burnish::test {

// A malformed file can corrupt the helper's memory without crashing it, so its responses must be validated.
class IpcArchiveTest : public QObject {
    Q_OBJECT

    using Corruption = void (*)(Model&, Mesh&);

    static Model makeValidModel() {
        const auto textureImage = std::make_shared<const TextureImage>(TextureImage{.embedded = makeSamplePng()});
        Model model =
            makeSwatchModel({{.name = "a", .texture = Texture{"a.png", textureImage}}, {.name = "b"}}, Swatch::Card);
        model.nodes = {{"root"}, {"child", 0}};
        return model;
    }

    // Returns an empty string if `data` is a valid model.
    static QString readErrorMessage(const QByteArray& data) {
        try {
            MemoryIpcArchive::deserializeResponse(data);
            return {};
        } catch (const FileError& error) {
            return error.cause();
        }
    }

private slots:
    void modelRoundTrips() {
        Model sent = makeValidModel();
        Mesh large = *sent.parts[0].mesh;
        for (std::uint32_t i = 0; i < 300'000; ++i) large.indices.push_back(i / 7 % 4);
        sent.parts[0].mesh = sent.parts[1].mesh = makeSharedMesh(large);
        const Model received = MemoryIpcArchive::deserializeResponse(MemoryIpcArchive::serializeResponse(sent));
        QVERIFY(*received.parts[0].mesh == large && received.parts[0].mesh == received.parts[1].mesh);
        QVERIFY(received.nodes == sent.nodes && received.materials[1] == sent.materials[1]);
        QCOMPARE(received.materials[0].texture->image->embedded, makeSamplePng());
    }

    void invalidModelIsRejected_data() {
        QTest::addColumn<Corruption>("corrupt");
        QTest::addColumn<QString>("expectedMessage");
        const auto addCase = [](const char* name, const char* expectedMessage, Corruption corrupt) {
            QTest::newRow(name) << corrupt << expectedMessage;
        };
        addCase("no such primitive", "mesh 0: primitive has the unknown value 7",
                [](Model&, Mesh& mesh) { mesh.primitive = Primitive{7}; });
        addCase("part of a triangle", "mesh 0: index count 5 is not a positive multiple of 3",
                [](Model&, Mesh& mesh) { mesh.indices.pop_back(); });
        addCase("no such vertex", "mesh 0: vertex index 4 is out of range (vertex count 4)",
                [](Model&, Mesh& mesh) { mesh.indices[0] = 4; });
        addCase("no normals", "mesh 0: normals has 0 elements (vertex count 4)",
                [](Model&, Mesh& mesh) { mesh.normals.clear(); });
        addCase("no such node", "part 0: node 2 is out of range (-1 to 1)",
                [](Model& model, Mesh&) { model.parts[0].node = 2; });
        addCase("its own parent", "node 1: parent 1 is out of range (-1 to 0)",
                [](Model& model, Mesh&) { model.nodes[1].parent = 1; });
        addCase("no such material", "part 1: material 1 is out of range (0 to 0)",
                [](Model& model, Mesh&) { model.materials.removeLast(); });
        addCase("no such wrap", "material 0: texture.wrapV has the unknown value 3",
                [](Model& model, Mesh&) { model.materials[0].texture->wrapV = Wrap{3}; });
        addCase("shininess out of range", "material 0: back.shininess 129 is out of range (0 to 128)",
                [](Model& model, Mesh&) { model.materials[0].setSide(Face::Back, {.shininess = 129}); });
        addCase("no radius", "(radius 0)", [](Model& model, Mesh&) { model.radius = 0; });
    }

    void invalidModelIsRejected() {
        QFETCH(Corruption, corrupt);
        QFETCH(QString, expectedMessage);
        Model model = makeValidModel();
        Mesh mesh = *model.parts[0].mesh;
        corrupt(model, mesh);
        model.parts[0].mesh = makeSharedMesh(mesh);
        const QString message = readErrorMessage(MemoryIpcArchive::serializeResponse(model));
        QVERIFY2(message.contains(expectedMessage), qPrintable(message));
    }

    void invalidCountIsRejected() {
        const QByteArray validResponse = MemoryIpcArchive::serializeResponse(makeValidModel());
        // The offsets of the material count and of the length of the first material's name.
        for (const qsizetype offset : {sizeof(IpcMessage), sizeof(IpcMessage) + sizeof(qsizetype)}) {
            for (const qsizetype count : {qsizetype{-1}, std::numeric_limits<qsizetype>::max()}) {
                const QByteArray response =
                    QByteArray(validResponse).replace(offset, sizeof count, packLittleEndian({count}));
                QVERIFY(
                    readErrorMessage(response).contains(QString("byte %1: element count %2 ").arg(offset).arg(count)));
            }
        }
    }
};

BURNISH_SUITE(IpcArchiveTest)

}  // namespace burnish::test

#include "ipc_archive_test.moc"

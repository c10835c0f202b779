#include "materials.h"
#include "models/export/losses.h"
#include "models/export/trs.h"
#include "models/library/default_scene.h"
#include "models/open/open.h"
#include "preview/renderer.h"
#include "readers.h"
#include "support/rng.h"
#include "support/suite.h"

#include <QJsonArray>
#include <glm/ext/matrix_transform.hpp>

namespace burnish::test {

// Tests the export of meshes and their node hierarchy.
class ExportGeometryTest : public QObject {
    Q_OBJECT

    struct WorldVertex {
        glm::dvec3 position;
        glm::dvec3 normal;
        glm::dvec3 faceNormal;  // From the triangle's winding order.
        glm::vec2 uv;
        glm::vec3 color;
    };

    static SharedMesh makeTriangle(bool colored) {
        Mesh mesh{.positions = {{0.1F, 0, 0}, {1, 0.3F, 0}, {0, 1, 1.0F / 3}},
                  .normals = {{0, 0, 1}, {0.6F, 0, 0.8F}, {0, 0.6F, 0.8F}},
                  .uvs = {{0.1F, 0.2F}, {0.9F, 0.3F}, {-0.5F, 1.75F}},
                  .indices = {0, 1, 2}};
        if (colored) mesh.colors = {{1, 0.5F, 0, 1}, {0.2F, 0.4F, 0.6F, 1}, {0, 0, 1, 1}};
        return makeSharedMesh(mesh);
    }

    // Returns a hierarchy whose nodes rotate, mirror and shear one shared mesh. One leaf has a mesh with vertex
    // colours.
    static Model makeArmModel() {
        const glm::dmat4 identity(1);
        glm::dmat4 shear(1);
        shear[1].x = 0.7;
        shear[3].z = 4;
        Model model{.materials = {{.name = "skin"},
                                  {.name = "paint",
                                   .colorMaterial = {true, Face::FrontAndBack, ColorMaterialMode::AmbientAndDiffuse,
                                                     ColorSource::VertexColors}}},
                    .nodes = {{"arm", -1, glm::rotate(glm::translate(identity, {1, 2, 3}), 0.5, {1, 1, 0})},
                              {"élan <1>", 0, glm::scale(glm::translate(identity, {3, 0, 0}), {-1, 2, 1})},
                              {"slant", 0, shear},
                              {"hand", 1, glm::translate(identity, {0, 2, 0})}}};
        const SharedMesh shared = makeTriangle(false);
        QList<glm::dmat4> worldTransforms;
        for (int i = 0; i < model.nodes.size(); ++i) {
            const Node& node = model.nodes[i];
            worldTransforms << worldTransforms.value(node.parent, identity) * node.transform;
            model.parts << Part{node.name, i == 3 ? makeTriangle(true) : shared, worldTransforms[i], i == 3 ? 1 : 0, i};
        }
        // A node without a mesh, as an imported camera produces.
        model.nodes << Node{"empty", 1} << Node{"tip", 1, glm::translate(identity, {0, 0, 5})};
        model.parts << Part{"tip", shared, worldTransforms[1] * model.nodes.last().transform, 0, 5};
        model.updateBounds();
        return model;
    }

    static QList<WorldVertex> listWorldVertices(const Model& model) {
        QList<WorldVertex> vertices;
        for (const Part& part : model.parts) {
            const Mesh& mesh = *part.mesh;
            const glm::dmat4 world = glm::translate(glm::dmat4(1), model.origin) * glm::dmat4(part.transform);
            const glm::dmat3 normalMatrix = glm::transpose(glm::inverse(glm::dmat3(world)));
            for (std::size_t i = 0; mesh.primitive == Primitive::Triangles && i < mesh.indices.size(); ++i) {
                const auto getPosition = [&](int vertex) { return mesh.positions[mesh.indices[i - i % 3 + vertex]]; };
                const std::uint32_t v = mesh.indices[i];
                vertices << WorldVertex{
                    world * glm::dvec4(mesh.positions[v], 1),
                    glm::normalize(normalMatrix * glm::dvec3(mesh.normals[v])),
                    glm::normalize(normalMatrix * glm::dvec3(glm::cross(getPosition(1) - getPosition(0),
                                                                        getPosition(2) - getPosition(0)))),
                    mesh.uvs.empty() ? glm::vec2(0) : mesh.uvs[v], mesh.colors.empty() ? Color(1) : mesh.colors[v]};
            }
        }
        return vertices;
    }

    static bool haveSameVertices(const Model& a, const Model& b) {
        const auto isClose = [](const WorldVertex& x, const WorldVertex& y) {
            return glm::distance(x.position, y.position) + glm::distance(x.normal, y.normal) +
                       glm::distance(x.faceNormal, y.faceNormal) + glm::distance(x.uv, y.uv) +
                       glm::distance(x.color, y.color) <
                   2e-4;
        };
        return std::ranges::is_permutation(listWorldVertices(a), listWorldVertices(b), isClose);
    }

    static QString getNodePath(const Model& model, const QString& name) {
        const auto found = std::ranges::find(model.nodes, name, &Node::name);
        if (found == model.nodes.end()) return {};
        QString path = name;
        for (int node = found->parent; node >= 0; node = model.nodes[node].parent)
            path.prepend(model.nodes[node].name + '/');
        return path;
    }

    static void addRows(const QStringList& suffixes) {
        QTest::addColumn<QString>("name");
        for (const QString& suffix : suffixes) QTest::newRow(qPrintable(suffix)) << "a." + suffix;
    }

    static void addImportableRows() { addRows({"obj", "gltf", "glb", "dae", "x3d"}); }

private slots:
    void meshesAndHierarchyRoundTrip_data() { addImportableRows(); }

    void meshesAndHierarchyRoundTrip() {
        QFETCH(QString, name);
        const ExportDirectory directory;
        const QString path = directory.exportFile({makeSceneWithModel(makeArmModel())}, name);
        if (name.startsWith("a.gl")) QCOMPARE(validateGltf(path), QStringList());
        const Model read = openFile(path).scene.model;
        QVERIFY(haveSameVertices(read, makeArmModel()));
        if (name == "a.obj") {
            QVERIFY(describeLosses({{makeSceneWithModel(makeArmModel())}, *findExportFormat(name)})
                        .join(' ')
                        .contains("hierarchy is lost"));
            QVERIFY(!getNodePath(read, "élan_<1>").isEmpty());
        } else {
            const QString expected = name == "a.x3d" ? "arm/élan__1_/hand" : "arm/élan <1>/hand";
            QVERIFY2(getNodePath(read, "hand").endsWith(expected), qPrintable(getNodePath(read, "hand")));
        }
    }

    void otherReadersGetSameVertexPositions_data() { addRows({"obj", "dae", "json"}); }

    void otherReadersGetSameVertexPositions() {
        QFETCH(QString, name);
        const ExportDirectory directory;
        const QJsonObject read =
            readWithExternalReader(directory.exportFile({makeSceneWithModel(makeArmModel())}, name));
        const QJsonArray coordinates = read["corners"].toArray();
        QList<glm::dvec3> actual;
        for (qsizetype i = 0; i < coordinates.size(); i += 3)
            actual.append({coordinates[i].toDouble(), coordinates[i + 1].toDouble(), coordinates[i + 2].toDouble()});
        const auto isClose = [](const glm::dvec3& a, const glm::dvec3& b) { return glm::distance(a, b) < 1e-5; };
        QList<glm::dvec3> expected;
        for (const WorldVertex& vertex : listWorldVertices(makeArmModel())) expected << vertex.position;
        QVERIFY(std::ranges::is_permutation(actual, expected, isClose));
        if (name == "a.json") QVERIFY(read["paths"].toArray().contains("/arm/élan <1>/hand"));
    }

    void view3dsceneAcceptsAModel() {
        const ExportDirectory directory;
        QCOMPARE(
            readWithExternalReader(directory.exportFile({makeSceneWithModel(makeArmModel())}, "a.x3d"))["materials"]
                .toArray()
                .size(),
            2);
    }

    void backMaterialRoundTrips_data() { addImportableRows(); }

    void backMaterialRoundTrips() {
        QFETCH(QString, name);
        const ExportDirectory directory;
        Material card{.front = {.diffuse = {1, 0, 0, 1}}, .back = {.diffuse = {0, 0, 1, 1}}, .linked = false};
        const ExportPlan plan({makeSceneWithModel(makeSwatchModel({card}, Swatch::Card))}, *findExportFormat(name));
        QCOMPARE(describeLosses(plan).join(' ').contains("inward-facing copy"), name != "a.x3d");
        exportToFile(plan, directory.filePath(name));
        Scene scene = openFile(directory.filePath(name)).scene;
        Renderer renderer(Reuse::ManyImages);
        for (const auto& [yaw, hue] : {std::pair{20.0F, 0}, {200.0F, 240}}) {
            scene.camera.yaw = yaw;
            const QImage image = renderer.drawFrame(scene, {64, 64});
            for (int x = 26; x < 38; ++x)
                QVERIFY(std::abs(std::remainder(image.pixelColor(x, 32).hue() - hue, 360)) < 10);
        }
    }

    void oneSidedLightingNeedsNoCopy() {
        Scene scene = makeDefaultScene();
        scene.lighting.model.twoSided = false;
        QCOMPARE(ExportPlan({scene}, *findExportFormat("a.obj")).bindings()[0].back, -1);
    }

    void linesAndPointsRoundTrip_data() { addImportableRows(); }

    void linesAndPointsRoundTrip() {
        QFETCH(QString, name);
        const ExportDirectory directory;
        const QString source =
            directory.write("in.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 1\nf 1 2 3\nl 1 4 3\np 2 4\n");
        Scene scene = openFile(source).scene;
        const QString path = directory.exportFile({scene}, name);
        if (name.startsWith("a.gl")) QCOMPARE(validateGltf(path), QStringList());
        std::array<std::size_t, 3> counts{};
        for (const Part& part : openFile(path).scene.model.parts)
            counts.at(static_cast<std::size_t>(part.mesh->primitive) - 1) += part.mesh->primitiveCount();
        const bool isLossReported =
            describeLosses({{scene}, *findExportFormat(name)}).join(' ').contains("Points are left out");
        QCOMPARE(isLossReported, name == "a.dae");
        QCOMPARE(counts, (std::array<std::size_t, 3>{isLossReported ? 0U : 2U, 2, 1}));
    }

    void largeCoordinatesKeepPrecision() {
        const ExportDirectory directory;
        const Scene scene =
            openFile(directory.write("in.obj", "v 5400000.125 0 0\nv 5400000.135 0 0\nv 5400000.125 0.01 0\nf 1 2 3\n"))
                .scene;
        QVERIFY(haveSameVertices(openFile(directory.exportFile({scene}, "a.obj")).scene.model, scene.model));
        const QJsonArray vertices =
            readWithExternalReader(directory.exportFile({scene}, "a.json"))["corners"].toArray();
        QVERIFY(std::abs(vertices[3].toDouble() - 5400000.135) < 1e-6);
    }

    void unusedVertexColorsAreOmittedAndReported() {
        const ExportDirectory directory;
        Scene scene = makeSceneWithModel(makeArmModel());
        scene.model.materials[1].colorMaterial.enabled = false;
        QVERIFY(describeLosses({{scene}, *findExportFormat("a.obj")}).join(' ').contains("Vertex colours that"));
        for (const Part& part : openFile(directory.exportFile({scene}, "a.obj")).scene.model.parts)
            QVERIFY(part.mesh->colors.empty());
    }

    void aVeryDeepHierarchyIsWritten_data() { addRows({"glb", "dae", "x3d", "json"}); }

    void aVeryDeepHierarchyIsWritten() {
        QFETCH(QString, name);
        constexpr int depth = 5000;
        Model model{.parts = {{"tip", makeTriangle(false), glm::mat4(1), 0, depth - 1}}, .materials = {Material()}};
        for (int i = 0; i < depth; ++i) model.nodes << Node{"joint", i - 1};
        const ExportDirectory directory;
        const qint64 size = QFileInfo(directory.exportFile({makeSceneWithModel(model)}, name)).size();
        QVERIFY(size > 20 * depth && size < 200 * depth);
    }

    void anyTransformDecomposesIntoTwoTrs() {
        Rng rng(5);
        for (int trial = 0; trial < 2000; ++trial) {
            // Small integers often produce singular transforms, and transforms without shear.
            glm::dmat4 transform(1);
            for (int i = 0; i < 12; ++i) {
                transform[i / 3][i % 3] = rng.isOneIn(2) ? 0 : rng.pickIntBetween(-2, 2);
            }
            glm::dmat4 outer = transform;
            const glm::dmat4 inner = factorOutShear(outer).value_or(glm::dmat4(1));
            const auto composeMatrix = [](const Trs& trs) {
                return glm::scale(glm::translate(glm::dmat4(1), trs.translation) * glm::mat4_cast(trs.rotation),
                                  trs.scale);
            };
            const glm::dmat4 product =
                composeMatrix(decomposeTransform(outer)) * composeMatrix(decomposeTransform(inner));
            for (int column = 0; column < 4; ++column)
                QVERIFY2(glm::distance(product[column], transform[column]) < 1e-9, QByteArray::number(trial));
        }
    }
};

BURNISH_SUITE(ExportGeometryTest)

}  // namespace burnish::test

#include "geometry_test.moc"

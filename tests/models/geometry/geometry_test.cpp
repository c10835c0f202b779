#include "models/geometry/normals.h"
#include "models/geometry/seams.h"
#include "models/geometry/triangulate.h"
#include "models/geometry/weld.h"
#include "models/shapes/shapes.h"
#include "support/rng.h"
#include "support/suite.h"

#include <glm/gtc/constants.hpp>

#include <numeric>

namespace burnish::test {

namespace {

glm::vec3 computeAreaVector(const Mesh& mesh, std::size_t first) {
    const auto getEdge = [&](int to) {
        return mesh.positions[mesh.indices[first + to]] - mesh.positions[mesh.indices[first]];
    };
    return glm::cross(getEdge(1), getEdge(2)) / 2.0F;
}

// Returns the mesh of shape `key`, expanded to unshared vertices without normals and then welded.
Mesh makeReweldedShape(const QString& key) {
    const SharedMesh shape = makeShape(key)->parts.first().mesh;
    std::vector<glm::vec3> positions(shape->indices.size());
    std::ranges::transform(shape->indices, positions.begin(),
                           [&](std::uint32_t index) { return shape->positions[index]; });
    std::vector<std::uint32_t> indices(positions.size());
    std::ranges::iota(indices, 0);
    return weldVertices({positions}, Primitive::Triangles, indices);
}

}  // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void trianglesCoverAStarExactly() {
        Rng rng(3);
        for (std::uint32_t count = 4; count < 120; ++count) {
            Mesh mesh;
            for (std::uint32_t i = 0; i < count; ++i) {
                const float angle = 2 * glm::pi<float>() * i / count;
                mesh.positions.push_back(glm::vec3(std::cos(angle), 0, std::sin(angle)) *
                                         float(rng.pickIntBetween(1, 9)));
            }
            std::vector<std::uint32_t> polygon(count);
            std::ranges::iota(polygon, 0);
            triangulatePolygon(mesh.positions, polygon, mesh.indices);

            QCOMPARE(mesh.primitiveCount(), count - 2);
            float uncovered = 0;
            for (std::uint32_t i = 0; i < count; ++i)
                uncovered += glm::length(glm::cross(mesh.positions[i], mesh.positions[(i + 1) % count])) / 2;
            for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
                uncovered -= glm::length(computeAreaVector(mesh, i));
            QVERIFY(std::abs(uncovered) < 0.01F);
        }
    }

    void trianglesLeaveABridgedHoleOpen() {
        Mesh mesh{
            .positions = {{0, 0, 0}, {3, 0, 0}, {3, 3, 0}, {0, 3, 0}, {1, 1, 0}, {1, 2, 0}, {2, 2, 0}, {2, 1, 0}}};
        triangulatePolygon(mesh.positions, std::vector<std::uint32_t>{0, 1, 2, 3, 0, 4, 5, 6, 7, 4}, mesh.indices);
        float area = 0;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) area += glm::length(computeAreaVector(mesh, i));
        QCOMPARE(area, 8);
    }

    void weldingMergesOnlyEqualVertices() { QCOMPARE(makeReweldedShape("cube").positions.size(), 6 * 32 * 32 + 2); }

    void generatedNormalsMatchSphere() {
        Mesh sphere = makeReweldedShape("sphere");
        completeNormals(sphere, defaultCreaseAngle);
        for (std::size_t i = 0; i < sphere.positions.size(); ++i)
            QVERIFY(glm::distance(sphere.normals[i], sphere.positions[i]) < 0.01F);
    }

    void creaseAngleControlsCubeEdgeSplitting() {
        Mesh sharp = makeReweldedShape("cube");
        Mesh smooth = sharp;
        completeNormals(sharp, 89);
        completeNormals(smooth, 91);
        QCOMPARE(sharp.positions.size(), 6 * 33 * 33);
        QCOMPARE(smooth.positions.size(), 6 * 32 * 32 + 2);
        for (std::size_t i = 0; i < sharp.indices.size(); ++i) {
            QVERIFY(glm::distance(sharp.normals[sharp.indices[i]],
                                  glm::normalize(computeAreaVector(sharp, i - i % 3))) < 1e-5F);
        }
    }

    void submeshNormalsMatchFullMesh() {
        Rng rng(7);
        for (const char* key : {"cube", "cylinder"}) {
            Mesh fullMesh = makeReweldedShape(key);
            std::array<Mesh, 3> submeshes;
            std::vector<std::pair<const Mesh*, std::size_t>> locations;  // Submesh and offset of each index.
            for (std::size_t i = 0; i < fullMesh.indices.size();) {
                Mesh& submesh = submeshes.at(rng.pickInt(std::ssize(submeshes)));
                for (const std::size_t end = std::min(i + 300, fullMesh.indices.size()); i < end; ++i) {
                    locations.emplace_back(&submesh, submesh.indices.size());
                    submesh.indices.push_back(fullMesh.indices[i]);
                }
            }
            for (Mesh& submesh : submeshes)
                submesh = weldVertices({fullMesh.positions}, Primitive::Triangles, submesh.indices);
            generateSeamNormals(std::array{submeshes.data(), &submeshes[1], &submeshes[2]}, defaultCreaseAngle);
            for (Mesh& submesh : submeshes) completeNormals(submesh, defaultCreaseAngle);
            completeNormals(fullMesh, defaultCreaseAngle);
            for (std::size_t i = 0; i < locations.size(); ++i) {
                const auto& [submesh, index] = locations[i];
                QVERIFY(glm::distance(submesh->normals[submesh->indices[index]],
                                      fullMesh.normals[fullMesh.indices[i]]) < 1e-5F);
            }
        }
    }

    void tinyTriangleDoesNotAffectAdjacentNormals() {
        Mesh mesh{.positions = {{0, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 5e-16F, 0}, {0, 0, 1e-14F}},
                  .indices = {0, 1, 2, 0, 3, 4}};
        completeNormals(mesh, defaultCreaseAngle);
        QVERIFY(glm::distance(mesh.normals[mesh.indices[0]], glm::vec3(1, 0, 0)) < 1e-6F);
        for (const glm::vec3& normal : mesh.normals) QVERIFY(std::abs(glm::length(normal) - 1) < 1e-6F);
    }

    void sliverTriangleAtCreaseKeepsItsNormal() {
        Mesh mesh{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 2e-27F, 0}, {0, 0, 1}}, .indices = {0, 1, 2, 0, 3, 1}};
        completeNormals(mesh, defaultCreaseAngle);
        QVERIFY(glm::distance(mesh.normals[mesh.indices[0]], glm::vec3(0, 0, 1)) < 1e-6F);
        QVERIFY(glm::distance(mesh.normals[mesh.indices[3]], glm::vec3(0, 1, 0)) < 1e-6F);
    }

    void shapeWindingMatchesNormals() {
        for (const Shape& shape : listBuiltInShapes()) {
            const Model model = *makeShape(shape.key);
            for (const Part& part : model.parts) {
                for (std::size_t i = 0; i < part.mesh->indices.size(); i += 3) {
                    QVERIFY2(glm::dot(computeAreaVector(*part.mesh, i), part.mesh->normals[part.mesh->indices[i]]) > 0,
                             qPrintable(part.name));
                }
            }
        }
    }

    void flippingTwiceRestoresMesh() {
        const Part original = makeShape("cube")->parts.first();
        Part part = original;
        part.flip();
        QVERIFY(computeAreaVector(*part.mesh, 0) == -computeAreaVector(*original.mesh, 0));
        QVERIFY(part.mesh->normals[0] == -original.mesh->normals[0]);
        part.flip();
        QVERIFY(*part.mesh == *original.mesh);
    }
};

BURNISH_SUITE(GeometryTest)

}  // namespace burnish::test

#include "geometry_test.moc"

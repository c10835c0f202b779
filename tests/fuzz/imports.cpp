// Fuzz targets for the import helper's readers and repairs, its geometry processing, and its IPC responses.
#include "fuzz/targets.h"
#include "models/geometry/normals.h"
#include "models/geometry/triangulate.h"
#include "models/geometry/weld.h"
#include "models/import/helper/formats/format.h"
#include "models/import/helper/read_model.h"
#include "models/open/describe.h"
#include "models/scene/precision.h"
#include "models/scene/validation.h"
#include "samples/cases.h"
#include "samples/memory_ipc_archive.h"

#include <assimp/Importer.hpp>

#include <numeric>

namespace burnish::test {
namespace {

QByteArrayList findSamplesBySuffix(const QStringList& suffixes) {
    constexpr qsizetype maxSampleSize = 8192;
    QByteArrayList contents;
    for (const ImportCase& sample : getImportCases()) {
        for (const auto& [name, content] : sample.files) {
            const bool hasSuffix = suffixes.contains(name.section('.', -1), Qt::CaseInsensitive);
            if (hasSuffix && content.size() <= maxSampleSize && !contents.contains(content)) contents << content;
        }
    }
    return contents;
}

void requireValidAttributes(const Mesh& mesh) {
    const auto isFiniteValue = [](const auto& value) { return isFinite(value); };
    const auto hasUnitLength = [](const glm::vec3& normal) { return std::abs(glm::length(normal) - 1) < 1e-3F; };
    requireProperty(std::ranges::all_of(mesh.positions, isFiniteValue), "positions are finite");
    requireProperty(std::ranges::all_of(mesh.uvs, isFiniteValue), "texture coordinates are finite");
    requireProperty(std::ranges::all_of(mesh.colors, isFiniteValue), "colours are finite");
    requireProperty(std::ranges::all_of(mesh.normals, hasUnitLength), "normals have unit length");
}

// Writes `content` as a model file next to the sidecar files that the samples reference, and returns its path.
QString writeWithSidecarFiles(const QString& suffix, const QByteArray& content) {
    [[maybe_unused]] static const QStringList sidecarPaths{writeTemporaryFile("a.mtl", redMtl),
                                                           writeTemporaryFile("a b.bin", makeQuantizedBuffer())};
    return writeTemporaryFile("model." + suffix, content);
}

// Runs the repair directly on the fuzzer's buffer, where the sanitizer detects out-of-bounds reads; it cannot detect
// them in a memory-mapped file.
void fuzzRepair(const QString& suffix, const QByteArray& input) {
    static const QString stem = writeWithSidecarFiles({}, {});
    ImportJob job({.path = stem + suffix});
    formatFor(suffix, job)->repair(input);
}

Model importSampleModel(const QString& suffix, const QByteArray& content) {
    ImportJob job({.path = writeWithSidecarFiles(suffix, content)});
    Assimp::Importer importer;
    return readModel(importer, job);
}

// For the formats that Burnish parses itself, and for STL, which is validated before it is passed to Assimp.
void fuzzImport(const QString& suffix, const QByteArray& input) {
    fuzzRepair(suffix, input);
    const Model model = importSampleModel(suffix, input);
    requireProperty(validateModel(model).has_value(), "a model is valid");
    for (const Material& material : model.materials) requireJsonRoundTrip(material);
    for (const Part& part : model.parts) requireValidAttributes(*part.mesh);
}

// Each group of four bytes is one vertex of a polygon: x, y, z, and a base-2 scale exponent.
void fuzzGeometry(const QByteArray& input) {
    std::vector<glm::vec3> vertices;
    for (qsizetype i = 0; i + 4 <= input.size(); i += 4) {
        const auto readInt8 = [&](int k) { return static_cast<qint8>(input[i + k]); };
        vertices.push_back(glm::vec3(readInt8(0), readInt8(1), readInt8(2)) * std::ldexp(1.0F, readInt8(3) % 118));
    }
    if (vertices.size() < 4) throw FileError("polygon", "the polygon has fewer than 4 vertices");
    std::vector<std::uint32_t> polygon(vertices.size());
    std::ranges::iota(polygon, 0);
    std::vector<std::uint32_t> triangles;
    triangulatePolygon(vertices, polygon, triangles);
    requireProperty(triangles.size() == 3 * (vertices.size() - 2), "n vertices produce n - 2 triangles");

    Mesh mesh = weldVertices({vertices}, Primitive::Triangles, triangles);
    completeNormals(mesh, static_cast<float>(input.size() % 4) * 60);
    requireValidAttributes(mesh);
    const auto isSamePosition = [&](std::uint32_t originalIndex, std::uint32_t weldedIndex) {
        return vertices.at(originalIndex) == mesh.positions.at(weldedIndex);
    };
    requireProperty(std::ranges::equal(triangles, mesh.indices, isSamePosition),
                    "welding and normal generation preserve vertex positions");
}

QByteArrayList makeGeometrySeeds() {
    return {packLittleEndian<qint8>({0, 0, 0, 0, 2, 1, 0, 0, 4, 0, 0, 0, 2, 3, 0, 0}),
            packLittleEndian<qint8>({0, 0, 0, 0, 3, 0, 0, 0, 3, 3, 1, 0, 2, 1, 0, 0, 1, 1, 2, 0, 0, 3, 0, 0})};
}

void fuzzHelperResponse(const QByteArray& input) {
    OpenResult opened{{MemoryIpcArchive::deserializeResponse(input)}};
    describeAsJson(opened, FileKind::Model);
    for (Part& part : opened.scene.model.parts) part.flip();
    for (const Material& material : opened.scene.model.materials) requireJsonRoundTrip(material);
}

QByteArrayList makeResponseSeeds() {
    const QByteArray embedded = "<ImageTexture url='\"data:image/png;base64," + makeSamplePng().toBase64() + "\"'/>";
    return {MemoryIpcArchive::serializeResponse(importSampleModel("obj", objSquareWithUvs + "l 1 2\np 3\n")),
            MemoryIpcArchive::serializeResponse(importSampleModel("x3d", makeX3d(makeX3dShape(embedded)))),
            MemoryIpcArchive::serializeResponse(importSampleModel("mtl", redMtl + "map_Kd a.png\n"))};
}

FuzzTarget makeFormatTarget(const char* suffix, void (*fuzz)(const QString&, const QByteArray&),
                            const QStringList& otherSuffixes = {}) {
    return {suffix, [=] { return findSamplesBySuffix(QStringList(suffix) + otherSuffixes); },
            [=](const QByteArray& input) { fuzz(suffix, input); }};
}

}  // namespace

QList<FuzzTarget> makeImportTargets() {
    return {
        makeFormatTarget("obj", fuzzImport),           makeFormatTarget("mtl", fuzzImport),
        makeFormatTarget("ply", fuzzImport),           makeFormatTarget("stl", fuzzImport),
        makeFormatTarget("off", fuzzImport),           makeFormatTarget("gltf", fuzzRepair, {"glb"}),
        makeFormatTarget("dae", fuzzRepair),           makeFormatTarget("x3d", fuzzRepair),
        makeFormatTarget("dxf", fuzzRepair),           makeFormatTarget("fbx", fuzzRepair),
        {"geometry", makeGeometrySeeds, fuzzGeometry}, {"wire", makeResponseSeeds, fuzzHelperResponse},
    };
}

}  // namespace burnish::test

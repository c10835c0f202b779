#include "meshes.h"

#include "models/geometry/normals.h"
#include "models/geometry/parallel.h"
#include "models/geometry/seams.h"
#include "models/geometry/triangulate.h"
#include "models/geometry/weld.h"
#include "models/scene/precision.h"

#include <tbb/parallel_for_each.h>

#include <atomic>

namespace burnish {
namespace {

using Indices = std::vector<std::uint32_t>;

template <class Vector, class AssimpVector>
std::span<const Vector> viewOf(const AssimpVector* values, unsigned count) {
    static_assert(sizeof(Vector) == sizeof(AssimpVector));
    return {reinterpret_cast<const Vector*>(values), values ? count : 0};
}

// The sum also rules out the largest floats, with which scanners mark what they could not measure.
bool isMeasured(const glm::vec3& point) { return std::isfinite(point.x + point.y + point.z); }

struct Primitives {
    Indices points;
    Indices lines;
    Indices triangles;
    std::size_t dropped = 0;
};

bool holdsSoundTriangles(const FaceList& faces, std::span<const glm::vec3> positions) {
    if (faces.runs.size() != 1 || faces.runs[0].size != 3) return false;
    std::atomic<bool> sound = true;
    forEachIndex(positions.size(), [&](std::size_t i) {
        if (!isMeasured(positions[i])) sound = false;
    });
    forEachIndex(faces.corners.size(), [&](std::size_t i) {
        if (faces.corners[i] >= positions.size()) sound = false;
    });
    return sound;
}

Primitives sortFaces(FaceList faces, std::span<const glm::vec3> positions, const ImportJob& job) {
    if (holdsSoundTriangles(faces, positions)) return {.triangles = std::move(faces.corners)};
    Primitives sorted;
    const auto add = [&](std::span<const std::uint32_t> face) {
        if (face.empty()) return;
        if (std::ranges::max(face) >= positions.size())
            job.fail(ImportJob::tr("a face uses a vertex that does not exist"));
        if (!std::ranges::all_of(face, [&](std::uint32_t corner) { return isMeasured(positions[corner]); })) {
            ++sorted.dropped;
        } else if (face.size() > 3) {
            triangulatePolygon(positions, face, sorted.triangles);
        } else {
            Indices& indices = *std::array{&sorted.points, &sorted.lines, &sorted.triangles}[face.size() - 1];
            indices.insert(indices.end(), face.begin(), face.end());
        }
    };
    faces.forEachFace(add);
    for (std::uint32_t vertex = 0; faces.corners.empty() && vertex < positions.size(); ++vertex) add({&vertex, 1});
    return sorted;
}

// The set of texture coordinates that the colour texture uses.
std::vector<glm::vec2> textureCoordinates(const aiMesh& mesh, const aiMaterial& material) {
    int set = 0;
    material.Get(AI_MATKEY_UVWSRC(aiTextureType_DIFFUSE, 0), set);
    const aiVector3D* source = mesh.mTextureCoords[mesh.HasTextureCoords(set) ? set : 0];
    std::vector<glm::vec2> uvs(source ? mesh.mNumVertices : 0);
    forEachIndex(uvs.size(), [&](std::size_t i) {
        uvs[i] = std::isfinite(source[i].x + source[i].y) ? glm::vec2(source[i].x, source[i].y) : glm::vec2(0);
    });
    return uvs;
}

void tidyColors(std::vector<glm::vec4>& colors) {
    glm::vec4 lowest(std::numeric_limits<float>::max());
    glm::vec4 highest(0);
    for (glm::vec4& color : colors) {
        if (!isFinite(color)) color = glm::vec4(1);
        lowest = glm::min(lowest, color);
        highest = glm::max(highest, color);
    }
    const bool inBytes = std::max({highest.r, highest.g, highest.b}) > 2;
    const glm::vec4 range(glm::vec3(inBytes ? 255 : 1), highest.a > 2 ? 255 : 1);
    // Exporters fill in white or black where nobody painted, and it would only hide the material.
    if (glm::all(glm::greaterThanEqual(lowest, range)) || glm::vec3(highest) == glm::vec3(0)) colors.clear();
    for (glm::vec4& color : colors) {
        color /= range;
        if (highest.a == 0) color.a = 1;
    }
}

// Floats cannot both place a small mesh far away and keep its detail through the transforms.
glm::dvec3 offsetOf(std::span<const glm::vec3> positions) {
    Bounds bounds;
    for (const glm::vec3& position : positions) bounds.expand(position);
    return isFarFromOrigin(bounds.center(), glm::length(bounds.size())) ? bounds.center() : glm::vec3(0);
}

struct WeldedMesh {
    std::vector<Mesh> pieces;
    std::size_t droppedFaces = 0;
};

WeldedMesh weldMesh(const aiScene& scene, aiMesh& source, Format& format, const ImportJob& job) {
    if (source.mMaterialIndex >= scene.mNumMaterials)
        job.fail(ImportJob::tr("a mesh uses a material that does not exist"));
    if (format.leavesOut(scene, source)) return {};
    FaceList faces = format.takeFaces(scene, source);
    const std::vector<glm::vec2> uvs = textureCoordinates(source, *scene.mMaterials[source.mMaterialIndex]);
    const VertexView vertices{
        viewOf<glm::vec3>(source.mVertices, source.mNumVertices),
        viewOf<glm::vec3>(format.hasVertexNormals() ? source.mNormals : nullptr, source.mNumVertices), uvs,
        viewOf<glm::vec4>(source.mColors[0], source.mNumVertices)};
    Primitives sorted = sortFaces(std::move(faces), vertices.positions, job);
    WeldedMesh welded{.droppedFaces = sorted.dropped};
    for (const auto& [primitive, indices] : {std::pair{Primitive::Triangles, &sorted.triangles},
                                             {Primitive::Lines, &sorted.lines},
                                             {Primitive::Points, &sorted.points}}) {
        if (!indices->empty()) welded.pieces.push_back(weldVertices(vertices, primitive, std::move(*indices)));
    }
    return welded;
}

// A change of material is no crease.
void smoothAcrossMaterials(const std::vector<unsigned>& object, std::vector<WeldedMesh>& meshes, float creaseAngle) {
    std::vector<Mesh*> bare;
    for (const unsigned number : object) {
        for (Mesh& piece : meshes[number].pieces) {
            if (piece.primitive == Primitive::Triangles && piece.normals.empty()) bare.push_back(&piece);
        }
    }
    generateSeamNormals(bare, creaseAngle);
}

ConvertedMesh completeMesh(std::vector<Mesh> pieces, const aiScene& scene, const aiMesh& source, const Format& format,
                           const ImportJob& job) {
    ConvertedMesh converted;
    for (Mesh& mesh : pieces) {
        if (converted.pieces.empty()) converted.offset = offsetOf(mesh.positions);
        if (converted.offset != glm::dvec3(0)) {
            for (glm::vec3& position : mesh.positions) position -= converted.offset;
        }
        tidyColors(mesh.colors);
        format.shadeColors(mesh.colors, scene, source);
        completeNormals(mesh, job.source.creaseAngle);
        converted.pieces.push_back(makeSharedMesh(std::move(mesh)));
    }
    return converted;
}

}  // namespace

std::vector<ConvertedMesh> convertMeshes(const aiScene& scene, Format& format, ImportJob& job) {
    std::vector<WeldedMesh> welded(scene.mNumMeshes);
    tbb::parallel_for(0U, scene.mNumMeshes,
                      [&](unsigned i) { welded[i] = weldMesh(scene, *scene.mMeshes[i], format, job); });
    const std::vector<std::vector<unsigned>> objects = format.objects(scene);
    tbb::parallel_for_each(objects, [&](const std::vector<unsigned>& object) {
        smoothAcrossMaterials(object, welded, job.source.creaseAngle);
    });
    std::vector<ConvertedMesh> meshes(scene.mNumMeshes);
    tbb::parallel_for(0U, scene.mNumMeshes, [&](unsigned i) {
        meshes[i] = completeMesh(std::move(welded[i].pieces), scene, *scene.mMeshes[i], format, job);
    });

    std::size_t dropped = 0;
    for (const WeldedMesh& mesh : welded) dropped += mesh.droppedFaces;
    if (dropped > 0)
        job.warnings << ImportJob::tr("Faces left out because their coordinates are not numbers: %1.").arg(dropped);
    return meshes;
}

}  // namespace burnish

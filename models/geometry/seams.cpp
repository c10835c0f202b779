#include "models/geometry/seams.h"

#include "models/geometry/normals.h"
#include "models/geometry/weld.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace burnish {
namespace {

// Returns a flag per vertex of each mesh: whether another mesh has a vertex at the same position.
std::vector<std::vector<bool>> findSeamVertices(std::span<Mesh* const> meshes) {
    std::size_t total = 0;
    for (const Mesh* mesh : meshes) total += mesh->positions.size();
    std::vector<glm::vec3> allPositions;
    allPositions.reserve(total);
    for (const Mesh* mesh : meshes) allPositions.append_range(mesh->positions);
    const std::vector<std::uint32_t> first = findFirstEqualVertices({allPositions});

    std::vector<bool> shared(total);
    for (std::size_t start = 0; const Mesh* mesh : meshes) {
        for (const std::uint32_t point : std::span(first).subspan(start, mesh->positions.size())) {
            if (point < start) shared[point] = true;
        }
        start += mesh->positions.size();
    }
    std::vector<std::vector<bool>> byMesh;
    for (std::size_t vertex = 0; const Mesh* mesh : meshes) {
        for (auto flag : byMesh.emplace_back(mesh->positions.size())) flag = shared[first[vertex++]];
    }
    return byMesh;
}

// Returns the offsets into `mesh.indices` of all triangles that have a vertex on a seam.
std::vector<std::size_t> findSeamFaceCorners(const Mesh& mesh, const std::vector<bool>& onSeam) {
    std::vector<std::size_t> corners;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        if (onSeam[mesh.indices[i]] || onSeam[mesh.indices[i + 1]] || onSeam[mesh.indices[i + 2]])
            corners.insert(corners.end(), {i, i + 1, i + 2});
    }
    return corners;
}

// `corner` is an offset into `mesh.indices`. Its vertex is duplicated if it already has a different normal.
void setCornerNormal(Mesh& mesh, std::size_t corner, const glm::vec3& normal) {
    std::uint32_t& vertex = mesh.indices[corner];
    if (mesh.normals[vertex] == glm::vec3(0)) mesh.normals[vertex] = normal;
    if (mesh.normals[vertex] == normal) return;
    const auto duplicateAttribute = [&](auto& values) {
        if (!values.empty()) values.push_back(values[vertex]);
    };
    duplicateAttribute(mesh.positions);
    duplicateAttribute(mesh.uvs);
    duplicateAttribute(mesh.colors);
    vertex = static_cast<std::uint32_t>(mesh.normals.size());
    mesh.normals.push_back(normal);
}

}  // namespace

// Joins the triangles along the seams into one small mesh, whose normals are correct at the seam vertices.
void generateSeamNormals(std::span<Mesh* const> meshes, float creaseAngle) {
    assert(std::ranges::all_of(
        meshes, [](const Mesh* mesh) { return mesh->primitive == Primitive::Triangles && mesh->normals.empty(); }));
    if (meshes.size() < 2) return;
    const std::vector<std::vector<bool>> onSeam = findSeamVertices(meshes);
    std::vector<std::vector<std::size_t>> corners(meshes.size());
    std::vector<glm::vec3> positions;
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        corners[i] = findSeamFaceCorners(*meshes[i], onSeam[i]);
        for (const std::size_t corner : corners[i])
            positions.push_back(meshes[i]->positions[meshes[i]->indices[corner]]);
    }
    if (positions.empty()) return;
    std::vector<std::uint32_t> indices(positions.size());
    std::ranges::iota(indices, 0);
    Mesh joined = weldVertices({positions}, Primitive::Triangles, std::move(indices));
    completeNormals(joined, creaseAngle);

    for (std::size_t i = 0, next = 0; i < meshes.size(); ++i) {
        if (corners[i].empty()) continue;
        Mesh& mesh = *meshes[i];
        mesh.normals.resize(mesh.positions.size(), glm::vec3(0));
        for (const std::size_t corner : corners[i]) {
            const glm::vec3& normal = joined.normals[joined.indices[next++]];
            if (onSeam[i][mesh.indices[corner]]) setCornerNormal(mesh, corner, normal);
        }
        if (mesh.positions.size() > onSeam[i].size())
            mesh = weldVertices({mesh.positions, mesh.normals, mesh.uvs, mesh.colors}, mesh.primitive,
                                std::move(mesh.indices));
    }
}

}  // namespace burnish

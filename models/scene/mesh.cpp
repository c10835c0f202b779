#include "models/scene/mesh.h"

#include <cassert>
#include <utility>

namespace burnish {

SharedMesh makeSharedMesh(Mesh mesh) {
    mesh.bounds = {};
    for (const glm::vec3& position : mesh.positions) mesh.bounds.expand(position);
    return std::make_shared<const Mesh>(std::move(mesh));
}

Mesh flipFaces(Mesh mesh) {
    assert(mesh.indices.size() % std::to_underlying(mesh.primitive) == 0);
    for (glm::vec3& normal : mesh.normals) normal = -normal;
    if (mesh.primitive == Primitive::Triangles) {
        // The last vertex stays last, because it is the provoking vertex for flat shading.
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) std::swap(mesh.indices[i], mesh.indices[i + 1]);
    }
    return mesh;
}

}  // namespace burnish

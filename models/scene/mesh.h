#pragma once

#include "models/scene/bounds.h"

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace burnish {

// The value is the number of indices per primitive.
enum class Primitive { Points = 1, Lines = 2, Triangles = 3 };

// Indexed geometry. An attribute is either empty or as long as `positions`.
struct Mesh {
    Primitive primitive = Primitive::Triangles;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;  // Of unit length. Triangles always have them; lines and points may not.
    std::vector<glm::vec2> uvs;      // (0, 0) is the bottom left of the image.
    std::vector<glm::vec4> colors;
    std::vector<std::uint32_t> indices;  // Front faces have counter-clockwise winding.
    Bounds bounds;

    std::size_t primitiveCount() const { return indices.size() / static_cast<std::size_t>(primitive); }

    bool operator==(const Mesh&) const = default;
};

using SharedMesh = std::shared_ptr<const Mesh>;

// Computes the bounds of `mesh`, and returns it as an immutable shared mesh.
SharedMesh makeSharedMesh(Mesh mesh);

// Returns `mesh` with its normals negated and its winding reversed.
Mesh flipFaces(Mesh mesh);

}  // namespace burnish

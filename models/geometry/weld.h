#pragma once

#include "models/scene/mesh.h"

#include <span>

namespace burnish {

// A non-owning view of vertex attributes. Each attribute is either empty or as long as `positions`.
struct VertexView {
    std::span<const glm::vec3> positions;
    std::span<const glm::vec3> normals;
    std::span<const glm::vec2> uvs;
    std::span<const glm::vec4> colors;
};

// Returns, for each vertex, the index of the first vertex that equals it in every attribute.
std::vector<std::uint32_t> findFirstEqualVertices(const VertexView& vertices);

// Returns a mesh of the vertices that `indices` refers to, with equal vertices merged.
Mesh weldVertices(const VertexView& vertices, Primitive primitive, std::vector<std::uint32_t> indices);

}  // namespace burnish

// The internal vertex and primitive format that the SIMD kernels read.
#pragma once

#include "base/arena.h"
#include "geometry/vertex_input.h"

#include <glm/vec3.hpp>

#include <memory>

namespace burnish::gl {

// One attribute's values, `size` floats per vertex. Padded so that four floats can be read at any vertex.
struct AttributeStream {
    const float* data = nullptr;
    int size = 0;

    // Missing components default to (0, 0, 0, 1).
    glm::vec4 readVertex(std::size_t vertex) const {
        const float* row = data + vertex * size;
        return {row[0], size > 1 ? row[1] : 0, size > 2 ? row[2] : 0, size > 3 ? row[3] : 1};
    }
};

// Three vertex indices. The last is the provoking vertex for flat shading. A line is (a, b, b), and a point (a, a, a).
using Primitive = std::array<std::uint32_t, 3>;

using PrimitiveFlags = std::uint8_t;
inline constexpr PrimitiveFlags continueStippleFlag = 8;

// Returns the flag for the edge from `vertex` to the next vertex, which is set if the edge is interior to a polygon or
// its edge flag is false.
constexpr PrimitiveFlags getHiddenEdgeFlag(unsigned vertex) { return PrimitiveFlags(1U << vertex); }

// The start vertices of a triangle's edges, in the order that traverses the outline of a triangulated polygon.
inline constexpr std::array<unsigned, 3> outlineOrder{2, 0, 1};

inline constexpr std::uint32_t maxMeshPrimitives = 1U << 26;

struct Bounds {
    glm::vec3 low;
    glm::vec3 high;
};

struct Mesh {
    PrimitiveType primitiveType = PrimitiveType::Triangle;
    AttributeSet attributes = 0;
    std::uint32_t vertexCount = 0;
    PerAttribute<AttributeStream> streams{};
    std::span<const Primitive> primitives;  // Padded with one readable entry.
    std::span<const PrimitiveFlags> flags;  // Empty if all are zero.
    std::span<const Bounds> clusters;       // One per clusterSize primitives; stored meshes only.
    std::uint64_t id = 0;                   // Unique ID of a stored mesh; never reused.

    bool hasAttribute(Attribute attribute) const { return (attributes & toAttributeBit(attribute)) != 0; }
    PrimitiveFlags getFlags(std::size_t primitive) const { return flags.empty() ? 0 : flags[primitive]; }
};

// A mesh owned by a display list, with its storage.
struct StoredMesh {
    Arena arena;
    Mesh mesh;
};

// Selects a range of the input's primitives and a subset of its vertex attributes.
struct MeshSubset {
    std::uint64_t firstPrimitive = 0;
    std::uint64_t maxPrimitiveCount = UINT64_MAX;
    AttributeSet attributes = UINT16_MAX;
};

// Throws std::bad_alloc if `subset` has more than maxMeshPrimitives primitives.
Mesh copyMesh(const VertexInput& input, Arena& arena, const MeshSubset& subset = {});

std::shared_ptr<const StoredMesh> storeMesh(const VertexInput& input);

}  // namespace burnish::gl

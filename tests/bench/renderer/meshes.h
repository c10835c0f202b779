// Mesh generators for the benchmark scenes.
#pragma once

#include "library.h"

#include <array>
#include <functional>
#include <vector>

namespace burnish::bench {

using Vec3 = std::array<float, 3>;
using Vec4 = std::array<float, 4>;

inline constexpr float tau = 6.2831853F;

struct Vertex {
    Vec3 position;
    Vec3 normal;
    std::array<float, 2> uv;
    std::array<GLubyte, 4> color;
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<GLuint> indices;  // Empty for a non-indexed mesh.
    GLenum mode = GL_TRIANGLES;
};

// Samples `f` over the unit square, producing 2 * columnCount * rowCount triangles.
Mesh tessellateSurface(int columnCount, int rowCount, const std::function<Vec3(float, float)>& f);

Mesh makeSphere(int columnCount, int rowCount);

// A displaced tube along a trefoil knot, open along its length so that back faces are visible.
Mesh makeKnot(int columnCount, int rowCount);

Mesh makeGroundPlane();

// Returns `mesh` with its triangles and its vertices in random order.
Mesh shuffleMesh(const Mesh& mesh);

// Returns the grid lines of a mesh from tessellateSurface(), as GL_LINES.
Mesh extractGridLines(const Mesh& mesh);

}  // namespace burnish::bench

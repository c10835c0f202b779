// A PLY's elements other than its faces.
#pragma once

#include "ply_data.h"

#include <assimp/mesh.h>

namespace burnish {

// Gives an empty mesh its vertices, and returns the origin that it took from their positions.
glm::dvec3 readPlyVertices(const PlyElement& element, PlyData& data, aiMesh& mesh);

// The first of the materials, which the whole model gets.
Side readPlyMaterial(const PlyElement& element, PlyData& data);

void skipPlyElement(const PlyElement& element, PlyData& data);

}  // namespace burnish

#pragma once

#include "models/scene/mesh.h"

#include <span>

namespace burnish {

// For welded triangle meshes without normals, generates the normals at positions that several meshes share, as if they
// were one mesh. The other normals stay zero, for completeNormals() to generate.
void generateSeamNormals(std::span<Mesh* const> meshes, float creaseAngle);

}  // namespace burnish

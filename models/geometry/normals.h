#pragma once

#include "models/scene/mesh.h"

namespace burnish {

// Normalizes a welded mesh's normals, and generates the triangle vertex normals that are absent, zero or not finite.
// Generated normals are smooth where faces meet at up to `creaseAngle` degrees, even across a UV or colour seam.
void completeNormals(Mesh& mesh, float creaseAngle);

}  // namespace burnish

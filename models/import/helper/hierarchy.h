#pragma once

#include "meshes.h"

namespace burnish {

// The model's nodes, parts and origin. The parts' materials are numbered as the format numbers them.
Model placeMeshes(const aiScene& scene, const std::vector<ConvertedMesh>& meshes, const Format& format, ImportJob& job);

}  // namespace burnish

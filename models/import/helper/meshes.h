#pragma once

#include "formats/format.h"

namespace burnish {

// What one of Assimp's meshes becomes: a mesh for each kind of primitive in it.
struct ConvertedMesh {
    std::vector<SharedMesh> pieces;
    glm::dvec3 offset{0};  // Was taken from the positions, to bring them near zero.
};

// Triangulates, welds and completes the scene's meshes, in parallel.
std::vector<ConvertedMesh> convertMeshes(const aiScene& scene, Format& format, ImportJob& job);

}  // namespace burnish

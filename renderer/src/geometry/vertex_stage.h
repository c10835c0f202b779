// The state that transforms the vertices of one draw into positions, colours and texture coordinates.
#pragma once

#include "geometry/lights.h"
#include "geometry/mesh.h"
#include "state/state.h"

#include <glm/mat3x3.hpp>

namespace burnish::gl {

struct VertexStage {
    // Every argument except `state` must outlive the stage. The texture matrix and the clip planes are copied into
    // `arena`.
    VertexStage(const State& state, const Mesh& sourceMesh, const Lights& lighting, const Shading& shadingState,
                Arena& arena);

    const Mesh* mesh;
    const Lights* lights;
    const Shading* shading;
    glm::mat4 toClip;
    glm::mat4 toEye;
    glm::mat3 normalToEye;
    const glm::mat4* textureMatrix = nullptr;  // Null for the identity matrix.
    std::span<const glm::vec4> clipPlanes;     // The enabled user clip planes, in object coordinates.
    AttributeValues current;
};

}  // namespace burnish::gl

#include "geometry/vertex_stage.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>

namespace burnish::gl {

VertexStage::VertexStage(const State& state, const Mesh& sourceMesh, const Lights& lighting,
                         const Shading& shadingState, Arena& arena)
    : mesh(&sourceMesh),
      lights(&lighting),
      shading(&shadingState),
      toClip(state.matrices.projection * state.matrices.modelView),
      toEye(state.matrices.modelView),
      current(state.current) {
    // Double precision keeps the determinant of a very small or large scale from underflowing or overflowing.
    const glm::dmat3 linear{glm::mat3(toEye)};
    normalToEye = glm::determinant(linear) != 0 ? glm::mat3(glm::inverseTranspose(linear)) : glm::mat3(1);
    if (state.matrices.texture != glm::mat4(1)) textureMatrix = &arena.storeCopy(state.matrices.texture);

    const auto& planes = state.rasterization.clipPlanes;
    const std::span<glm::vec4> enabled =
        arena.allocate<glm::vec4>(std::ranges::count(planes, true, &ClipPlane::enabled));
    auto next = enabled.begin();
    for (const ClipPlane& plane : planes) {
        if (plane.enabled) *next++ = plane.equation * glm::dmat4(toEye);
    }
    clipPlanes = enabled;
}

}  // namespace burnish::gl

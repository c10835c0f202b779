// The results of the SIMD vertex kernels, stored per primitive for the scalar capture code.
#pragma once

#include "geometry/vertex_stage.h"

namespace burnish::gl {

struct CapturedVertex {
    glm::vec4 clip;
    glm::vec4 eye;
    glm::vec4 texCoord;
    std::array<glm::vec4, 2> colors;  // Indexed by Side; the back colour is set only for two-sided lighting.
};

using CapturedVertices = std::array<CapturedVertex, 3>;

struct CapturedPacket {
    std::uint32_t count = 0;
    unsigned activeMask = 0;  // Bit n: primitive n may intersect the view volume, and its data is set.
    std::array<CapturedVertices, 16> primitives;
};

// Transforms and lights up to laneCount primitives, starting at index `first`.
void capturePacket(const VertexStage& stage, std::uint32_t first, CapturedPacket& captured);

}  // namespace burnish::gl

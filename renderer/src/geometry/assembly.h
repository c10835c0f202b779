// Primitive assembly (section 2.6.1 of the specification): the vertices of a run that form each point, line and
// triangle.
#pragma once

#include "geometry/mesh.h"

namespace burnish::gl {

constexpr std::uint32_t countPrimitives(const VertexRun& run) {
    const std::uint32_t count = run.count;
    switch (run.mode) {
    case PrimitiveMode::Points: return count;
    case PrimitiveMode::Lines: return count / 2;
    case PrimitiveMode::LineLoop: return count < 2 ? 0 : count;
    case PrimitiveMode::LineStrip: return count < 2 ? 0 : count - 1;
    case PrimitiveMode::Triangles: return count / 3;
    case PrimitiveMode::Quads: return count / 4 * 2;
    case PrimitiveMode::QuadStrip: return count < 4 ? 0 : (count - 2) / 2 * 2;
    default: return count < 3 ? 0 : count - 2;
    }
}

constexpr std::uint64_t countPrimitives(const VertexInput& input) {
    std::uint64_t count = 0;
    for (const VertexRun& run : input.runs) count += countPrimitives(run);
    return count;
}

constexpr bool supportsEdgeFlags(PrimitiveMode mode) {
    return mode == PrimitiveMode::Triangles || mode == PrimitiveMode::Quads || mode == PrimitiveMode::Polygon;
}

struct AssembledPrimitive {
    Primitive indices;  // Relative to the run's first vertex.
    PrimitiveFlags flags = 0;
};

constexpr AssembledPrimitive assemblePrimitive(const VertexRun& run, std::uint32_t n) {
    const bool odd = n % 2 == 1;
    const PrimitiveFlags stippleFlag = n > 0 ? continueStippleFlag : 0;
    switch (run.mode) {
    case PrimitiveMode::Points: return {{n, n, n}};
    case PrimitiveMode::Lines: return {{2 * n, 2 * n + 1, 2 * n + 1}};
    case PrimitiveMode::LineLoop:
    case PrimitiveMode::LineStrip: {
        const std::uint32_t end = n + 1 == run.count ? 0 : n + 1;
        return {{n, end, end}, stippleFlag};
    }
    case PrimitiveMode::Triangles: return {{3 * n, 3 * n + 1, 3 * n + 2}};
    case PrimitiveMode::TriangleStrip:
        return odd ? AssembledPrimitive{{n + 1, n, n + 2}} : AssembledPrimitive{{n, n + 1, n + 2}};
    case PrimitiveMode::TriangleFan: return {{0, n + 1, n + 2}};
    case PrimitiveMode::Quads: {
        const std::uint32_t first = n / 2 * 4;
        if (odd) return {{first + 1, first + 2, first + 3}, getHiddenEdgeFlag(2) | continueStippleFlag};
        return {{first, first + 1, first + 3}, getHiddenEdgeFlag(1)};
    }
    case PrimitiveMode::QuadStrip:
        if (odd) return {{n + 1, n - 1, n + 2}, getHiddenEdgeFlag(1) | continueStippleFlag};
        return {{n, n + 1, n + 3}, getHiddenEdgeFlag(2)};
    default:
        return {{n + 1, n + 2, 0},
                PrimitiveFlags((n > 0 ? getHiddenEdgeFlag(2) : 0) | (n + 3 < run.count ? getHiddenEdgeFlag(1) : 0) |
                               stippleFlag)};
    }
}

}  // namespace burnish::gl

// Scalar Sutherland-Hodgman clipping (section 2.11 of the specification), for the few primitives that cross a clip
// plane.
#pragma once

#include "geometry/vertex_stage.h"

#include <glm/vec2.hpp>

namespace burnish::gl {

// The x and y bounds of the clip volume, in normalised device coordinates.
struct ClipBounds {
    glm::vec2 low{-1};
    glm::vec2 high{1};
};

struct ClippedVertex {
    glm::dvec4 position{0};  // In clip coordinates.
    glm::dvec3 weights{0};   // Barycentric coordinates in the original primitive.
    bool beginsHiddenEdge = false;
};

// Clips one primitive at a time, and owns the resulting vertices.
class Clipper {
public:
    // Each plane adds at most one vertex to a convex polygon. The factor of two allows for rounding errors.
    static constexpr std::size_t maxVertexCount = 2 * (3 + 6 + maxClipPlanes);

    Clipper(const VertexStage& stage, const ClipBounds& bounds) : stage_(stage), bounds_(bounds) {}

    // `clipPositions` are the primitive's vertices in clip coordinates. The result is either empty or a complete point,
    // line or polygon.
    std::span<const ClippedVertex> clipPrimitive(std::uint32_t primitive,
                                                 const std::array<glm::vec4, 3>& clipPositions);

private:
    template <class Distance>
    void clipAgainstPlane(const Distance& computeDistance);

    const VertexStage& stage_;
    ClipBounds bounds_;
    std::array<ClippedVertex, maxVertexCount> vertices_;
    std::size_t vertexCount_ = 0;
};

// Returns the six planes of the clip volume, in clip coordinates. A point is inside if no dot product is negative.
std::array<glm::vec4, 6> makeClipPlanes(const ClipBounds& bounds);

// Returns twice the signed area of `polygon` in normalised device coordinates: positive if counter-clockwise.
double computeSignedArea(std::span<const ClippedVertex> polygon);

constexpr std::size_t getVertexCount(PrimitiveType type) { return 3 - std::size_t(type); }

}  // namespace burnish::gl

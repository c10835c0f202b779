#include "models/geometry/triangulate.h"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>

namespace burnish {
namespace {

struct RingVertex {
    glm::dvec2 position;
    std::uint32_t vertex;
    std::size_t previous;
    std::size_t next;
    bool clipped = false;
};

// Twice the signed area of the triangle (a, b, c): positive if it is counter-clockwise.
double computeOrientation(const glm::dvec2& a, const glm::dvec2& b, const glm::dvec2& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// Projects the polygon along the dominant axis of its normal, so that its winding is counter-clockwise.
std::vector<RingVertex> projectPolygon(std::span<const glm::vec3> positions, std::span<const std::uint32_t> polygon) {
    const std::size_t count = polygon.size();
    const auto getRelativePosition = [&](std::size_t i) {
        return glm::dvec3(positions[polygon[i]]) - glm::dvec3(positions[polygon[0]]);
    };
    glm::dvec3 normal(0);
    for (std::size_t i = 2; i < count; ++i) normal += glm::cross(getRelativePosition(i - 1), getRelativePosition(i));
    int axis = std::abs(normal.x) > std::abs(normal.y) ? 0 : 1;
    if (std::abs(normal.z) > std::abs(normal[axis])) axis = 2;

    std::vector<RingVertex> ring(count);
    for (std::size_t i = 0; i < count; ++i) {
        const glm::dvec3 offset = getRelativePosition(i);
        ring[i] = {{offset[(axis + 1) % 3], offset[(axis + 2) % 3] * (normal[axis] < 0 ? -1 : 1)},
                   polygon[i],
                   (i + count - 1) % count,
                   (i + 1) % count};
    }
    return ring;
}

double computeRingOrientation(const std::vector<RingVertex>& ring, std::size_t i) {
    return computeOrientation(ring[ring[i].previous].position, ring[i].position, ring[ring[i].next].position);
}

// Only a non-convex vertex can lie inside an ear. `reflexVertices` lists those vertices, sorted by x.
bool isEar(const std::vector<RingVertex>& ring, std::size_t i, const std::vector<std::size_t>& reflexVertices) {
    const glm::dvec2& a = ring[ring[i].previous].position;
    const glm::dvec2& b = ring[i].position;
    const glm::dvec2& c = ring[ring[i].next].position;
    if (computeOrientation(a, b, c) <= 0) return a == b || b == c;
    const auto [left, right] = std::minmax({a.x, b.x, c.x});
    const auto getX = [&](std::size_t reflexIndex) { return ring[reflexIndex].position.x; };
    return std::none_of(std::ranges::lower_bound(reflexVertices, left, {}, getX),
                        std::ranges::upper_bound(reflexVertices, right, {}, getX), [&](std::size_t reflexIndex) {
                            const glm::dvec2& p = ring[reflexIndex].position;
                            return !ring[reflexIndex].clipped && p != a && p != b && p != c &&
                                   computeOrientation(a, b, p) >= 0 && computeOrientation(b, c, p) >= 0 &&
                                   computeOrientation(c, a, p) >= 0;
                        });
}

bool canSplitAtFirstDiagonal(std::span<const glm::vec3> positions, std::span<const std::uint32_t> quad) {
    const auto getEdge = [&](int to) { return positions[quad[to]] - positions[quad[0]]; };
    return glm::dot(glm::cross(getEdge(1), getEdge(2)), glm::cross(getEdge(2), getEdge(3))) > 0;
}

}  // namespace

void triangulatePolygon(std::span<const glm::vec3> positions, std::span<const std::uint32_t> polygon,
                        std::vector<std::uint32_t>& triangles) {
    if (polygon.size() == 4 && canSplitAtFirstDiagonal(positions, polygon)) {
        triangles.insert(triangles.end(), {polygon[0], polygon[1], polygon[2], polygon[0], polygon[2], polygon[3]});
        return;
    }
    std::vector<RingVertex> ring = projectPolygon(positions, polygon);
    std::vector<std::size_t> reflexVertices;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (computeRingOrientation(ring, i) <= 0) reflexVertices.push_back(i);
    }
    std::ranges::sort(reflexVertices, {}, [&](std::size_t reflexIndex) { return ring[reflexIndex].position.x; });

    std::size_t current = 1;
    std::size_t rejectedCount = 0;
    for (std::size_t remainingCount = ring.size(); remainingCount >= 3;) {
        RingVertex& ringVertex = ring[current];
        // If a full pass finds no ear, the polygon is self-intersecting or degenerate, and any vertex is clipped.
        if (rejectedCount < remainingCount && !isEar(ring, current, reflexVertices)) {
            ++rejectedCount;
            current = ringVertex.next;
            continue;
        }
        triangles.insert(triangles.end(),
                         {ring[ringVertex.previous].vertex, ringVertex.vertex, ring[ringVertex.next].vertex});
        ringVertex.clipped = true;
        ring[ringVertex.previous].next = ringVertex.next;
        ring[ringVertex.next].previous = ringVertex.previous;
        // Skipping a vertex avoids long fans of sliver triangles.
        current = ring[ringVertex.next].next;
        if (rejectedCount < remainingCount) rejectedCount = 0;
        --remainingCount;
    }
}

}  // namespace burnish

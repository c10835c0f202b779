#include "geometry/clipper.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace burnish::gl {
namespace {

// Always interpolates from the inside vertex to the outside one, so that two triangles clip a shared edge at the same
// point.
ClippedVertex intersectEdge(const ClippedVertex& inside, double insideDistance, const ClippedVertex& outside,
                            double outsideDistance) {
    const double distanceDelta = insideDistance - outsideDistance;
    const double insideWeight = -outsideDistance / distanceDelta;
    const double outsideWeight = insideDistance / distanceDelta;
    return {inside.position * insideWeight + outside.position * outsideWeight,
            inside.weights * insideWeight + outside.weights * outsideWeight};
}

}  // namespace

std::array<glm::vec4, 6> makeClipPlanes(const ClipBounds& bounds) {
    return {{{0, 0, 1, 1},
             {0, 0, -1, 1},
             {1, 0, 0, -bounds.low.x},
             {-1, 0, 0, bounds.high.x},
             {0, 1, 0, -bounds.low.y},
             {0, -1, 0, bounds.high.y}}};
}

double computeSignedArea(std::span<const ClippedVertex> polygon) {
    double area = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const glm::dvec4& from = polygon[i].position;
        const glm::dvec4& to = polygon[(i + 1) % polygon.size()].position;
        area += (from.x * to.y - to.x * from.y) / (from.w * to.w);
    }
    return area;
}

template <class Distance>
void Clipper::clipAgainstPlane(const Distance& computeDistance) {
    const std::size_t count = vertexCount_;
    std::array<double, maxVertexCount> distances;
    std::size_t insideCount = 0;
    for (std::size_t i = 0; i < count; ++i) {
        distances[i] = computeDistance(vertices_[i]);
        insideCount += distances[i] >= 0;
    }
    if (insideCount == 0) vertexCount_ = 0;
    if (insideCount == vertexCount_) return;

    const std::array<ClippedVertex, maxVertexCount> input = vertices_;
    const bool closed = stage_.mesh->primitiveType == PrimitiveType::Triangle;
    vertexCount_ = 0;
    for (std::size_t i = 0; i < count && vertexCount_ + 2 <= maxVertexCount; ++i) {
        const std::size_t next = (i + 1) % count;
        const bool inside = distances[i] >= 0;
        if (inside) vertices_[vertexCount_++] = input[i];
        if (inside == (distances[next] >= 0) || (next == 0 && !closed)) continue;
        if (inside) {
            vertices_[vertexCount_++] = intersectEdge(input[i], distances[i], input[next], distances[next]);
        } else {
            vertices_[vertexCount_] = intersectEdge(input[next], distances[next], input[i], distances[i]);
            vertices_[vertexCount_++].beginsHiddenEdge = input[i].beginsHiddenEdge;
        }
    }
}

std::span<const ClippedVertex> Clipper::clipPrimitive(std::uint32_t primitive,
                                                      const std::array<glm::vec4, 3>& clipPositions) {
    const Mesh& mesh = *stage_.mesh;
    vertexCount_ = getVertexCount(mesh.primitiveType);
    for (unsigned localVertex = 0; localVertex < vertexCount_; ++localVertex) {
        vertices_[localVertex] = {clipPositions[localVertex], glm::dmat3(1)[int(localVertex)],
                                  (mesh.getFlags(primitive) & getHiddenEdgeFlag(localVertex)) != 0};
    }

    for (const glm::dvec4 plane : stage_.clipPlanes) {
        glm::dvec3 vertexDistances;
        for (int localVertex = 0; localVertex < 3; ++localVertex) {
            vertexDistances[localVertex] = glm::dot(
                plane,
                glm::dvec4(mesh.streams[Attribute::Position].readVertex(mesh.primitives[primitive][localVertex])));
        }
        clipAgainstPlane([&](const ClippedVertex& vertex) { return glm::dot(vertexDistances, vertex.weights); });
    }
    for (const glm::dvec4 plane : makeClipPlanes(bounds_)) {
        clipAgainstPlane([&](const ClippedVertex& vertex) { return glm::dot(plane, vertex.position); });
    }

    const std::span<const ClippedVertex> result(vertices_.data(), vertexCount_);
    const bool isProjectable = std::ranges::all_of(result, [](const ClippedVertex& vertex) {
        return vertex.position.w > 0 && std::isfinite(glm::dot(vertex.position, vertex.position));
    });
    return isProjectable && vertexCount_ >= getVertexCount(mesh.primitiveType) ? result : result.first(0);
}

}  // namespace burnish::gl

// Culls a whole cluster of primitives by testing its bounding box against the frustum and the user clip planes.
#pragma once

#include "geometry/primitive_ref.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace burnish::gl {

class ClusterCuller {
public:
    explicit ClusterCuller(const GeometryState& geometry) : clusters_(geometry.vertices.mesh->clusters) {
        if (clusters_.empty()) return;
        for (const glm::vec4& plane : makeClipPlanes(geometry.raster->cullBounds))
            planes_[planeCount_++] = plane * geometry.vertices.toClip;
        for (const glm::vec4& plane : geometry.vertices.clipPlanes) planes_[planeCount_++] = plane;
    }

    bool isClusterCulled(std::size_t cluster) const {
        return std::any_of(planes_.begin(), planes_.begin() + planeCount_, [&](const glm::vec4& plane) {
            const glm::vec3 normal(plane);
            const glm::vec3 maxTerms = glm::max(normal * clusters_[cluster].low, normal * clusters_[cluster].high);
            // The margin allows for rounding errors, both here and in the vertex transformation.
            const float margin = 1e-5F * (glm::dot(glm::abs(maxTerms), glm::vec3(1)) + std::abs(plane.w));
            return maxTerms.x + maxTerms.y + maxTerms.z + plane.w < -margin;
        });
    }

private:
    std::span<const Bounds> clusters_;
    std::array<glm::vec4, 6 + maxClipPlanes> planes_{};
    std::size_t planeCount_ = 0;
};

}  // namespace burnish::gl

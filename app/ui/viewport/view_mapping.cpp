#include "ui/viewport/view_mapping.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace burnish {

ViewMapping::ViewMapping(const Camera& camera, QSizeF size) : camera_(camera), size_(size) {}

float ViewMapping::computePixelsPerUnit(float z) const {
    const bool isOrthographic = camera_.projection == Projection::Orthographic;
    const float depth = isOrthographic ? camera_.distance : std::max(-z, camera_.distance / 10);
    return float(getShorterSide()) / (2 * depth * std::tan(glm::radians(camera_.fieldOfView) / 2));
}

QPointF ViewMapping::toWidget(const glm::vec3& point) const {
    return center() + QPointF(point.x, -point.y) * computePixelsPerUnit(point.z);
}

glm::vec3 ViewMapping::toEye(QPointF position, const glm::vec3& depthReference) const {
    const QPointF offset = (position - center()) / computePixelsPerUnit(depthReference.z);
    return {offset.x(), -offset.y(), depthReference.z};
}

QPainterPath ViewMapping::projectCircle(const glm::vec3& center, const glm::vec3& axis, float radius) const {
    constexpr int segmentCount = 72;
    QPainterPath path(toWidget(computeCirclePoint(center, axis, radius, 0)));
    for (int i = 1; i <= segmentCount; ++i) {
        path.lineTo(toWidget(computeCirclePoint(center, axis, radius, float(2 * std::numbers::pi * i / segmentCount))));
    }
    return path;
}

glm::vec3 computeCirclePoint(const glm::vec3& center, const glm::vec3& axis, float radius, float angle) {
    const glm::vec3 tangent =
        glm::normalize(glm::cross(std::abs(axis.y) < 0.99F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -1), axis));
    return center + radius * (std::cos(angle) * tangent + std::sin(angle) * glm::cross(axis, tangent));
}

}  // namespace burnish

#include "models/scene/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace burnish {
namespace {

constexpr float minCameraDistance = 1e-3F;
constexpr float maxCameraDistance = 1e3F;
constexpr float framingMargin = 1.087F;
// Half of the depth range, in model radii. It includes a margin for what is drawn around the model.
constexpr float depthRadius = 1.5F;

// The columns are the camera's right, up and backward directions.
glm::mat3 computeCameraAxes(const Camera& camera) {
    const glm::mat4 yawRotation = glm::rotate(glm::mat4(1), glm::radians(camera.yaw), {0, 1, 0});
    return glm::rotate(yawRotation, glm::radians(-camera.pitch), {1, 0, 0});
}

float computeTanHalfFov(const Camera& camera) { return std::tan(glm::radians(camera.fieldOfView) / 2); }

}  // namespace

glm::vec3 Camera::computeEyePosition() const { return target + computeCameraAxes(*this)[2] * distance; }

glm::mat4 Camera::computeViewMatrix() const {
    return glm::translate(glm::mat4(glm::transpose(computeCameraAxes(*this))), -computeEyePosition());
}

glm::mat4 Camera::computeProjectionMatrix(float aspect) const {
    const glm::vec2 slope = computeTanHalfFov(*this) * (aspect >= 1 ? glm::vec2(aspect, 1) : glm::vec2(1, 1 / aspect));
    const float modelDepth = glm::dot(computeEyePosition(), computeCameraAxes(*this)[2]);
    if (projection == Projection::Orthographic) {
        const glm::vec2 halfExtent = slope * distance;
        return glm::ortho(-halfExtent.x, halfExtent.x, -halfExtent.y, halfExtent.y, modelDepth - depthRadius,
                          modelDepth + depthRadius);
    }
    const float nearPlane = std::max(modelDepth - depthRadius, distance / 100);
    const float farPlane = std::max(modelDepth + depthRadius, nearPlane * 2);
    const glm::vec2 halfExtent = slope * nearPlane;
    return glm::frustum(-halfExtent.x, halfExtent.x, -halfExtent.y, halfExtent.y, nearPlane, farPlane);
}

void Camera::orbit(float yawDelta, float pitchDelta) {
    yaw = std::remainder(yaw + yawDelta, 360.0F);
    pitch = std::clamp(pitch + pitchDelta, -90.0F, 90.0F);
}

void Camera::pan(const glm::vec2& offset) {
    target -= computeCameraAxes(*this) * glm::vec3(offset, 0) * (2 * computeTanHalfFov(*this) * distance);
}

void Camera::zoom(float factor) { distance = std::clamp(distance / factor, minCameraDistance, maxCameraDistance); }

void Camera::frameSphere(const glm::vec3& center, float radius) {
    target = center;
    distance = std::max(framingMargin * radius / std::sin(glm::radians(fieldOfView) / 2), minCameraDistance);
}

void Camera::setStandardView(StandardView view) {
    static constexpr std::array<glm::vec2, 6> angles{{{0, 0}, {180, 0}, {-90, 0}, {90, 0}, {0, 90}, {0, -90}}};
    yaw = angles.at(static_cast<std::size_t>(view)).x;
    pitch = angles.at(static_cast<std::size_t>(view)).y;
    frameSphere();
}

}  // namespace burnish

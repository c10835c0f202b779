#include "document/light_edits.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace burnish {
namespace {

// In units of the model's radius.
constexpr float newLightDistance = 1.6F;
constexpr float newSpotCutoff = 25;

}  // namespace

glm::vec3 normalizeDirection(const glm::vec3& vector) {
    return glm::length(vector) > 0 ? glm::normalize(vector) : glm::vec3(0, 0, 1);
}

LightKind getLightKind(const Light& light) {
    if (light.isDirectional()) return LightKind::Directional;
    return light.isSpotlight() ? LightKind::Spot : LightKind::Point;
}

void setLightKind(Light& light, LightKind kind, const Camera& camera) {
    if (kind == getLightKind(light)) return;
    const glm::vec3 viewCenter = light.anchor == LightAnchor::World ? camera.target : glm::vec3(0, 0, -camera.distance);
    const glm::vec3 toLight =
        normalizeDirection(light.isDirectional() ? glm::vec3(light.position) : getLightPosition(light) - viewCenter);
    if (kind == LightKind::Directional) {
        light.position = {toLight, 0};
    } else if (light.isDirectional()) {
        light.position = {viewCenter + newLightDistance * toLight, 1};
    }
    light.spotCutoff = kind == LightKind::Spot ? newSpotCutoff : noSpotCutoff;
    if (kind == LightKind::Spot) light.spotDirection = -toLight;
}

Light reanchorLight(Light light, LightAnchor anchor, const Camera& camera) {
    if (light.anchor == anchor) return light;
    const glm::mat4 transform =
        anchor == LightAnchor::Camera ? camera.computeViewMatrix() : glm::inverse(camera.computeViewMatrix());
    light.anchor = anchor;
    light.position = {glm::vec3(transform * light.position), light.position.w};
    light.spotDirection = glm::mat3(transform) * light.spotDirection;
    return light;
}

float getLightBrightness(const Light& light) { return std::max({light.diffuse.r, light.diffuse.g, light.diffuse.b}); }

void setLightBrightness(Light& light, float brightness) {
    const float oldBrightness = getLightBrightness(light);
    if (oldBrightness <= 0) {
        light.diffuse = {glm::vec3(brightness), light.diffuse.a};
        return;
    }
    const Color scale(glm::vec3(brightness / oldBrightness), 1);
    light.diffuse *= scale;
    light.specular *= scale;
}

void positionHighlight(Light& light, const Camera& camera, const glm::vec3& point, const glm::vec3& normal,
                       const glm::vec3& toViewer) {
    Light eyeLight = reanchorLight(light, LightAnchor::Camera, camera);
    const glm::vec3 toLight = glm::reflect(-normalizeDirection(toViewer), normalizeDirection(normal));
    if (eyeLight.isDirectional()) {
        eyeLight.position = {toLight, 0};
    } else {
        // Preserve the light's distance from the camera target, so that it does not drift during a long drag.
        const float distance = std::max(glm::distance(getLightPosition(eyeLight), {0, 0, -camera.distance}), 1.2F);
        const glm::vec3 offset = point - glm::vec3(0, 0, -camera.distance);
        const float projectedOffset = glm::dot(offset, toLight);
        const float halfChord = std::sqrt(
            std::max(projectedOffset * projectedOffset + distance * distance - glm::dot(offset, offset), 0.0F));
        eyeLight.position = {point + toLight * std::max(halfChord - projectedOffset, 0.1F), 1};
    }
    if (eyeLight.isSpotlight()) eyeLight.spotDirection = -toLight;
    eyeLight.enabled = true;
    light = reanchorLight(eyeLight, light.anchor, camera);
}

}  // namespace burnish

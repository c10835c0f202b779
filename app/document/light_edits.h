// Edits that change one property of a light and preserve the others.
#pragma once

#include "models/scene/camera.h"
#include "models/scene/lighting.h"

namespace burnish {

enum class LightKind { Directional, Point, Spot };

// Returns `vector` normalised, or +Z if its length is zero.
glm::vec3 normalizeDirection(const glm::vec3& vector);

LightKind getLightKind(const Light& light);
// Preserves the direction to the light. A new spotlight is aimed at the camera target.
void setLightKind(Light& light, LightKind kind, const Camera& camera);

// Converts `light` to the coordinate space of `anchor`, preserving its appearance from `camera`.
Light reanchorLight(Light light, LightAnchor anchor, const Camera& camera);

// Returns the Cartesian position of a positional light.
inline glm::vec3 getLightPosition(const Light& light) { return glm::vec3(light.position) / light.position.w; }

// Returns the largest RGB component of the light's diffuse colour.
float getLightBrightness(const Light& light);
// Scales the diffuse and specular colours together.
void setLightBrightness(Light& light, float brightness);

// Enables `light` and moves it so that its specular highlight is at `point`. All vectors are in eye coordinates.
void positionHighlight(Light& light, const Camera& camera, const glm::vec3& point, const glm::vec3& normal,
                       const glm::vec3& toViewer);

}  // namespace burnish

#pragma once

#include "models/scene/parameter.h"

#include <array>

namespace burnish {

// A light fixed to the camera is in GL's eye coordinates; one fixed to the world is in unit space, where the model is
// centred and has radius 1. Both measure distance in the model's radius, so that a rig suits any model.
enum class LightAnchor { Camera, World };

// A spot cut-off is at most 90 degrees, or this value if the light is not a spotlight.
inline constexpr float noSpotCutoff = 180;

// The defaults are those of GL_LIGHT0.
struct Light {
    bool enabled = false;
    LightAnchor anchor = LightAnchor::Camera;
    Color ambient{0, 0, 0, 1};
    Color diffuse{1, 1, 1, 1};
    Color specular{1, 1, 1, 1};
    glm::vec4 position{0, 0, 1, 0};  // With w = 0, the direction towards the light.
    glm::vec3 spotDirection{0, 0, -1};
    float spotExponent = 0;
    float spotCutoff = noSpotCutoff;
    float constantAttenuation = 1;
    float linearAttenuation = 0;
    float quadraticAttenuation = 0;

    bool isDirectional() const { return position.w == 0; }
    bool isSpotlight() const { return spotCutoff != noSpotCutoff; }

    bool operator==(const Light&) const = default;
};

using LightParameter = Parameter<Light>;
extern const std::array<LightParameter, 10> lightParameters;

struct LightModel {
    Color ambient{0.2F, 0.2F, 0.2F, 1};
    bool localViewer = false;
    bool twoSided = true;
    bool separateSpecular = true;  // Highlights are added after texturing, so that a texture does not tint them.

    bool operator==(const LightModel&) const = default;
};

struct Lighting {
    std::array<Light, 8> lights;
    LightModel model;

    bool operator==(const Lighting&) const = default;
};

}  // namespace burnish

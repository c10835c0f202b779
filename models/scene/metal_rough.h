// Conversions between GL's Phong materials and glTF's metallic-roughness. docs/formats.md explains the formulas.
#pragma once

#include "models/scene/material.h"

namespace burnish {

// The colours are display (sRGB) values, like GL's.
struct MetalRough {
    Color base{1};
    float metallic = 0;
    float roughness = 1;
    glm::vec3 emission{0};
    bool unlit = false;
};

Side convertToPhong(const MetalRough& material);

// Returns the inverse of convertToPhong() if `side` is a possible result of it, and otherwise the closest match.
MetalRough convertToMetalRough(const Side& side);

// The sRGB transfer function and its inverse. Both clamp to [0, 1].
glm::vec3 convertLinearToSrgb(const glm::vec3& linear);
glm::vec3 convertSrgbToLinear(const glm::vec3& srgb);

}  // namespace burnish

// Derived lighting state: all the terms that do not depend on the vertex, precomputed.
#pragma once

#include "state/lighting.h"

#include <span>

namespace burnish::gl {

struct ActiveLight {
    int index = 0;
    bool positional = false;
    bool attenuated = false;
    bool spot = false;
    // In colour-index mode, the red component holds the light's intensity.
    glm::vec3 ambient{0};
    glm::vec3 diffuse{0};
    glm::vec3 specular{0};
    glm::vec3 position{0};     // For a directional light, the unit vector towards it.
    glm::vec3 halfway{0};      // Half vector, for a directional light and an infinite viewer.
    glm::vec3 attenuation{0};  // Constant, linear and quadratic coefficients.
    glm::vec3 spotDirection{0};
    float spotExponent = 0;
    float spotCosine = 0;
};

// Returns the vertex attributes that can affect the image.
constexpr AttributeSet getUsedAttributes(const Lighting& lighting, bool textured) {
    AttributeSet used = toAttributeBit(Attribute::Position);
    if (textured) used |= toAttributeBit(Attribute::TexCoord) | toAttributeBit(Attribute::Normal);
    if (!lighting.enabled || lighting.tracked != 0) used |= toAttributeBit(Attribute::Color);
    if (lighting.enabled)
        used |= toAttributeBit(Attribute::Normal) | AttributeSet(-toAttributeBit(Attribute::FirstMaterial));
    return used;
}

struct Lights {
    Lights(const Lighting& lighting, bool indexedColor);

    std::span<const ActiveLight> activeLights() const { return {lights.data(), activeCount}; }
    bool isTwoSided() const { return model.enabled && model.twoSided; }
    bool hasSeparateSpecular() const { return model.enabled && model.separateSpecular && !indexed; }

    // Returns the attribute that supplies `parameter`: the vertex colour if colour material tracks the parameter and
    // `varying` includes the colour, and otherwise the material attribute.
    Attribute getMaterialSource(Side side, MaterialParameter parameter, AttributeSet varying) const {
        const Attribute materialSource = toMaterialAttribute(side, parameter);
        const bool tracksColor =
            (model.tracked & toAttributeBit(materialSource)) != 0 && (varying & toAttributeBit(Attribute::Color)) != 0;
        return tracksColor && !indexed ? Attribute::Color : materialSource;
    }

    Lighting model;
    bool indexed;
    bool needsPosition;
    std::size_t activeCount = 0;
    std::array<ActiveLight, maxLights> lights;
};

}  // namespace burnish::gl

// The colours of each side in RGBA mode, as three additive terms that a ramp can represent.
#pragma once

#include "models/scene/scene.h"

#include <vector>

namespace burnish {

struct Tones {
    glm::vec3 shadow{0};     // The colour without direct light.
    glm::vec3 diffuse{0};    // The term added by the brightest diffuse light.
    glm::vec3 highlight{0};  // The term added by a full specular highlight.

    bool operator==(const Tones&) const = default;
};

// One light's contribution at the centre of the model, in eye coordinates.
struct LightContribution {
    glm::vec3 direction;
    float diffuse;  // `diffuse` and `specular` are intensities.
    float specular;
};

struct SceneTones {
    float maxDiffuseSum = 1;   // The maximum diffuse sum of index lighting, at least 1.
    std::vector<Tones> sides;  // The front, then the back, of each material.
    std::vector<LightContribution> lights;

    // Returns the diffuse index's position, as a fraction from a ramp's shadow to its brightest diffuse colour.
    float computeDiffuseFraction(float shininess) const;
};

// The intensity of `color` in colour-index lighting: 0.30 R + 0.59 G + 0.11 B.
float computeIntensity(const glm::vec3& color);

// Colour-index mode has no textures or vertex colours, so their average colour is used.
SceneTones computeSceneTones(const Scene& scene);

}  // namespace burnish

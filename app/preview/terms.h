// Groups a probe's values into the lighting terms of a pixel.
#pragma once

#include "preview/renderer.h"

namespace burnish {

enum class TermKind { Emission, SceneAmbient, Ambient, Diffuse, Specular, Unlit };

struct Term {
    TermKind kind;
    std::optional<int> light;
    glm::vec3 color{0};  // In colour-index mode, x is the light's contribution to the diffuse or specular sum.
};

// Under per-vertex lighting, each term is interpolated with the colour's weights. The terms are not clamped.
std::vector<Term> collectLightingTerms(const Scene& scene, const Hit& hit);

}  // namespace burnish

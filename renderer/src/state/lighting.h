// Lighting state (section 2.13 of the specification).
#pragma once

#include "state/attributes.h"

#include <glm/vec3.hpp>

namespace burnish::gl {

inline constexpr std::size_t maxLights = 8;

// Position and direction are in eye coordinates.
struct Light {
    bool enabled = false;
    glm::vec4 ambient{0, 0, 0, 1};
    glm::vec4 diffuse{0, 0, 0, 1};
    glm::vec4 specular{0, 0, 0, 1};
    glm::vec4 position{0, 0, 1, 0};
    glm::vec3 spotDirection{0, 0, -1};
    float spotExponent = 0;
    float spotCutoff = 180;
    float constantAttenuation = 1;
    float linearAttenuation = 0;
    float quadraticAttenuation = 0;
};

struct Lighting {
    bool enabled = false;
    bool localViewer = false;
    bool twoSided = false;
    bool separateSpecular = false;
    bool normalize = false;
    // The material parameters that track the current colour; zero while GL_COLOR_MATERIAL is disabled.
    AttributeSet tracked = 0;
    glm::vec4 sceneAmbient{.2F, .2F, .2F, 1};
    std::array<Light, maxLights> lights{Light{.diffuse{1, 1, 1, 1}, .specular{1, 1, 1, 1}}};
};

}  // namespace burnish::gl

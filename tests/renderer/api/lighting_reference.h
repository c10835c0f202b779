// Reference implementation of section 2.13.1 of the specification, in double precision and eye coordinates.
#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>

namespace burnish::test {

struct ReferenceLight {
    bool enabled = false;
    glm::vec4 ambient{};
    glm::vec4 diffuse{};
    glm::vec4 specular{};
    glm::vec4 position{};
    glm::vec3 spotDirection{};
    float spotExponent = 0;
    float spotCutoff = 180;
    glm::vec3 attenuation{1, 0, 0};
};

struct ReferenceMaterial {
    glm::vec4 ambient{};
    glm::vec4 diffuse{};
    glm::vec4 specular{};
    glm::vec4 emission{};
    float shininess = 0;
    glm::vec3 indexes{};
};

struct ReferenceLighting {
    std::array<ReferenceLight, 8> lights;
    glm::vec4 sceneAmbient{};
    bool localViewer = false;
};

struct ReferenceTerms {
    glm::dvec3 ambient{};
    glm::dvec3 diffuse{};
    glm::dvec3 specular{};
};

struct ReferenceResult {
    std::array<ReferenceTerms, 8> terms;
    glm::dvec4 color{};  // Clamped to [0, 1].
    double index = 0;
    bool nearDiscontinuity = false;  // The equation is discontinuous nearby, so rounding could change the result.
};

ReferenceResult computeReferenceLighting(const ReferenceLighting& lighting, const ReferenceMaterial& material,
                                         const glm::dvec3& position, const glm::dvec3& normal);

}  // namespace burnish::test

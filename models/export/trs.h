// Decomposes transforms for the formats that store a translation, a rotation and a scale (TRS).
#pragma once

#include <glm/gtc/quaternion.hpp>

#include <optional>

namespace burnish {

struct Trs {
    glm::dvec3 translation;
    glm::dquat rotation;
    glm::dvec3 scale;
};

// `transform` must have no shear.
Trs decomposeTransform(const glm::dmat4& transform);

// If `transform` has shear, factors it as M * R, where M has no shear and R is a rotation. Sets `transform` to M and
// returns R.
std::optional<glm::dmat4> factorOutShear(glm::dmat4& transform);

}  // namespace burnish

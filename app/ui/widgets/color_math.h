// Colour conversions. QColor limits HSV to 0..1, but GL colour components may exceed 1.
#pragma once

#include <QColor>
#include <glm/vec3.hpp>

namespace burnish {

// Converts `rgb` to a QColor, clamping each component to 0..1.
QColor toDisplayColor(const glm::vec3& rgb);
glm::vec3 toRgbVector(const QColor& color);

// Hue and saturation are in 0..1, and the value may exceed 1. Undefined components (the hue of a grey, the hue and
// saturation of black) are taken from `previous`.
glm::vec3 toHsv(const glm::vec3& rgb, const glm::vec3& previous = {});
glm::vec3 fromHsv(const glm::vec3& hsv);

}  // namespace burnish

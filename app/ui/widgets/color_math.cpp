#include "ui/widgets/color_math.h"

#include <glm/common.hpp>

#include <algorithm>

namespace burnish {

QColor toDisplayColor(const glm::vec3& rgb) {
    const glm::vec3 clamped = glm::clamp(rgb, 0.0F, 1.0F);
    return QColor::fromRgbF(clamped.r, clamped.g, clamped.b);
}

glm::vec3 toRgbVector(const QColor& color) { return {color.redF(), color.greenF(), color.blueF()}; }

glm::vec3 toHsv(const glm::vec3& rgb, const glm::vec3& previous) {
    const float value = std::max({rgb.r, rgb.g, rgb.b});
    if (value <= 0) return {previous.x, previous.y, 0};
    const QColor color = toDisplayColor(rgb / value);
    return {color.hsvHueF() < 0 ? previous.x : color.hsvHueF(), color.hsvSaturationF(), value};
}

glm::vec3 fromHsv(const glm::vec3& hsv) { return toRgbVector(QColor::fromHsvF(hsv.x, hsv.y, 1)) * hsv.z; }

}  // namespace burnish

// Drawing helpers shared by several test suites.
#pragma once

#include "offscreen/offscreen_context.h"

#include <array>

namespace burnish::test {

using Floats = std::vector<float>;

inline constexpr Rgba transparentBlack{0, 0, 0, 0};
inline constexpr Rgba pureRed{255, 0, 0};
inline constexpr Rgba pureGreen{0, 255, 0};
inline constexpr Rgba pureBlue{0, 0, 255};
inline constexpr Rgba pureWhite{255, 255, 255};

// With identity matrices, both quads cover the viewport.
inline void drawFrontFacingQuad() { glRectf(-1, -1, 1, 1); }
inline void drawBackFacingQuad() { glRectf(1, -1, -1, 1); }

inline void setMaterial(GLenum face, GLenum name, const std::array<float, 4>& value) {
    glMaterialfv(face, name, value.data());
}

inline void setLight(GLenum light, GLenum name, const std::array<float, 4>& value) {
    glLightfv(light, name, value.data());
}

inline Floats getMaterial(GLenum face, GLenum name, int count = 4) {
    Floats values(count);
    glGetMaterialfv(face, name, values.data());
    return values;
}

}  // namespace burnish::test

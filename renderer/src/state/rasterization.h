// State that determines a primitive's pixel coverage: sections 2.10, 2.11, 3.3 to 3.5 and 4.1.2 of the specification.
#pragma once

#include "base/rect.h"

#include <burnish/gl.h>
#include <glm/vec4.hpp>

#include <array>
#include <cstdint>

namespace burnish::gl {

inline constexpr std::size_t maxClipPlanes = 6;
inline constexpr int maxViewportSize = 16384;
inline constexpr int subpixelBits = 8;
inline constexpr float maxPointSize = 255;
inline constexpr float maxLineWidth = 255;

enum class Faces : GLenum { Front = GL_FRONT, Back = GL_BACK, FrontAndBack = GL_FRONT_AND_BACK };
enum class Winding : GLenum { Clockwise = GL_CW, CounterClockwise = GL_CCW };
enum class PolygonMode : GLenum { Point = GL_POINT, Line = GL_LINE, Fill = GL_FILL };

struct Viewport {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    double nearDepth = 0;
    double farDepth = 1;
};

struct ClipPlane {
    bool enabled = false;
    glm::dvec4 equation{0};  // In eye coordinates.
};

struct Scissor {
    bool enabled = false;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

struct PointState {
    bool smooth = false;
    float size = 1;
};

struct LineState {
    bool smooth = false;
    bool stippled = false;
    float width = 1;
    int stippleRepeat = 1;
    std::uint16_t stipplePattern = 0xFFFF;
};

struct PolygonState {
    bool smooth = false;
    bool stippled = false;
    bool culling = false;
    Faces cullFace = Faces::Back;
    Winding frontFace = Winding::CounterClockwise;
    std::array<PolygonMode, 2> mode{PolygonMode::Fill, PolygonMode::Fill};  // Indexed by Side.
    bool offsetPoint = false;
    bool offsetLine = false;
    bool offsetFill = false;
    float offsetFactor = 0;
    float offsetUnits = 0;
};

// Bit x of row y is set if the pixels at (x, y), modulo 32, are drawn.
using PolygonStipple = std::array<std::uint32_t, 32>;

struct Rasterization {
    Viewport viewport;
    Scissor scissor;
    std::array<ClipPlane, maxClipPlanes> clipPlanes;
    PointState point;
    LineState line;
    PolygonState polygon;
    PolygonStipple stipple = [] {
        PolygonStipple solid;
        solid.fill(~0U);
        return solid;
    }();
};

}  // namespace burnish::gl

// Derived rasterization state: the viewport transform, the scissor rectangle, culling and the guard band.
#pragma once

#include "geometry/clipper.h"

namespace burnish::gl {

inline constexpr int subpixelScale = 1 << subpixelBits;

inline constexpr int guardBandHalfSize = maxViewportSize / 2 * subpixelScale;

struct RasterState {
    // Drawing is restricted to `bounds`, which must lie within `frame`.
    RasterState(const Rasterization& rasterization, const Rect& frame, const Rect& bounds);

    // Filled polygons are scissored to the viewport during rasterization, but wide points and lines may extend past it.
    const Rect& getScissorRect(PrimitiveType type) const {
        return type == PrimitiveType::Triangle ? polygonScissorRect : scissorRect;
    }

    bool hasOnlyFilledTriangles(PrimitiveType meshType) const {
        return meshType == PrimitiveType::Triangle && fillsPolygons;
    }
    const ClipBounds& getClipBounds(PrimitiveType meshType) const {
        return hasOnlyFilledTriangles(meshType) ? guardBand : viewVolume;
    }

    bool isSmooth(PrimitiveType type) const;

    // Returns the point size or the line width, in pixels.
    float getRasterWidth(PrimitiveType type) const;

    Rasterization state;
    Rect scissorRect;
    Rect polygonScissorRect;
    bool fillsPolygons;
    std::array<bool, 2> culled;  // Indexed by Side.
    std::array<PrimitiveType, 2> polygonType;

    // Viewport transform, from normalised device coordinates to packed depth and to subpixels relative to `center`.
    glm::vec3 scale;
    glm::vec3 offset;
    glm::ivec2 center;  // Frame centre, in subpixels. Pixel centres have integer pixel coordinates.

    // Filled polygons need no clipping within the guard band, whose size is limited by the 32-bit edge functions.
    ClipBounds guardBand;
    ClipBounds viewVolume;
    ClipBounds cullBounds;  // Primitives outside these bounds cannot touch scissorRect.
};

constexpr bool isCulled(const PolygonState& polygon, Side side) {
    return polygon.culling && polygon.cullFace != (side == Side::Front ? Faces::Back : Faces::Front);
}

constexpr PrimitiveType toPrimitiveType(PolygonMode mode) {
    if (mode == PolygonMode::Fill) return PrimitiveType::Triangle;
    return mode == PolygonMode::Line ? PrimitiveType::Line : PrimitiveType::Point;
}

}  // namespace burnish::gl

// Plane equations that interpolate per-vertex values in screen space: equations 3.2 and 3.4 of the specification.
#if defined(BURNISH_GRADIENTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_GRADIENTS_INL_H
#undef BURNISH_GRADIENTS_INL_H
#else
#define BURNISH_GRADIENTS_INL_H
#endif

#include "geometry/packet-inl.h"
#include "raster/sub_block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

struct BarycentricGradients {
    Vec<2> origin;  // Vertex 0, in pixels relative to the tile.
    Vec<2> weight1Gradient;
    Vec<2> weight2Gradient;
};

HWY_INLINE Vec<2> toTilePosition(const WindowPoint& point, const Rect& tile) {
    const Floats pixelsPerSubpixel = splat(1.F / subpixelScale);
    return {toFloats(point.x - splat(tile.left * subpixelScale)) * pixelsPerSubpixel,
            toFloats(point.y - splat(tile.bottom * subpixelScale)) * pixelsPerSubpixel};
}

HWY_INLINE BarycentricGradients computeGradients(PrimitiveType type, const PerVertex<WindowPoint>& positions,
                                                 const Rect& tile) {
    const Floats zero = splat(0.F);
    const Vec<2> origin = toTilePosition(positions[0], tile);
    if (type == PrimitiveType::Point) return {origin, {zero, zero}, {zero, zero}};

    const auto computeScale = [&](Floats divisor) {
        return IfThenZeroElse(divisor == zero, splat(float{subpixelScale}) / divisor);
    };
    const Vec<2> edge01{toFloats(positions[1].x - positions[0].x), toFloats(positions[1].y - positions[0].y)};
    if (type == PrimitiveType::Line) return {origin, multiply(edge01, computeScale(dot(edge01, edge01))), {zero, zero}};

    const Floats scale = computeScale(computeDoubledArea(positions));
    return {origin,
            {toFloats(positions[2].y - positions[0].y) * scale, toFloats(positions[0].x - positions[2].x) * scale},
            {Neg(edge01[1]) * scale, edge01[0] * scale}};
}

HWY_INLINE Plane makePlane(const Vec<2>& point, Floats value, Floats ddx, Floats ddy) {
    return {NegMulAdd(ddx, point[0], NegMulAdd(ddy, point[1], value)), ddx, ddy};
}

HWY_INLINE Plane setUpPlane(const BarycentricGradients& gradients, Floats value0, Floats value1, Floats value2) {
    const Vec<2> slope =
        addScaled(multiply(gradients.weight1Gradient, value1 - value0), gradients.weight2Gradient, value2 - value0);
    return makePlane(gradients.origin, value0, slope[0], slope[1]);
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Pixel bounding boxes of points, lines and triangles: sections 3.3 to 3.5 of the specification.
#if defined(BURNISH_EXTENT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_EXTENT_INL_H
#undef BURNISH_EXTENT_INL_H
#else
#define BURNISH_EXTENT_INL_H
#endif

#include "geometry/packet-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

// The half-open pixel range [begin, end).
struct Interval {
    Ints begin;
    Ints end;
};

struct Extent {
    Interval x;
    Interval y;
};

// Returns the first pixel whose centre is at or after `position`, which is in subpixels.
HWY_INLINE Ints ceilToPixel(Ints position) { return hn::ShiftRight<subpixelBits>(position + splat(subpixelScale - 1)); }

HWY_INLINE Interval computePixelInterval(Ints low, Ints high, int margin) {
    return {ceilToPixel(low - splat(margin)), ceilToPixel(high + splat(margin))};
}

HWY_INLINE Mask isXMajor(const PerVertex<WindowPoint>& positions) {
    return Not(Abs(positions[1].x - positions[0].x) < Abs(positions[1].y - positions[0].y));
}

// The diamond-exit rule (section 3.4.1): returns the line's pixels along its major axis, including the pixel whose
// diamond contains the start point and excluding the one whose diamond contains the end point.
HWY_INLINE Interval applyDiamondExitRule(const PerVertex<WindowPoint>& positions, Mask xMajor) {
    const Mask increasing = select(xMajor, positions[1].x - positions[0].x, positions[1].y - positions[0].y) > splat(0);
    const auto computeBoundary = [&](const WindowPoint& end) {
        const auto roundToPixel = [](Ints position) {
            return hn::ShiftRight<subpixelBits>(position + splat(subpixelScale / 2));
        };
        const auto computeCenterDistance = [&](Ints position) {
            return Abs(position - hn::ShiftLeft<subpixelBits>(roundToPixel(position)));
        };
        const Mask inDiamond = computeCenterDistance(end.x) + computeCenterDistance(end.y) < splat(subpixelScale / 2);
        const Ints major = select(xMajor, end.x, end.y);
        return select(inDiamond, roundToPixel(major) + select(increasing, splat(0), splat(1)), ceilToPixel(major));
    };
    const Ints start = computeBoundary(positions[0]);
    const Ints finish = computeBoundary(positions[1]);
    return {select(increasing, start, finish), select(increasing, finish, start)};
}

HWY_INLINE Extent computeLineExtent(const RasterState& raster, const PerVertex<WindowPoint>& positions) {
    // The last pixel centre can lie half a pixel past the end point, which adds up to half a pixel on the minor axis.
    const int margin = int(raster.getRasterWidth(PrimitiveType::Line) * subpixelScale / 2) +
                       (raster.state.line.smooth ? subpixelScale : subpixelScale / 2);
    const Extent padded{
        computePixelInterval(Min(positions[0].x, positions[1].x), Max(positions[0].x, positions[1].x), margin),
        computePixelInterval(Min(positions[0].y, positions[1].y), Max(positions[0].y, positions[1].y), margin)};
    if (raster.state.line.smooth) return padded;
    const Mask xMajor = isXMajor(positions);
    const Interval major = applyDiamondExitRule(positions, xMajor);
    return {{select(xMajor, major.begin, padded.x.begin), select(xMajor, major.end, padded.x.end)},
            {select(xMajor, padded.y.begin, major.begin), select(xMajor, padded.y.end, major.end)}};
}

HWY_INLINE Extent computePointExtent(const RasterState& raster, const WindowPoint& position) {
    const int margin = int(raster.getRasterWidth(PrimitiveType::Point) * subpixelScale / 2) +
                       (raster.state.point.smooth ? subpixelScale / 2 : 0);
    // A point exactly on a pixel boundary belongs to the pixel with the higher coordinate.
    const Ints x = position.x + splat(1);
    const Ints y = position.y + splat(1);
    return {computePixelInterval(x, x, margin), computePixelInterval(y, y, margin)};
}

HWY_INLINE Extent computeTriangleExtent(const RasterState& raster, const PerVertex<WindowPoint>& positions) {
    const int margin = raster.state.polygon.smooth ? subpixelScale / 2 : 0;
    return {computePixelInterval(Min(Min(positions[0].x, positions[1].x), positions[2].x),
                                 Max(Max(positions[0].x, positions[1].x), positions[2].x), margin),
            computePixelInterval(Min(Min(positions[0].y, positions[1].y), positions[2].y),
                                 Max(Max(positions[0].y, positions[1].y), positions[2].y), margin)};
}

HWY_INLINE Extent computeExtent(const RasterState& raster, PrimitiveType type,
                                const PerVertex<WindowPoint>& positions) {
    if (type == PrimitiveType::Triangle) return computeTriangleExtent(raster, positions);
    return type == PrimitiveType::Line ? computeLineExtent(raster, positions)
                                       : computePointExtent(raster, positions[0]);
}

HWY_INLINE Extent clampExtent(const Extent& extent, const Rect& area) {
    return {{Max(extent.x.begin, splat(area.left)), Min(extent.x.end, splat(area.right))},
            {Max(extent.y.begin, splat(area.bottom)), Min(extent.y.end, splat(area.top))}};
}

HWY_INLINE Mask hasPixels(const Extent& extent) {
    return And(extent.x.begin < extent.x.end, extent.y.begin < extent.y.end);
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

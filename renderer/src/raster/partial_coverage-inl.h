// Stipples and antialiasing: sections 3.2 to 3.5 and 3.11 of the specification.
#if defined(BURNISH_PARTIAL_COVERAGE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_PARTIAL_COVERAGE_INL_H
#undef BURNISH_PARTIAL_COVERAGE_INL_H
#else
#define BURNISH_PARTIAL_COVERAGE_INL_H
#endif

#include "raster/shading-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

HWY_INLINE Mask isBitSet(Ints bits, Ints position) { return TestBit(bits, splat(1) << position); }

HWY_INLINE Mask testPolygonStipple(const PolygonStipple& stipple, const SubBlock& subBlock, const Rect& tile) {
    const Ints rows = GatherIndex(intTag, reinterpret_cast<const std::int32_t*>(stipple.data()),
                                  And(subBlock.y + splat(tile.bottom), splat(31)));
    return isBitSet(rows, And(subBlock.x + splat(tile.left), splat(31)));
}

HWY_INLINE Mask testLineStipple(const LineState& line, Floats counter) {
    const Ints bitIndex = roundToInt(Floor(clampNonNegative(counter) / splat(float(line.stippleRepeat))));
    return isBitSet(splat(int{line.stipplePattern}), And(bitIndex, splat(15)));
}

// Returns the fraction of each pixel that an antialiased primitive covers. `screen` is its screen-space varying group.
HWY_INLINE Floats computeCoverageFraction(const RasterState& raster, PrimitiveType type, const Vec4& screen) {
    const auto computeEdgeCoverage = [](Floats distance) { return saturate(distance + splat(.5F)); };
    const auto computeSlabCoverage = [&](Floats first, Floats second) {
        return clampNonNegative(computeEdgeCoverage(first) + computeEdgeCoverage(second) - splat(1.F));
    };
    if (type == PrimitiveType::Triangle)
        return computeEdgeCoverage(screen[0]) * computeEdgeCoverage(screen[1]) * computeEdgeCoverage(screen[2]);

    const Floats halfWidth = splat(raster.getRasterWidth(type) / 2);
    if (type == PrimitiveType::Line)
        return computeSlabCoverage(halfWidth - screen[0], halfWidth + screen[0]) *
               computeSlabCoverage(screen[1], screen[2] - screen[1]);
    const Floats distance = Sqrt(MulAdd(screen[0], screen[0], screen[1] * screen[1]));
    return computeSlabCoverage(halfWidth - distance, halfWidth + distance);
}

struct PartialCoverage {
    Mask mask;
    Floats fraction;
};

HWY_INLINE PartialCoverage computePartialCoverage(const DrawCommand& draw, PrimitiveType type, const float* planes,
                                                  const SubBlock& subBlock, const Rect& tile) {
    const RasterState& raster = *draw.geometry.raster;
    PartialCoverage coverage{maskAllLanes(), splat(1.F)};
    if (type == PrimitiveType::Triangle && raster.state.polygon.stippled)
        coverage.mask = testPolygonStipple(raster.state.stipple, subBlock, tile);
    if (draw.shader.layout.screen == 0) return coverage;

    const Vec4 screen = BroadcastInterpolator(planes, subBlock).interpolateGroup(draw.shader.layout.screen);
    if (type == PrimitiveType::Line && raster.state.line.stippled)
        coverage.mask = testLineStipple(raster.state.line, screen[3]);
    if (raster.isSmooth(type)) coverage.fraction = computeCoverageFraction(raster, type, screen);
    coverage.mask = And(coverage.mask, toMask(coverage.fraction > splat(0.F)));
    return coverage;
}

// Multiplies alpha by the coverage `fraction`. In colour-index mode, stores it in the four low bits of the index.
HWY_INLINE void applyCoverageFraction(Vec4& color, Floats fraction, bool indexed) {
    if (indexed) {
        color[0] =
            MulAdd(Floor((color[0] + splat(1e-3F)) * splat(1.F / 16)), splat(16.F), Round(fraction * splat(15.F)));
    } else {
        color[3] *= fraction;
    }
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

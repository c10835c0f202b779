// Plane equations of the varyings. For each group of VaryingLayout, a primitive has three rows of four floats: the
// values at the tile's origin, their x derivatives and their y derivatives. All but the screen-space group are divided
// by w.
#if defined(BURNISH_VARYINGS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_VARYINGS_INL_H
#undef BURNISH_VARYINGS_INL_H
#else
#define BURNISH_VARYINGS_INL_H
#endif

#include "raster/commands.h"
#include "raster/gradients-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

// Lights the vertices and writes the plane equations of all laneCount lanes to `planes`.
void setUpVaryings(const DrawCommand& draw, const ClippedPrimitives& clippedPrimitives,
                   const ProjectedPacket& projected, const Rect& tile, float* planes);

// Interpolates the varyings of a sub-block that is covered by a single primitive.
class BroadcastInterpolator {
public:
    HWY_INLINE BroadcastInterpolator(const float* planes, const SubBlock& subBlock)
        : planes_(planes), x_(subBlock.position[0]), y_(subBlock.position[1]) {}

    HWY_INLINE std::array<Plane, 4> loadPlanes(std::size_t group) const {
        const float* rows = planes_ + group * VaryingLayout::floatsPerGroup;
        const auto getPlane = [&](int i) { return Plane{splat(rows[i]), splat(rows[4 + i]), splat(rows[8 + i])}; };
        return {getPlane(0), getPlane(1), getPlane(2), getPlane(3)};
    }

    HWY_INLINE Floats interpolatePlane(const Plane& plane) const { return evaluatePlane(plane, x_, y_); }

    HWY_INLINE Vec4 interpolateGroup(std::size_t group) const {
        const std::array<Plane, 4> groupPlanes = loadPlanes(group);
        return generateVec<4>([&](int i) { return interpolatePlane(groupPlanes[i]); });
    }

private:
    const float* planes_;
    Floats x_;
    Floats y_;
};

// Interpolates the varyings of a sub-block in which each pixel may belong to a different primitive.
class GatherInterpolator {
public:
    HWY_INLINE GatherInterpolator(const float* planes, const RowOffsets& planeOffsets, const SubBlock& subBlock)
        : planes_(planes), planeOffsets_(planeOffsets), x_(subBlock.position[0]), y_(subBlock.position[1]) {}

    HWY_INLINE std::array<Plane, 4> loadPlanes(std::size_t group) const {
        const auto rows = gatherRows<3>(planes_ + group * VaryingLayout::floatsPerGroup, planeOffsets_);
        const auto getPlane = [&](int i) { return Plane{rows[0][i], rows[1][i], rows[2][i]}; };
        return {getPlane(0), getPlane(1), getPlane(2), getPlane(3)};
    }

    HWY_INLINE Floats interpolatePlane(const Plane& plane) const { return evaluatePlane(plane, x_, y_); }

    // Evaluates the rows as loaded, one pixel column at a time, so that only the result needs transposing.
    HWY_INLINE Vec4 interpolateGroup(std::size_t group) const {
        static_assert(subBlockWidth == 4);
        const auto evaluateColumn = [&](int column, Floats x) {
            const Vec3 rows = loadRows<3>(planes_ + group * VaryingLayout::floatsPerGroup, planeOffsets_, column);
            return evaluatePlane({rows[0], rows[1], rows[2]}, x, y_);
        };
        return transposeRows({evaluateColumn(0, hn::Broadcast<0>(x_)), evaluateColumn(1, hn::Broadcast<1>(x_)),
                              evaluateColumn(2, hn::Broadcast<2>(x_)), evaluateColumn(3, hn::Broadcast<3>(x_))});
    }

private:
    const float* planes_;
    const RowOffsets& planeOffsets_;
    Floats x_;
    Floats y_;
};

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

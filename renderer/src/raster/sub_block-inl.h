// A sub-block is the part of a 4x4 block that fits in one SIMD vector: 4 pixels wide and laneCount / 4 high, contiguous
// in tile memory.
#if defined(BURNISH_SUB_BLOCK_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_SUB_BLOCK_INL_H
#undef BURNISH_SUB_BLOCK_INL_H
#else
#define BURNISH_SUB_BLOCK_INL_H
#endif

#include "frame/tile_grid.h"
#include "simd/math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

inline constexpr int subBlockWidth = blockSize;
inline constexpr int subBlockHeight = laneCount / subBlockWidth;
inline constexpr int subBlocksPerBlock = blockSize / subBlockHeight;

template <class T>
using PerSubBlock = std::array<T, fragmentBatchSize / laneCount>;

// The storage offset and the pixel coordinates of a sub-block, relative to the tile.
struct SubBlock {
    std::size_t offset;
    Ints x;
    Ints y;
    Vec<2> position;  // x and y as floats.
};

// Lookup table of the per-column or per-row terms of a SubBlock, which are faster to load than to compute.
template <int Count>
struct SubBlockAxis {
    constexpr SubBlockAxis(int stepX, int stepY) {
        for (int i = 0; i < Count; ++i) {
            offsets[i] = computeTileOffset(i * stepX, i * stepY);
            for (int lane = 0; lane < laneCount; ++lane) {
                intCoords[i][lane] = stepX != 0 ? i * stepX + lane % subBlockWidth : i * stepY + lane / subBlockWidth;
                floatCoords[i][lane] = float(intCoords[i][lane]);
            }
        }
    }

    std::array<PerLane<std::int32_t>, Count> intCoords{};
    std::array<PerLane<float>, Count> floatCoords{};
    std::array<std::size_t, Count> offsets{};
};

struct SubBlockAxes {
    SubBlockAxis<tileWidth / subBlockWidth> columns{subBlockWidth, 0};
    SubBlockAxis<tileHeight / subBlockHeight> rows{0, subBlockHeight};
};
inline constexpr SubBlockAxes subBlockAxes;

// Refers to a sub-block of one primitive: bits 0-7 are its column, bits 8-15 its row, and the rest the primitive's
// lane.
using BlockRef = std::uint32_t;

HWY_INLINE BlockRef makeBlockRef(int lane, int row, int column) { return BlockRef(lane) << 16 | row << 8 | column; }
HWY_INLINE Ints makeBlockRef(Ints lane, Ints row, Ints column) {
    return Or3(hn::ShiftLeft<16>(lane), hn::ShiftLeft<8>(row), column);
}

HWY_INLINE std::size_t decodeLane(BlockRef blockRef) { return blockRef >> 16; }

// Returns the sub-block `rowOffset` rows above `blockRef`, which must be in the same block.
HWY_INLINE SubBlock decodeSubBlock(BlockRef blockRef, std::size_t rowOffset = 0) {
    const auto& [columns, rows] = subBlockAxes;
    const std::size_t column = blockRef & 255;
    const std::size_t row = blockRef >> 8 & 255;
    return {columns.offsets[column] + rows.offsets[row] + rowOffset * laneCount,
            load(columns.intCoords[column].data()),
            load(rows.intCoords[row + rowOffset].data()),
            {load(columns.floatCoords[column].data()), load(rows.floatCoords[row + rowOffset].data())}};
}

// Calls visit(blockRef) for each sub-block that overlaps `area`. The lane field is zero.
template <class Visit>
HWY_INLINE void forEachSubBlock(const Rect area, const Visit& visit) {
    for (int row = area.bottom / subBlockHeight; row * subBlockHeight < area.top; ++row) {
        for (int column = area.left / subBlockWidth; column * subBlockWidth < area.right; ++column)
            visit(makeBlockRef(0, row, column));
    }
}

// Returns a negative value in the lanes whose pixel is outside the inclusive rectangle.
HWY_INLINE Ints computeBoxSigns(const SubBlock& subBlock, int left, int bottom, int lastX, int lastY) {
    return Or(Or(subBlock.x - splat(left), splat(lastX) - subBlock.x),
              Or(subBlock.y - splat(bottom), splat(lastY) - subBlock.y));
}

// A plane equation: a value that is linear in the tile's x and y.
struct Plane {
    Floats originValue;
    Floats ddx;
    Floats ddy;
};

HWY_INLINE Floats evaluatePlane(const Plane& plane, Floats x, Floats y) {
    return MulAdd(plane.ddx, x, MulAdd(plane.ddy, y, plane.originValue));
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

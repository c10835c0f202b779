// Primitive set-up (edge functions, depth plane and block list) for a packet in one tile, and the coverage masks
// evaluated from it.
#if defined(BURNISH_SETUP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_SETUP_INL_H
#undef BURNISH_SETUP_INL_H
#else
#define BURNISH_SETUP_INL_H
#endif

#include "frame/packed.h"
#include "raster/gradients-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

inline constexpr int blockRefsPerStore = 8;

struct PacketSetup {
    // A pixel is inside if ddx * x + ddy * y + originValue >= 0.
    struct Edge {
        PerLane<std::int32_t> ddx;
        PerLane<std::int32_t> ddy;
        PerLane<std::int32_t> originValue;
    };

    std::span<const BlockRef> coveredBlocks() const { return {blockRefs.data(), blockCount}; }

    std::array<Edge, 3> edges;
    std::array<PerLane<float>, 3> depth;  // The three coefficients of a Plane.
    // Each primitive's inclusive pixel bounding box: left, bottom, right, top.
    std::array<PerLane<std::int32_t>, 4> box;
    bool needsBoxTest;  // Whether pixels must also be tested against `box`: points, lines, scissored triangles.
    Rect bounds;        // Bounding box of the whole packet.

    // The lowest sub-block of each block that a primitive may cover, in draw order. A single flat list avoids
    // unpredictable branches in the loops over small triangles.
    std::size_t blockCount;
    std::array<BlockRef, pixelsPerTile / (blockSize * blockSize) * laneCount + blockRefsPerStore> blockRefs;
};

// Computes `setup` for the primitives of `projected`. `tile` is in window coordinates.
void setUpPacket(const GeometryState& geometry, const ProjectedPacket& projected, const Rect& tile, PacketSetup& setup);

HWY_INLINE Plane getDepthPlane(const PacketSetup& setup, std::size_t lane) {
    return {splat(setup.depth[0][lane]), splat(setup.depth[1][lane]), splat(setup.depth[2][lane])};
}

HWY_INLINE Floats evaluateDepth(const Plane& plane, const SubBlock& subBlock) {
    return Round(clamp(evaluatePlane(plane, subBlock.position[0], subBlock.position[1]), 0, maxDepth));
}

// Calls visit(blockRef, subBlock, depth, coverageMask) for each sub-block of `block`. The terms that depend only on x
// are computed once.
template <class Visit>
HWY_INLINE void rasterizeBlock(const PacketSetup& setup, bool needsBoxTest, BlockRef block, const Visit& visit) {
    const std::size_t lane = decodeLane(block);
    const Plane depth = getDepthPlane(setup, lane);
    PerVertex<Ints> rowZeroValues;
    PerVertex<Ints> ddy;
    for (std::size_t i = 0; i < 3; ++i) {
        const PacketSetup::Edge& edge = setup.edges[i];
        rowZeroValues[i] = splat(edge.ddx[lane]) * decodeSubBlock(block).x + splat(edge.originValue[lane]);
        ddy[i] = splat(edge.ddy[lane]);
    }
#pragma GCC unroll 4
    for (int subBlockIndex = 0; subBlockIndex < subBlocksPerBlock; ++subBlockIndex) {
        const SubBlock subBlock = decodeSubBlock(block, subBlockIndex);
        const auto evaluateEdge = [&](std::size_t i) { return ddy[i] * subBlock.y + rowZeroValues[i]; };
        Ints signs = Or3(evaluateEdge(0), evaluateEdge(1), evaluateEdge(2));
        const auto& box = setup.box;
        if (needsBoxTest)
            signs = Or(signs, computeBoxSigns(subBlock, box[0][lane], box[1][lane], box[2][lane], box[3][lane]));
        visit(block + makeBlockRef(0, subBlockIndex, 0), subBlock, evaluateDepth(depth, subBlock),
              isNonNegative(signs));
    }
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

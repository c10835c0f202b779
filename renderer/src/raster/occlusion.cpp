// Hierarchical Z culling of back faces. The back faces of a closed surface lie behind its front faces, so they are
// tested last, and those that the HiZ buffer shows to be occluded are culled before set-up.
#include "raster/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/occlusion.cpp"
#include <hwy/foreach_target.h>

#include "frame/packed.h"
#include "geometry/extent-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

HWY_INLINE void enqueueMasked(PrimitiveQueue& queue, Ints refs, Ints ids, Mask mask) {
    queue.refs.setEnd(compressStore(refs, mask, queue.refs.reserveTail(laneCount)));
    queue.ids.setEnd(compressStore(ids, mask, queue.ids.reserveTail(laneCount)));
}

HWY_FLATTEN void assignPrimitiveIds(std::span<const PrimitiveRef> refs, std::uint32_t firstId, PrimitiveQueue& queue,
                                    PrimitiveQueue* backFaces) {
    const Ints backFaceBit = splat(backFaces != nullptr ? primitive_ref::backFacingBit : 0);
    for (std::uint32_t i = 0; i < refs.size(); i += laneCount) {
        const Ints laneRefs = load(&refs[i]);
        const Ints ids = splat(firstId + i) + getLaneIndices();
        const Mask validMask = maskFirstLanes(int(std::min<std::size_t>(refs.size() - i, laneCount)));
        const Mask immediateMask = And(laneRefs, backFaceBit) == splat(0);
        enqueueMasked(queue, laneRefs, ids, And(immediateMask, validMask));
        if (backFaces != nullptr) enqueueMasked(*backFaces, laneRefs, ids, AndNot(immediateMask, validMask));
    }
}

HWY_FLATTEN void buildHiZBuffer(const float* depths, HiZBuffer& hiZ) {
    std::array<float, HiZBuffer::blockCount + HiZBuffer::columnCount + 1> blockMaxDepths{};
    for (int block = 0; block < HiZBuffer::blockCount; ++block, depths += blockSize * blockSize) {
        Floats farthestDepth = load(depths);
        for (int i = laneCount; i < blockSize * blockSize; i += laneCount)
            farthestDepth = Max(farthestDepth, load(depths + i));
        blockMaxDepths[block] = GetLane(MaxOfLanes(floatTag, farthestDepth));
    }
    for (int block = 0; block < HiZBuffer::blockCount; block += laneCount) {
        // The last column has no right neighbour.
        const Mask last = And(splat(block) + getLaneIndices(), splat(HiZBuffer::columnCount - 1)) ==
                          splat(HiZBuffer::columnCount - 1);
        const auto computePairMax = [&](int left) {
            return Max(load(&blockMaxDepths[left]), select(last, splat(0.F), load(&blockMaxDepths[left + 1])));
        };
        store(Max(computePairMax(block), computePairMax(block + HiZBuffer::columnCount)), &hiZ.maxDepths[block]);
    }
}

HWY_INLINE Floats queryMaxDepth(const HiZBuffer& hiZ, const Extent& extent, const Rect& tile) {
    constexpr int shift = std::countr_zero(unsigned{blockSize});
    const auto toBlockIndex = [](Ints pixel, int origin) { return hn::ShiftRight<shift>(pixel - splat(origin)); };
    const Ints left = toBlockIndex(extent.x.begin, tile.left);
    const Ints bottom = toBlockIndex(extent.y.begin, tile.bottom);
    Ints right = toBlockIndex(extent.x.end, tile.left + 1);
    Ints top = toBlockIndex(extent.y.end, tile.bottom + 1);
    // For a large bounding box, as of a sliver triangle, the HiZ lookup would cost more than rasterization, so it is
    // skipped.
    constexpr int maxBlockCount = 48;
    const Mask large = (right - left + splat(1)) * (top - bottom + splat(1)) > splat(maxBlockCount);
    right = select(large, left, right);
    top = select(large, bottom, top);
    Floats farthestDepth = select(large, splat(INFINITY), splat(0.F));
    for (Ints y = bottom; !isAllTrue(y > top); y += splat(2)) {
        const Ints row = Min(y, top) * splat(HiZBuffer::columnCount);
        for (Ints x = left; !isAllTrue(x > right); x += splat(2))
            farthestDepth = Max(farthestDepth, GatherIndex(floatTag, hiZ.maxDepths.data(), row + Min(x, right)));
    }
    return farthestDepth;
}

// Returns a lower bound of the triangle's depth, with a margin for the depth plane's rounding error, which grows with
// its slope.
HWY_INLINE Floats computeMinDepth(const PerVertex<WindowPoint>& positions) {
    const Floats minZ = Min(Min(positions[0].z, positions[1].z), positions[2].z);
    const Floats maxZ = Max(Max(positions[0].z, positions[1].z), positions[2].z);
    return Min(minZ, splat(float{maxDepth})) - MulAdd(maxZ - minZ, splat(1.F / 8), splat(16.F));
}

HWY_FLATTEN void cullOccludedTriangles(const TileContext& context, const DrawCommand& draw, const HiZBuffer& hiZ,
                                       const PrimitiveQueue& backFaces, const CommandRange& range,
                                       PrimitiveQueue& unoccluded) {
    const Rect tile = context.framebuffer.area();
    const std::uint32_t* ids = backFaces.ids.data() + range.begin;
    forEachProjectedPacket(
        draw.geometry, *context.clippedPrimitives, range.getRefs(backFaces.refs), {},
        [&](const ProjectedPacket& projected) {
            const Extent extent = clampExtent(computeTriangleExtent(*draw.geometry.raster, projected.positions), tile);
            const Mask occluded = toMask(computeMinDepth(projected.positions) > queryMaxDepth(hiZ, extent, tile));
            enqueueMasked(unoccluded, projected.packet.refs, load(ids),
                          AndNot(occluded, maskFirstLanes(projected.packet.count)));
            ids += projected.packet.count;
        });
}

}  // namespace
}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burnish::gl {

HWY_EXPORT(assignPrimitiveIds);
HWY_EXPORT(buildHiZBuffer);
HWY_EXPORT(cullOccludedTriangles);

void assignPrimitiveIds(std::span<const PrimitiveRef> refs, std::uint32_t firstId, PrimitiveQueue& queue,
                        PrimitiveQueue* backFaces) {
    HWY_DYNAMIC_DISPATCH(assignPrimitiveIds)(refs, firstId, queue, backFaces);
}

void buildHiZBuffer(const float* depths, HiZBuffer& hiZ) { HWY_DYNAMIC_DISPATCH(buildHiZBuffer)(depths, hiZ); }

void cullOccludedTriangles(const TileContext& context, const DrawCommand& draw, const HiZBuffer& hiZ,
                           const PrimitiveQueue& backFaces, const CommandRange& range, PrimitiveQueue& unoccluded) {
    HWY_DYNAMIC_DISPATCH(cullOccludedTriangles)(context, draw, hiZ, backFaces, range, unoccluded);
}

}  // namespace burnish::gl
#endif

// The depth pass of deferred rendering: finds the visible primitive at each pixel.
#include "raster/passes.h"

#include <cassert>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/visibility.cpp"
#include <hwy/foreach_target.h>

#include "raster/depth_stencil-inl.h"
#include "raster/setup-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

// FastPath is for filled triangles with IDs, whose visibility depends only on a GL_LESS or GL_LEQUAL depth test.
template <bool FastPath, TestOrder Order = TestOrder::InOrder>
HWY_NOINLINE HWY_FLATTEN void depthTestBlocks(const PacketSetup& setup, const DepthStencilTests tests,
                                              std::uint32_t* primitiveIds, const std::uint32_t* ids) {
    const bool needsBoxTest = !FastPath && setup.needsBoxTest;
    const bool hasIds = FastPath || ids != nullptr;
    for (const BlockRef block : setup.coveredBlocks()) {
        const Ints id = splat(hasIds ? ids[decodeLane(block)] : 0);
        rasterizeBlock(setup, needsBoxTest, block,
                       [&](BlockRef, const SubBlock& subBlock, Floats depth, Mask coverageMask) {
                           const Ints storedId = load(primitiveIds + subBlock.offset);
                           const Mask passed =
                               Order == TestOrder::OutOfOrder
                                   ? tests.applyTestsOutOfOrder(subBlock.offset, depth, coverageMask, id < storedId)
                                   : tests.applyTests<FastPath>(subBlock.offset, depth, coverageMask);
                           if (hasIds) store(select(passed, id, storedId), primitiveIds + subBlock.offset);
                       });
    }
}

// Calls visit(offset) for each sub-block of `area`, which must be aligned to blocks.
template <class Visit>
HWY_INLINE void forEachSubBlockOffset(const Rect area, const Visit& visit) {
    assert((area.left | area.bottom | area.right | area.top) % blockSize == 0);
    for (int y = area.bottom; y < area.top; y += blockSize) {
        const int begin = computeTileOffset(area.left, y);
        for (int offset = begin; offset < begin + area.width() * blockSize; offset += laneCount) visit(offset);
    }
}

void runDepthStencilPass(TileContext& context, const DrawCommand& draw, std::span<const PrimitiveRef> refs,
                         const std::uint32_t* ids, TestOrder order) {
    assert(order == TestOrder::InOrder || draw.shader.stage->hasSimpleDepthTest());
    const DepthStencilTests tests(*draw.shader.stage, context.framebuffer);
    const bool fastPath = draw.shader.stage->hasSimpleDepthTest() && ids != nullptr;
    const auto testBlocksFast =
        order == TestOrder::OutOfOrder ? depthTestBlocks<true, TestOrder::OutOfOrder> : depthTestBlocks<true>;
    PacketSetup setup;
    forEachProjectedPacket(draw.geometry, *context.clippedPrimitives, refs, {}, [&](const ProjectedPacket& projected) {
        setUpPacket(draw.geometry, projected, context.framebuffer.area(), setup);
        (fastPath && !setup.needsBoxTest ? testBlocksFast : depthTestBlocks<false>)(setup, tests,
                                                                                    context.primitiveIds.data(), ids);
        if (ids == nullptr) return;
        ids += projected.packet.count;
        context.dirtyRect = context.dirtyRect | setup.bounds;
    });
}

void buildVisibilityBuffer(TileContext& context, std::span<const CommandRange> ranges,
                           const ScratchBuffer<PrimitiveRef>& refs, VisibilityBuffer& visibility) {
    const Rect dirtyRect = context.dirtyRect;
    const auto roundUpToBlock = [](int value) { return (value + blockSize - 1) & -blockSize; };
    visibility.area = {dirtyRect.left & -blockSize, dirtyRect.bottom & -blockSize, roundUpToBlock(dirtyRect.right),
                       roundUpToBlock(dirtyRect.top)};

    // One entry per primitive of `ranges`, after entry 0 for "no primitive".
    const std::uint32_t firstIndex = ranges.front().begin;
    const std::size_t count = ranges.back().end - firstIndex;
    std::uint32_t* slotById = context.slotById.resizeForOverwrite(count + 1);
    std::fill_n(slotById, count + 1, 0);
    std::uint32_t* primitiveIds = context.primitiveIds.data();
    forEachSubBlockOffset(visibility.area, [&](std::size_t offset) {
        if (isAllFalse(load(primitiveIds + offset) > splat(0))) return;
        for (std::size_t lane = 0; lane < laneCount; ++lane) slotById[primitiveIds[offset + lane]] = 1;
    });

    visibility.ranges.clear();
    PrimitiveRef* visible = visibility.refs.resizeForOverwrite(std::min<std::size_t>(count, pixelsPerTile));
    std::uint32_t slotCount = 0;
    for (const CommandRange& range : ranges) {
        const std::uint32_t begin = slotCount;
        const PrimitiveRef* allRefs = refs.data();
        for (std::uint32_t i = range.begin, end = range.end; i < end; ++i) {
            visible[slotCount] = allRefs[i];
            slotCount += slotById[i - firstIndex + 1];
            slotById[i - firstIndex + 1] = slotCount;
        }
        if (slotCount > begin) visibility.ranges.push_back({range.command, begin, slotCount});
    }

    slotById[0] = 0;
    std::uint16_t* pixelSlots = visibility.slots.data();
    forEachSubBlockOffset(visibility.area, [&](std::size_t offset) {
        if (isAllFalse(load(primitiveIds + offset) > splat(0))) return storeNarrowed(splat(0), pixelSlots + offset);
        for (std::size_t lane = 0; lane < laneCount; ++lane)
            pixelSlots[offset + lane] = std::uint16_t(slotById[primitiveIds[offset + lane]]);
        store(splat(0), primitiveIds + offset);
    });
    context.dirtyRect = {};
}

}  // namespace
}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burnish::gl {

HWY_EXPORT(runDepthStencilPass);
HWY_EXPORT(buildVisibilityBuffer);

void runDepthStencilPass(TileContext& context, const DrawCommand& draw, std::span<const PrimitiveRef> refs,
                         const std::uint32_t* ids, TestOrder order) {
    HWY_DYNAMIC_DISPATCH(runDepthStencilPass)(context, draw, refs, ids, order);
}

void buildVisibilityBuffer(TileContext& context, std::span<const CommandRange> ranges,
                           const ScratchBuffer<PrimitiveRef>& refs, VisibilityBuffer& visibility) {
    HWY_DYNAMIC_DISPATCH(buildVisibilityBuffer)(context, ranges, refs, visibility);
}

}  // namespace burnish::gl
#endif

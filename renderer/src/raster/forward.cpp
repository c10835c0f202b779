// Forward rendering: each fragment is shaded, tested and written in the order that the specification defines.
#include "raster/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/forward.cpp"
#include <hwy/foreach_target.h>

#include "raster/partial_coverage-inl.h"
#include "raster/setup-inl.h"
#include "raster/texture_fog-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

class ForwardPass {
public:
    ForwardPass(TileFramebuffer& framebuffer, const DrawCommand& draw, const float* planes)
        : framebuffer_(framebuffer), draw_(draw), stage_(*draw.shader.stage), tests_(stage_, framebuffer) {
        fragments_.planes = planes;
    }

    // Returns the last lane that wrote a pixel. Always returns std::nullopt for a simple shader.
    std::optional<std::size_t> drawPacket(PrimitiveType type, const PacketSetup& setup) {
        const bool fastPath = draw_.shader.isSimple && stage_.hasSimpleDepthTest() && !setup.needsBoxTest;
        std::optional<std::size_t> lastWriter;
        for (std::span<const BlockRef> remaining = setup.coveredBlocks(); !remaining.empty();) {
            const std::span<const BlockRef> chunk =
                remaining.first(std::min(remaining.size(), fragments_.blockRefs.size() / subBlocksPerBlock));
            remaining = remaining.subspan(chunk.size());
            fastPath ? collectFragments<true>(type, setup, chunk) : collectFragments<false>(type, setup, chunk);
            if (fragments_.count == 0) continue;

            if (draw_.shader.isSimple) {
                drawSimpleFragments(draw_.shader, fragments_, framebuffer_.acquireColors());
                continue;
            }
            shadeAndTest(type, setup);
            writeFragments(stage_, fragments_, framebuffer_.acquireColors());
            for (std::size_t i = fragments_.count; i-- > 0;) {
                if (isAllFalse(fragments_.coverageMasks[i])) continue;
                lastWriter = decodeLane(fragments_.blockRefs[i]);
                break;
            }
        }
        return lastWriter;
    }

private:
    // Collects the covered fragments that pass the tests that do not depend on colour.
    template <bool Usual>
    HWY_NOINLINE HWY_FLATTEN void collectFragments(PrimitiveType type, const PacketSetup& setup,
                                                   std::span<const BlockRef> blockRefs) {
        const DepthStencilTests tests = tests_;
        const bool needsBoxTest = !Usual && setup.needsBoxTest;
        std::size_t count = 0;
        const auto addFragments = [&](BlockRef blockRef, const SubBlock& subBlock, Floats depth, Mask coverageMask) {
            if (!Usual && !draw_.shader.isSimple) {
                const float* planes =
                    fragments_.planes + decodeLane(blockRef) * draw_.shader.layout.getFloatsPerPrimitive();
                const PartialCoverage partial =
                    computePartialCoverage(draw_, type, planes, subBlock, framebuffer_.area());
                coverageMask = And(coverageMask, partial.mask);
                coverageFractions_[count] = partial.fraction;
            }
            fragments_.addSubBlock(count, blockRef,
                                   !Usual && stage_.testsAlpha
                                       ? tests.testDepthEarly(subBlock.offset, depth, coverageMask)
                                       : tests.applyTests<Usual>(subBlock.offset, depth, coverageMask));
        };
        for (const BlockRef block : blockRefs) rasterizeBlock(setup, needsBoxTest, block, addFragments);
        fragments_.count = count;
    }

    HWY_NOINLINE HWY_FLATTEN void shadeAndTest(PrimitiveType type, const PacketSetup& setup) {
        computeFragmentColors(draw_.shader, fragments_);
        applyTextureAndFog(draw_.shader, fragments_);
        if (draw_.geometry.raster->isSmooth(type)) {
            for (std::size_t i = 0; i < fragments_.count; ++i)
                applyCoverageFraction(fragments_.colors[i], coverageFractions_[i], stage_.indexed);
        }
        if (!stage_.testsAlpha) return;
        for (std::size_t i = 0; i < fragments_.count; ++i) {
            const BlockRef blockRef = fragments_.blockRefs[i];
            const SubBlock subBlock = decodeSubBlock(blockRef);
            const Mask alphaPassed =
                And(fragments_.coverageMasks[i], applyAlphaTest(stage_.operations.alpha, fragments_.colors[i][3]));
            fragments_.coverageMasks[i] = tests_.applyTests<false>(
                subBlock.offset, evaluateDepth(getDepthPlane(setup, decodeLane(blockRef)), subBlock), alphaPassed);
        }
    }

    TileFramebuffer& framebuffer_;
    const DrawCommand& draw_;
    const FragmentStage& stage_;
    DepthStencilTests tests_;
    FragmentBatch fragments_;
    PerSubBlock<Floats> coverageFractions_;
};

std::optional<PrimitiveRef> drawForward(TileContext& context, const DrawCommand& draw,
                                        std::span<const PrimitiveRef> refs) {
    const Rect& tile = context.framebuffer.area();
    float* planes = context.planes.resizeForOverwrite(laneCount * draw.shader.layout.getFloatsPerPrimitive());
    ForwardPass pass(context.framebuffer, draw, planes);
    PacketSetup setup;
    std::optional<PrimitiveRef> lastWriter;
    forEachProjectedPacket(draw.geometry, *context.clippedPrimitives, refs, getDrawAttributes(draw),
                           [&](const ProjectedPacket& projected) {
                               setUpPacket(draw.geometry, projected, tile, setup);
                               if (setup.blockCount == 0) return;
                               setUpVaryings(draw, *context.clippedPrimitives, projected, tile, planes);
                               if (const auto lane = pass.drawPacket(projected.packet.primitiveType, setup))
                                   lastWriter = toArray(projected.packet.refs)[*lane];
                           });
    return lastWriter;
}

}  // namespace
}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burnish::gl {

HWY_EXPORT(drawForward);

std::optional<PrimitiveRef> drawForward(TileContext& context, const DrawCommand& draw,
                                        std::span<const PrimitiveRef> refs) {
    return HWY_DYNAMIC_DISPATCH(drawForward)(context, draw, refs);
}

}  // namespace burnish::gl
#endif

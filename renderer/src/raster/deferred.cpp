// The shading pass of deferred rendering: lights the visible primitives and shades each pixel once.
#include "raster/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/deferred.cpp"
#include <hwy/foreach_target.h>

#include "raster/shading-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

// Shades the pixels whose visible primitive has an index in [begin, end). context.planes holds the planes of those
// primitives.
HWY_NOINLINE HWY_FLATTEN void shadePrimitiveRange(TileContext& context, const Shader& shader,
                                                  const VisibilityBuffer& visibility, int begin, int end) {
    // Sub-blocks with a single primitive are batched separately from the others, which keeps that branch out of the
    // shading loops.
    FragmentBatch uniform;
    FragmentBatch mixed;
    PerSubBlock<RowOffsets> planeOffsets;
    uniform.planes = mixed.planes = context.planes.data();
    mixed.planeOffsets = &planeOffsets;
    std::size_t uniformCount = 0;
    std::size_t mixedCount = 0;
    const auto flushFragments = [&](FragmentBatch& fragments, std::size_t& count) {
        fragments.count = std::exchange(count, 0);
        if (shader.isSimple) return drawSimpleFragments(shader, fragments, context.framebuffer.acquireColors());
        computeFragmentColors(shader, fragments);
        applyTextureAndFog(shader, fragments);
        writeFragments(*shader.stage, fragments, context.framebuffer.acquireColors());
    };

    const auto stride = int(shader.layout.getFloatsPerPrimitive());
    forEachSubBlock(visibility.area, [&](BlockRef blockRef) {
        const std::uint16_t* slots = &visibility.slots[decodeSubBlock(blockRef).offset];
        const Ints primitiveIndex = loadWidened(slots) - splat(begin + 1);
        const Mask coverageMask = And(isNonNegative(primitiveIndex), primitiveIndex < splat(end - begin));
        if (isAllFalse(coverageMask)) return;

        const int first = *slots - (begin + 1);
        const bool isUniform = isAllTrue(primitiveIndex == splat(first));
        uniform.blockRefs[uniformCount] = blockRef | makeBlockRef(first, 0, 0);
        mixed.blockRefs[mixedCount] = blockRef;
        uniform.coverageMasks[uniformCount] = mixed.coverageMasks[mixedCount] = coverageMask;
        store(IfThenElseZero(coverageMask, primitiveIndex) * splat(stride), planeOffsets[mixedCount].data());
        uniformCount += isUniform;
        mixedCount += !isUniform;
        if (uniformCount == uniform.blockRefs.size()) flushFragments(uniform, uniformCount);
        if (mixedCount == mixed.blockRefs.size()) flushFragments(mixed, mixedCount);
    });
    if (uniformCount > 0) flushFragments(uniform, uniformCount);
    if (mixedCount > 0) flushFragments(mixed, mixedCount);
}

void runShadingPass(TileContext& context, std::span<const TileCommand> commands, const VisibilityBuffer& visibility) {
    for (auto step = visibility.ranges.begin(); step != visibility.ranges.end();) {
        const Shader& shader = step->getDrawCommand(commands).shader;
        const std::size_t stride = shader.layout.getFloatsPerPrimitive();
        const std::uint32_t begin = step->begin;
        context.planes.clear();
        for (; step != visibility.ranges.end() && step->getDrawCommand(commands).shader == shader; ++step) {
            const DrawCommand& draw = step->getDrawCommand(commands);
            forEachProjectedPacket(draw.geometry, *context.clippedPrimitives, step->getRefs(visibility.refs),
                                   getDrawAttributes(draw), [&](const ProjectedPacket& projected) {
                                       float* planes = context.planes.reserveTail(laneCount * stride);
                                       setUpVaryings(draw, *context.clippedPrimitives, projected,
                                                     context.framebuffer.area(), planes);
                                       context.planes.setEnd(planes + projected.packet.count * stride);
                                   });
        }
        shadePrimitiveRange(context, shader, visibility, int(begin), int(std::prev(step)->end));
    }
}

}  // namespace
}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burnish::gl {

HWY_EXPORT(runShadingPass);

void runShadingPass(TileContext& context, std::span<const TileCommand> commands, const VisibilityBuffer& visibility) {
    HWY_DYNAMIC_DISPATCH(runShadingPass)(context, commands, visibility);
}

}  // namespace burnish::gl
#endif

#include "raster/visibility_pass.h"

#include <algorithm>
#include <cassert>

namespace burnish::gl {
namespace {

// Returns whether `stage` writes depth and uses only the GL_LESS or GL_LEQUAL test `comparison`, so that primitive
// order matters only for equal depths.
bool isOrderIndependent(const FragmentStage& stage, Comparison comparison) {
    return stage.hasSimpleDepthTest() && stage.writesDepth && stage.operations.depth.comparison == comparison;
}

// Returns whether `draw` has only filled triangles whose fragments are never nearer than their nearest vertex.
bool canPostponeBackFaces(const DrawCommand& draw, const Rect& tile) {
    const RasterState& raster = *draw.geometry.raster;
    const PolygonState& polygon = raster.state.polygon;
    return raster.hasOnlyFilledTriangles(draw.geometry.vertices.mesh->primitiveType) &&
           raster.polygonScissorRect.contains(tile) && !raster.culled[std::size_t(Side::Front)] &&
           (!polygon.offsetFill || (polygon.offsetFactor >= 0 && polygon.offsetUnits >= 0));
}

}  // namespace

void VisibilityPass::resolveVisibility(TileContext& context, std::span<const TileCommand> commands,
                                       std::span<const CommandRange> ranges, const ScratchBuffer<PrimitiveRef>& refs,
                                       VisibilityBuffer& visibility) {
    assert(!ranges.empty() && context.dirtyRect.empty());
    const Comparison comparison = ranges.front().getDrawCommand(commands).shader.stage->operations.depth.comparison;
    const bool canReorder = std::ranges::all_of(ranges, [&](const CommandRange& range) {
        return isOrderIndependent(*range.getDrawCommand(commands).shader.stage, comparison);
    });

    backFaces_.clear();
    backFaceRanges_.clear();
    for (const CommandRange& range : ranges) {
        const DrawCommand& draw = range.getDrawCommand(commands);
        const std::uint32_t backFaceBegin = backFaces_.size();
        testQueue_.clear();
        assignPrimitiveIds(
            range.getRefs(refs), range.begin - ranges.front().begin + 1, testQueue_,
            canReorder && canPostponeBackFaces(draw, context.framebuffer.area()) ? &backFaces_ : nullptr);
        runDepthStencilPass(context, draw, testQueue_.refs.span(), testQueue_.ids.data(), TestOrder::InOrder);
        if (backFaces_.size() > backFaceBegin)
            backFaceRanges_.push_back({range.command, backFaceBegin, backFaces_.size()});
    }

    if (!backFaceRanges_.empty()) buildHiZBuffer(context.framebuffer.acquireDepths(), hiZ_);
    for (const CommandRange& range : backFaceRanges_) {
        const DrawCommand& draw = range.getDrawCommand(commands);
        testQueue_.clear();
        cullOccludedTriangles(context, draw, hiZ_, backFaces_, range, testQueue_);
        runDepthStencilPass(context, draw, testQueue_.refs.span(), testQueue_.ids.data(), TestOrder::OutOfOrder);
    }
    buildVisibilityBuffer(context, ranges, refs, visibility);
}

}  // namespace burnish::gl

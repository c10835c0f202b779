#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/setup.cpp"
#include <hwy/foreach_target.h>

#include "geometry/extent-inl.h"
#include "raster/setup-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

struct EdgeFunction {
    Ints ddx;
    Ints ddy;
    Ints originValue;
};

// Returns the edge function through (x, y), in subpixels relative to the tile, with the inward normal (ddx, ddy). Fill
// rule: pixel centres exactly on the edge are covered only for a left or bottom edge, so triangles that share an edge
// have no gaps or overlaps.
HWY_INLINE EdgeFunction makeEdgeFunction(Ints x, Ints y, Ints ddx, Ints ddy) {
    const Ints zero = splat(0);
    const Ints bias = select(select(ddx == zero, ddy, ddx) < zero, splat(-1), zero);
    const Ints pixelX = hn::ShiftRight<subpixelBits>(x);
    const Ints pixelY = hn::ShiftRight<subpixelBits>(y);
    const Ints fraction = bias - ddx * And(x, splat(subpixelScale - 1)) - ddy * And(y, splat(subpixelScale - 1));
    const Ints exact = hn::ShiftRight<subpixelBits>(fraction) - ddx * pixelX - ddy * pixelY;

    // If the exact value would overflow, the whole tile is on one side of the edge, so the value saturates.
    constexpr std::int32_t saturationLimit = 1 << 30;
    static_assert(std::int64_t{maxViewportSize} * subpixelScale * (tileWidth + tileHeight + 32) < saturationLimit);
    const Floats distance = MulAdd(toFloats(ddx), toFloats(pixelX), toFloats(ddy) * toFloats(pixelY));
    return {ddx, ddy,
            select(Abs(distance) < splat(float{saturationLimit}), exact,
                   select(distance < splat(0.F), splat(saturationLimit), splat(-saturationLimit)))};
}

HWY_INLINE Ints negateMasked(Mask mask, Ints values) { return select(mask, Neg(values), values); }

HWY_INLINE PerVertex<EdgeFunction> setUpTriangleEdges(const RasterState& raster,
                                                      const PerVertex<WindowPoint>& positions, Ints originX,
                                                      Ints originY) {
    const Mask clockwise = toMask(computeDoubledArea(positions) < splat(0.F));
    PerVertex<EdgeFunction> edges;
    for (std::size_t i = 0; i < 3; ++i) {
        const WindowPoint& from = positions[i];
        const WindowPoint& to = positions[(i + 1) % 3];
        EdgeFunction& edge = edges[i];
        edge = makeEdgeFunction(from.x - originX, from.y - originY, negateMasked(clockwise, from.y - to.y),
                                negateMasked(clockwise, to.x - from.x));
        if (raster.state.polygon.smooth) edge.originValue += hn::ShiftRight<1>(Abs(edge.ddx) + Abs(edge.ddy));
    }
    return edges;
}

// Returns the edge functions of the line's two long sides. The bounding box limits its ends.
HWY_INLINE PerVertex<EdgeFunction> setUpLineEdges(const RasterState& raster, const PerVertex<WindowPoint>& positions,
                                                  Ints originX, Ints originY) {
    const float width = raster.getRasterWidth(PrimitiveType::Line);
    const Ints halfWidth = splat(int((raster.state.line.smooth ? 1.5F * (width + 1) : width) * subpixelScale / 2));
    const Mask xMajor = isXMajor(positions);
    const Ints offsetX = IfThenZeroElse(xMajor, halfWidth);
    const Ints offsetY = IfThenElseZero(xMajor, halfWidth);
    const Mask flipped = select(xMajor, positions[1].x - positions[0].x, positions[0].y - positions[1].y) < splat(0);
    const Ints ddx = negateMasked(flipped, positions[0].y - positions[1].y);
    const Ints ddy = negateMasked(flipped, positions[1].x - positions[0].x);
    const Ints x = positions[0].x - originX;
    const Ints y = positions[0].y - originY;
    return {makeEdgeFunction(x - offsetX, y - offsetY, ddx, ddy),
            makeEdgeFunction(x + offsetX, y + offsetY, Neg(ddx), Neg(ddy)),
            {splat(0), splat(0), splat(0)}};
}

HWY_INLINE PerVertex<EdgeFunction> setUpEdges(const RasterState& raster, const ProjectedPacket& projected,
                                              const Rect& tile) {
    const Ints originX = splat(tile.left * subpixelScale);
    const Ints originY = splat(tile.bottom * subpixelScale);
    if (projected.packet.primitiveType == PrimitiveType::Triangle)
        return setUpTriangleEdges(raster, projected.positions, originX, originY);
    if (projected.packet.primitiveType == PrimitiveType::Line)
        return setUpLineEdges(raster, projected.positions, originX, originY);
    const EdgeFunction alwaysInside{splat(0), splat(0), splat(0)};
    return {alwaysInside, alwaysInside, alwaysInside};
}

// Returns the depth plane, including the polygon offset (section 3.5.5).
HWY_INLINE Plane setUpDepthPlane(const GeometryState& geometry, const ProjectedPacket& projected, const Rect& tile) {
    const auto& positions = projected.positions;
    const auto makeDepthPlane = [&](PrimitiveType type) {
        return setUpPlane(computeGradients(type, positions, tile), positions[0].z, positions[1].z, positions[2].z);
    };
    const PrimitiveType type = projected.packet.primitiveType;
    Plane plane = makeDepthPlane(type);

    const PolygonState& polygon = geometry.raster->state.polygon;
    const std::array offsets{polygon.offsetFill, polygon.offsetLine, polygon.offsetPoint};
    if (geometry.vertices.mesh->primitiveType == PrimitiveType::Triangle && offsets[std::size_t(type)]) {
        constexpr float minResolvableDepth = 2;  // A float near maxDepth has an error of up to 1.
        const Plane trianglePlane = makeDepthPlane(PrimitiveType::Triangle);
        plane.originValue += MulAdd(Max(Abs(trianglePlane.ddx), Abs(trianglePlane.ddy)), splat(polygon.offsetFactor),
                                    splat(minResolvableDepth * polygon.offsetUnits));
    }
    return plane;
}

// A line that bounds a primitive's blocks on one side: the block column as a linear function of y.
struct SpanEdge {
    Floats originValue;
    Floats ddy;
};

HWY_INLINE SpanEdge selectSpanEdge(Mask mask, const SpanEdge& a, const SpanEdge& b) {
    return {select(mask, a.originValue, b.originValue), select(mask, a.ddy, b.ddy)};
}

// The left and right bounds of a primitive's block spans, at most two edges on each side. The bounding box handles
// horizontal edges.
class SpanBounds {
public:
    HWY_INLINE explicit SpanBounds(const PerVertex<EdgeFunction>& edges) {
        PerVertex<SpanEdge> spanEdges;
        PerVertex<Mask> onLeft;
        PerVertex<Mask> onRight;
        for (std::size_t i = 0; i < 3; ++i) {
            spanEdges[i] = toSpanEdge(edges[i]);
            onLeft[i] = edges[i].ddx > splat(0);
            onRight[i] = edges[i].ddx < splat(0);
        }
        const auto selectEdgePair = [&](const PerVertex<Mask>& onSide, float defaultColumn) {
            const SpanEdge middle = selectSpanEdge(onSide[1], spanEdges[1], {splat(defaultColumn), splat(0.F)});
            return std::array{selectSpanEdge(onSide[0], spanEdges[0], middle),
                              selectSpanEdge(onSide[2], spanEdges[2], middle)};
        };
        left_ = selectEdgePair(onLeft, 0);
        right_ = selectEdgePair(onRight, tileWidth);
    }

    HWY_INLINE Floats computeLeftColumn(Floats y) const {
        return Max(evaluateColumn(left_[0], y), evaluateColumn(left_[1], y));
    }
    HWY_INLINE Floats computeRightColumn(Floats y) const {
        return Min(evaluateColumn(right_[0], y), evaluateColumn(right_[1], y));
    }

private:
    static HWY_INLINE Floats evaluateColumn(const SpanEdge& edge, Floats y) {
        return MulAdd(edge.ddy, y, edge.originValue);
    }

    // Returns the line on which a block's innermost pixel crosses `edge`, moved outwards by more than the rounding
    // error.
    static HWY_INLINE SpanEdge toSpanEdge(const EdgeFunction& edge) {
        const Floats ddx = toFloats(edge.ddx);
        const Floats ddy = toFloats(edge.ddy);
        const Floats originValue = toFloats(edge.originValue);
        const Floats errorMargin =
            MulAdd(Abs(ddx) + Abs(ddy), splat(float{tileWidth}), Abs(originValue)) * splat(0x1p-20F);
        const Floats innermost =
            MulAdd(clampNonNegative(ddx), splat(float{blockSize - 1}),
                   MulAdd(clampNonNegative(ddy), splat(float{blockSize - 1}), originValue + errorMargin));
        const Floats scale = splat(-1.F / blockSize) / ddx;
        return {innermost * scale, ddy * scale};
    }

    std::array<SpanEdge, 2> left_;
    std::array<SpanEdge, 2> right_;
};

// Each primitive's span of blocks in one block row.
struct BlockSpan {
    PerLane<std::int32_t> firstBlock;
    PerLane<std::int32_t> count;
};

HWY_INLINE BlockRef* appendBlockSpan(BlockRef first, int count, BlockRef* next) {
    const hn::CappedTag<BlockRef, blockRefsPerStore> tag;
    auto blockRefs = Set(tag, first) + Iota(tag, 0);
    int written = 0;
    do {
        StoreU(blockRefs, tag, next + written);
        blockRefs += Set(tag, BlockRef(Lanes(tag)));
        written += int(Lanes(tag));
    } while (HWY_UNLIKELY(written < count));
    return next + count;
}

// Computes the block spans of all lanes in parallel, then lists the blocks in draw order.
HWY_INLINE void listCoveredBlocks(PacketSetup& setup, int count, const SpanBounds& spanBounds,
                                  const std::array<Ints, 4>& box) {
    constexpr int shift = std::countr_zero(unsigned{blockSize});
    const Floats firstColumn = toFloats(hn::ShiftRight<shift>(box[0]));
    const Floats lastColumn = toFloats(hn::ShiftRight<shift>(box[2]));
    const Ints firstRow = hn::ShiftRight<shift>(box[1]);
    const Ints rowCounts = hn::ShiftRight<shift>(box[3]) - firstRow + splat(1);
    const int maxRowCount = reduceMax(rowCounts);

    std::array<BlockSpan, tileHeight / blockSize> rows;
    Ints usedRowCounts = splat(0);
    for (int i = 0; i < maxRowCount; ++i) {
        const Ints row = firstRow + splat(i);
        const Floats y = toFloats(hn::ShiftLeft<shift>(row));
        const Floats first = Ceil(Max(spanBounds.computeLeftColumn(y), firstColumn));
        const Floats span = Floor(Min(spanBounds.computeRightColumn(y), lastColumn)) - first;
        const Ints blocks = IfThenElseZero(rowCounts > splat(i), roundToInt(Max(span, splat(-1.F)), 1));
        store(makeBlockRef(getLaneIndices(), row * splat(subBlocksPerBlock), roundToInt(first)),
              rows[i].firstBlock.data());
        store(blocks, rows[i].count.data());
        usedRowCounts = select(blocks > splat(0), splat(i + 1), usedRowCounts);
    }

    // For small primitives, a few empty rows cost less than a loop with an unpredictable trip count.
    constexpr int smallRowCount = 8;
    const PerLane<std::int32_t> laneRowCounts =
        toArray(maxRowCount <= smallRowCount ? splat(maxRowCount) : usedRowCounts);
    BlockRef* next = setup.blockRefs.data();
    for (int lane = 0; lane < count; ++lane) {
        for (const BlockSpan& row : std::span(rows).first(laneRowCounts[lane]))
            next = appendBlockSpan(row.firstBlock[lane], row.count[lane], next);
    }
    setup.blockCount = next - setup.blockRefs.data();
}

}  // namespace

HWY_FLATTEN void setUpPacket(const GeometryState& geometry, const ProjectedPacket& projected, const Rect& tile,
                             PacketSetup& setup) {
    const RasterState& raster = *geometry.raster;
    const PrimitiveType type = projected.packet.primitiveType;
    const Rect area = raster.getScissorRect(type) & tile;
    const Extent extent = clampExtent(computeExtent(raster, type, projected.positions), area);
    const std::array box{extent.x.begin - splat(tile.left), extent.y.begin - splat(tile.bottom),
                         extent.x.end - splat(tile.left + 1), extent.y.end - splat(tile.bottom + 1)};
    for (std::size_t i = 0; i < box.size(); ++i) setup.box[i] = toArray(box[i]);
    setup.needsBoxTest = type != PrimitiveType::Triangle || area != tile || raster.state.polygon.smooth;
    setup.bounds = {reduceMin(box[0]), reduceMin(box[1]), reduceMax(box[2]) + 1, reduceMax(box[3]) + 1};

    const Plane depth = setUpDepthPlane(geometry, projected, tile);
    setup.depth = {toArray(depth.originValue), toArray(depth.ddx), toArray(depth.ddy)};

    const PerVertex<EdgeFunction> edges = setUpEdges(raster, projected, tile);
    for (std::size_t i = 0; i < 3; ++i)
        setup.edges[i] = {toArray(edges[i].ddx), toArray(edges[i].ddy), toArray(edges[i].originValue)};
    listCoveredBlocks(setup, projected.packet.count, SpanBounds(edges), box);
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

// Binning, with one primitive per SIMD lane: transforms, clips and culls primitives, and adds the rest to the bins of
// the tiles that they overlap.
#include "geometry/assembly.h"
#include "geometry/bins.h"
#include "geometry/cluster_culler.h"

#include <cassert>
#include <optional>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/binning.cpp"
#include <hwy/foreach_target.h>

#include "geometry/extent-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

class Binner {
public:
    Binner(const GeometryState& geometry, BinKey key, Bins& bins, ClippedPrimitives& clippedPrimitives)
        : geometry_(geometry),
          raster_(*geometry.raster),
          mesh_(*geometry.vertices.mesh),
          clipBounds_(raster_.getClipBounds(mesh_.primitiveType)),
          key_(key),
          bins_(bins),
          clippedPrimitives_(clippedPrimitives),
          columnCount_(bins.grid().getColumnCount()) {}

    // Uses two loops, so that branch mispredictions in binning one packet do not stall the vertex fetch of the next.
    HWY_FLATTEN void binCluster(std::uint32_t begin, std::uint32_t end) {
        assert(begin < end && end - begin <= clusterSize);
        std::array<TransformedPacket, clusterSize / laneCount> packets;
        for (std::uint32_t first = begin; first < end; first += laneCount)
            transformPacket(first, end, packets[(first - begin) / laneCount]);
        for (std::uint32_t first = begin; first < end; first += laneCount)
            binPacket(first, end, packets[(first - begin) / laneCount]);
    }

private:
    struct TransformedPacket {
        PerVertex<WindowPoint> positions;  // Only x and y are set.
        Mask inside;
    };

    HWY_INLINE void transformPacket(std::uint32_t first, std::uint32_t end, TransformedPacket& packet) const {
        const PrimitiveLanes lanes(mesh_, [&](int lane) { return std::min(first + lane, end - 1); });
        PerVertex<Vec4> clip;
        Mask inside = maskAllLanes();
#pragma GCC unroll 3
        for (std::size_t vertex = 0; vertex < 3; ++vertex) {
            clip[vertex] = vertex == 0 || vertex < getVertexCount(mesh_.primitiveType)
                               ? computeClipPosition(geometry_.vertices, lanes.makeIndexReader(vertex))
                               : clip[vertex - 1];
            const WindowPoint position = projectToWindow(raster_, clip[vertex]);
            packet.positions[vertex].x = position.x;
            packet.positions[vertex].y = position.y;
            inside = And(inside, isInsideClipVolume(clip[vertex]));
        }
        packet.inside = inside;
    }

    HWY_INLINE void binPacket(std::uint32_t first, std::uint32_t end, const TransformedPacket& packet) {
        const Mask validMask = maskFirstLanes(int(std::min<std::uint32_t>(end - first, laneCount)));
        const Ints primitives = Min(splat(first) + getLaneIndices(), splat(end - 1));
        const Ints refs = Or(hn::ShiftLeft<primitive_ref::indexShift>(primitives),
                             splat(primitive_ref::encodeType(mesh_.primitiveType)));
        if (HWY_LIKELY(isAllTrue(packet.inside) && geometry_.vertices.clipPlanes.empty())) {
            binUnclipped(refs, packet.positions, validMask);
        } else {
            binWithClipping(first, refs, gatherVertexIndices(mesh_, primitives), packet.positions, validMask,
                            packet.inside);
        }
    }

    HWY_INLINE Mask isInsideClipVolume(const Vec4& clip) const {
        const Floats w = clip[3];
        auto inside = And(And(Abs(clip[2]) <= w, w > splat(0.F)), w < splat(INFINITY));
        for (int axis = 0; axis < 2; ++axis) {
            inside = And(inside, And(clip[axis] >= w * splat(clipBounds_.low[axis]),
                                     clip[axis] <= w * splat(clipBounds_.high[axis])));
        }
        return toMask(inside);
    }

    HWY_NOINLINE void binWithClipping(std::uint32_t first, Ints refs, const PerVertex<Ints>& vertices,
                                      const PerVertex<WindowPoint>& positions, Mask activeMask, Mask inside) {
        const VertexStage& stage = geometry_.vertices;
        PerVertex<Vec4> object;
        PerVertex<Vec4> clip;
        for (std::size_t vertex = 0; vertex < 3; ++vertex) {
            object[vertex] = readAttribute(stage, Attribute::Position, vertices[vertex]);
            clip[vertex] = transform(stage.toClip, object[vertex]);
        }
        activeMask = And(activeMask, mayIntersectVolume(raster_.cullBounds, clip));
        for (const glm::vec4& plane : stage.clipPlanes) {
            const PerVertex<Mask> insidePlane{isInsidePlane(plane, object[0]), isInsidePlane(plane, object[1]),
                                              isInsidePlane(plane, object[2])};
            activeMask = And(activeMask, Or(Or(insidePlane[0], insidePlane[1]), insidePlane[2]));
            inside = And(inside, And(And(insidePlane[0], insidePlane[1]), insidePlane[2]));
        }

        // To preserve draw order, the unclipped lanes below each clipped lane are binned before it.
        Mask unclipped = And(activeMask, inside);
        for (unsigned crossing = toBitMask(AndNot(inside, activeMask)); crossing != 0; crossing &= crossing - 1) {
            const int lane = std::countr_zero(crossing);
            binPacketOutOfLine(refs, positions, And(unclipped, maskFirstLanes(lane)));
            unclipped = AndNot(maskFirstLanes(lane), unclipped);
            clipAndBinPrimitive(first + lane,
                                {extractLane(clip[0], lane), extractLane(clip[1], lane), extractLane(clip[2], lane)});
        }
        binPacketOutOfLine(refs, positions, unclipped);
    }

    void clipAndBinPrimitive(std::uint32_t primitive, const PerVertex<glm::vec4>& clipPositions) {
        Clipper clipper(geometry_.vertices, clipBounds_);
        const std::span<const ClippedVertex> polygon = clipper.clipPrimitive(primitive, clipPositions);
        const VertexRun run{
            mesh_.primitiveType == PrimitiveType::Triangle ? PrimitiveMode::Polygon : PrimitiveMode::Lines, 0,
            std::uint32_t(polygon.size())};
        // The SIMD test and the clipper can round differently and leave a single vertex, which forms no line and is
        // discarded.
        std::array<PrimitiveRef, Clipper::maxVertexCount + laneCount> refs{};
        for (std::uint32_t n = 0; n < countPrimitives(run); ++n) {
            const AssembledPrimitive assembled = assemblePrimitive(run, n);
            ClippedPrimitive clipped{.primitive = primitive, .flags = assembled.flags};
            for (unsigned localVertex = 0; localVertex < 3; ++localVertex) {
                const ClippedVertex& vertex = polygon[assembled.indices[localVertex]];
                clipped.positions[localVertex] = vertex.position;
                clipped.weights[localVertex] = vertex.weights;
                if (vertex.beginsHiddenEdge) clipped.flags |= getHiddenEdgeFlag(localVertex);
            }
            const auto stored = clippedPrimitives_.push_back(clipped);
            refs[n] = PrimitiveRef(stored - clippedPrimitives_.begin()) << primitive_ref::indexShift |
                      primitive_ref::clippedBit | primitive_ref::encodeType(mesh_.primitiveType);
            bins_.recordAddedRefs(sizeof(ClippedPrimitive) / sizeof(PrimitiveRef));
        }
        forEachProjectedPacket(geometry_, clippedPrimitives_, std::span(refs).first(countPrimitives(run)), {},
                               [&](const ProjectedPacket& projected) {
                                   binPacketOutOfLine(projected.packet.refs, projected.positions,
                                                      maskFirstLanes(projected.packet.count),
                                                      float(computeSignedArea(polygon)));
                               });
    }

    HWY_NOINLINE void binPacketOutOfLine(Ints refs, const PerVertex<WindowPoint>& positions, Mask activeMask,
                                         std::optional<float> polygonSignedArea = {}) {
        if (!isAllFalse(activeMask)) binUnclipped(refs, positions, activeMask, polygonSignedArea);
    }

    // A sliver produced by clipping may be too thin for a reliable facing test, so `polygonSignedArea` gives the area
    // of the whole clipped polygon.
    HWY_INLINE void binUnclipped(Ints refs, const PerVertex<WindowPoint>& positions, Mask activeMask,
                                 std::optional<float> polygonSignedArea = {}) {
        if (mesh_.primitiveType != PrimitiveType::Triangle)
            return binByBoundingBox(mesh_.primitiveType, refs, positions, activeMask);

        const Floats area = computeDoubledArea(positions);
        const Floats facingArea = polygonSignedArea ? splat(*polygonSignedArea) : area;
        const bool frontIsCounterClockwise = raster_.state.polygon.frontFace == Winding::CounterClockwise;
        const Mask back = Not(toMask((frontIsCounterClockwise ? facingArea : Neg(facingArea)) > splat(0.F)));
        if (raster_.culled[std::size_t(Side::Front)]) activeMask = And(activeMask, back);
        if (raster_.culled[std::size_t(Side::Back)]) activeMask = AndNot(back, activeMask);
        refs = Or(refs, IfThenElseZero(back, splat(primitive_ref::backFacingBit)));
        const Mask hasArea = toMask(area != splat(0.F));
        if (raster_.fillsPolygons) {
            addToTiles(refs, clampExtent(computeTriangleExtent(raster_, positions), raster_.polygonScissorRect),
                       And(activeMask, hasArea));
        } else {
            binByPolygonMode(refs, activeMask, hasArea);
        }
    }

    // Applies the polygon mode (section 3.5.4): bins each triangle filled, as edges or as vertices.
    HWY_NOINLINE void binByPolygonMode(Ints refs, Mask activeMask, Mask hasArea) {
        const PerLane<std::int32_t> triangles = toArray(refs);
        std::array<PrimitiveRef, 4 * laneCount> outputRefs{};
        std::size_t count = 0;
        for (unsigned lanes = toBitMask(activeMask); lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            const auto triangle = PrimitiveRef(triangles[lane]);
            const PrimitiveType type = raster_.polygonType[triangle & primitive_ref::backFacingBit];
            if (type == PrimitiveType::Triangle) {
                if ((toBitMask(hasArea) >> lane & 1U) != 0) outputRefs[count++] = triangle;
                continue;
            }
            const std::size_t index = triangle >> primitive_ref::indexShift;
            const PrimitiveFlags flags =
                (triangle & primitive_ref::clippedBit) != 0 ? clippedPrimitives_[index].flags : mesh_.getFlags(index);
            for (const unsigned vertex : outlineOrder) {
                if ((flags & getHiddenEdgeFlag(vertex)) == 0)
                    outputRefs[count++] =
                        triangle | primitive_ref::encodeType(type) | vertex << primitive_ref::firstVertexShift;
            }
        }
        forEachProjectedPacket(geometry_, clippedPrimitives_, std::span(outputRefs).first(count), {},
                               [&](const ProjectedPacket& projected) {
                                   binByBoundingBox(projected.packet.primitiveType, projected.packet.refs,
                                                    projected.positions, maskFirstLanes(projected.packet.count));
                               });
    }

    HWY_NOINLINE void binByBoundingBox(PrimitiveType type, Ints refs, const PerVertex<WindowPoint>& positions,
                                       Mask activeMask) {
        addToTiles(refs, clampExtent(computeExtent(raster_, type, positions), raster_.getScissorRect(type)),
                   activeMask);
    }

    HWY_INLINE void addToTiles(Ints refs, const Extent& extent, Mask activeMask) {
        // Most triangles of a dense model are culled here, because their bounding box contains no pixel centre.
        activeMask = And(activeMask, hasPixels(extent));
        if (isAllFalse(activeMask)) return;

        constexpr int columnShift = std::countr_zero(unsigned{tileWidth});
        constexpr int rowShift = std::countr_zero(unsigned{tileHeight});
        const Ints left = hn::ShiftRight<columnShift>(extent.x.begin);
        const Ints right = hn::ShiftRight<columnShift>(extent.x.end - splat(1));
        const Ints bottom = hn::ShiftRight<rowShift>(extent.y.begin);
        const Ints top = hn::ShiftRight<rowShift>(extent.y.end - splat(1));
        const Ints firstTiles = bottom * splat(columnCount_) + left;
        const int sampleTile = toArray(firstTiles)[std::countr_zero(toBitMask(activeMask))];
        const Ints tileMismatch = Or3(Xor(left, right), Xor(bottom, top), Xor(firstTiles, splat(sampleTile)));
        if (isAllFalse(AndNot(tileMismatch == splat(0), activeMask))) return addToTile(sampleTile, refs, activeMask);

        const Rect tiles{reduceMin(select(activeMask, left, splat(INT32_MAX))),
                         reduceMin(select(activeMask, bottom, splat(INT32_MAX))),
                         reduceMax(IfThenElseZero(activeMask, right)) + 1,
                         reduceMax(IfThenElseZero(activeMask, top)) + 1};
        if (tiles.width() * tiles.height() > laneCount)
            return addToTilesScalar(toArray(refs), {toArray(left), toArray(bottom), toArray(right), toArray(top)},
                                    activeMask);

        for (int row = tiles.bottom; row < tiles.top; ++row) {
            const Mask inRow = And(activeMask, isNonNegative(Or(splat(row) - bottom, top - splat(row))));
            for (int column = tiles.left; column < tiles.right; ++column) {
                const Mask inTile = And(inRow, isNonNegative(Or(splat(column) - left, right - splat(column))));
                if (!isAllFalse(inTile)) addToTile(row * columnCount_ + column, refs, inTile);
            }
        }
    }

    HWY_INLINE void addToTile(int tile, Ints refs, Mask laneMask) {
        ScratchBuffer<PrimitiveRef>& bin = bins_.openRun(tile, key_);
        bin.setEnd(compressStore(refs, laneMask, bin.reserveTail(laneCount)));
        bins_.recordAddedRefs(CountTrue(intTag, laneMask));
    }

    // `tiles` holds each lane's inclusive tile range: first column, first row, last column, last row.
    HWY_NOINLINE void addToTilesScalar(const PerLane<std::int32_t>& refs,
                                       const std::array<PerLane<std::int32_t>, 4>& tiles, Mask activeMask) {
        for (unsigned lanes = toBitMask(activeMask); lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            for (int row = tiles[1][lane]; row <= tiles[3][lane]; ++row) {
                for (int column = tiles[0][lane]; column <= tiles[2][lane]; ++column) {
                    bins_.openRun(row * columnCount_ + column, key_).push(refs[lane]);
                    bins_.recordAddedRefs(1);
                }
            }
        }
    }

    const GeometryState& geometry_;
    const RasterState& raster_;
    const Mesh& mesh_;
    ClipBounds clipBounds_;
    BinKey key_;
    Bins& bins_;
    ClippedPrimitives& clippedPrimitives_;
    int columnCount_;
};

void binPrimitives(const GeometryState& geometry, std::uint32_t begin, std::uint32_t end, BinKey key, Bins& bins,
                   ClippedPrimitives& clippedPrimitives) {
    assert(begin % clusterSize == 0 && end <= geometry.vertices.mesh->primitives.size());
    const ClusterCuller culler(geometry);
    Binner binner(geometry, key, bins, clippedPrimitives);
    for (std::uint32_t first = begin; first < end; first += clusterSize) {
        if (!culler.isClusterCulled(first / clusterSize)) binner.binCluster(first, std::min(first + clusterSize, end));
    }
}

}  // namespace
}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burnish::gl {

HWY_EXPORT(binPrimitives);

void binPrimitives(const GeometryState& geometry, std::uint32_t begin, std::uint32_t end, BinKey key, Bins& bins,
                   ClippedPrimitives& clippedPrimitives) {
    HWY_DYNAMIC_DISPATCH(binPrimitives)(geometry, begin, end, key, bins, clippedPrimitives);
}

}  // namespace burnish::gl
#endif

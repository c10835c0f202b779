// Packets of primitives, one per SIMD lane, and their projection to window coordinates.
#if defined(BURNISH_PACKET_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_PACKET_INL_H
#undef BURNISH_PACKET_INL_H
#else
#define BURNISH_PACKET_INL_H
#endif

#include "base/tuning.h"
#include "geometry/primitive_ref.h"
#include "geometry/vertices-inl.h"

#include <cassert>

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

template <class T>
using PerVertex = std::array<T, 3>;

// `count` primitives of one type, either all clipped or all unclipped. Lanes from `count` on repeat the first
// primitive.
struct Packet {
    Ints refs;
    int count;
    PrimitiveType primitiveType;
    bool isClipped;
};

// Loads the longest prefix of `refs`, up to laneCount, whose packetKeyMask bits are equal. A full vector must be
// readable at refs.data().
HWY_INLINE void loadPacket(std::span<const PrimitiveRef> refs, Packet& packet) {
    assert(!refs.empty());
    const Ints first = splat(refs.front());
    const Ints next = load(refs.data());
    const Mask sameKey = And(Xor(next, first), splat(primitive_ref::packetKeyMask)) == splat(0);
    packet.count = int(std::min<std::size_t>(std::countr_one(toBitMask(sameKey)), refs.size()));
    packet.refs = HWY_LIKELY(packet.count == laneCount) ? next : select(maskFirstLanes(packet.count), next, first);
    packet.primitiveType = primitive_ref::decodeType(refs.front());
    packet.isClipped = (refs.front() & primitive_ref::clippedBit) != 0;
}

HWY_INLINE Ints decodeIndices(const Packet& packet) {
    return shiftRightLogical<primitive_ref::indexShift>(packet.refs);
}
HWY_INLINE Mask isBackFacing(const Packet& packet) { return TestBit(packet.refs, splat(primitive_ref::backFacingBit)); }
HWY_INLINE Ints decodeFirstVertex(const Packet& packet) {
    return And(hn::ShiftRight<primitive_ref::firstVertexShift>(packet.refs), splat(3));
}

// Rotates `values` so that each primitive's first vertex is at index 0.
template <class T>
HWY_INLINE PerVertex<T> rotateVertices(const Packet& packet, const PerVertex<T>& values) {
    if (packet.primitiveType == PrimitiveType::Triangle) return values;
    const Mask rotateByOne = decodeFirstVertex(packet) == splat(1);
    const Mask rotateByTwo = decodeFirstVertex(packet) == splat(2);
    PerVertex<T> result;
    for (std::size_t i = 0; i < 3; ++i)
        result[i] = select(rotateByOne, values[(i + 1) % 3], select(rotateByTwo, values[(i + 2) % 3], values[i]));
    return result;
}

HWY_INLINE PerVertex<Ints> gatherVertexIndices(const Mesh& mesh, Ints primitives) {
    const Vec4 row =
        gatherRow(reinterpret_cast<const float*>(mesh.primitives.data()), primitives + primitives + primitives);
    return {toBits(row[0]), toBits(row[1]), toBits(row[2])};
}

// The fields of ClippedPrimitive, gathered into SIMD lanes.
struct ClippedLanes {
    PerVertex<Vec4> positions;
    PerVertex<Vec3> weights;
    Ints primitives;
};

ClippedLanes gatherClippedPrimitives(const ClippedPrimitives& clippedPrimitives, const Packet& packet);

// x and y are in subpixels, and z is in packed depth units; see RasterState.
struct WindowPoint {
    Ints x;
    Ints y;
    Floats z;
    Floats inverseW;
};

HWY_INLINE WindowPoint projectToWindow(const RasterState& raster, const Vec4& clip) {
    const Floats inverseW = splat(1.F) / clip[3];
    const auto snapToSubpixel = [&](int axis) {
        // Relative to the centre of the guard band, a coordinate is within the range of roundToInt.
        const Floats centered = MulAdd(clip[axis] * inverseW, splat(raster.scale[axis]), splat(raster.offset[axis]));
        return roundToInt(clamp(centered, -guardBandHalfSize, guardBandHalfSize), raster.center[axis]);
    };
    return {snapToSubpixel(0), snapToSubpixel(1),
            MulAdd(clip[2] * inverseW, splat(raster.scale.z), splat(raster.offset.z)), inverseW};
}

// `vertices` is a vector of indices or a function from lane to index, as for fetchAttribute.
template <class Vertices>
HWY_INLINE Vec4 computeClipPosition(const VertexStage& stage, const Vertices& vertices) {
    return transform(stage.toClip, fetchAttribute(stage.mesh->streams[Attribute::Position], vertices));
}

// A pointer to each lane's primitive. Scalar index loads let the vertex fetches start much earlier than a vector gather
// would.
class PrimitiveLanes {
public:
    template <class IndexFunction>
    HWY_INLINE PrimitiveLanes(const Mesh& mesh, const IndexFunction& getIndex) {
        for (int lane = 0; lane < laneCount; ++lane) primitives_[lane] = &mesh.primitives[getIndex(lane)];
    }

    HWY_INLINE auto makeIndexReader(std::size_t vertex) const {
        return [this, vertex](int lane) { return (*primitives_[lane])[vertex]; };
    }

private:
    std::array<const Primitive*, laneCount> primitives_;
};

HWY_INLINE Mask isInsidePlane(const glm::vec4& plane, const Vec4& point) {
    return toMask(dot(splat(plane), point) >= splat(0.F));
}

// Trivial rejection: returns the lanes whose primitive is not entirely outside any one plane of `bounds`.
HWY_INLINE Mask mayIntersectVolume(const ClipBounds& bounds, const PerVertex<Vec4>& clip) {
    Mask mayIntersect = maskAllLanes();
    for (const glm::vec4& plane : makeClipPlanes(bounds))
        mayIntersect = And(mayIntersect, Or(Or(isInsidePlane(plane, clip[0]), isInsidePlane(plane, clip[1])),
                                            isInsidePlane(plane, clip[2])));
    return mayIntersect;
}

// Returns twice the signed area, in square subpixels. The sign is exact.
HWY_INLINE Floats computeDoubledArea(const PerVertex<WindowPoint>& positions) {
    const Ints x1 = positions[1].x - positions[0].x;
    const Ints y1 = positions[1].y - positions[0].y;
    const Ints x2 = positions[2].x - positions[0].x;
    const Ints y2 = positions[2].y - positions[0].y;
    const Floats estimate = MulSub(toFloats(x1), toFloats(y2), toFloats(x2) * toFloats(y1));
    // When `estimate` is small, the integer products may wrap around but their difference is exact.
    return select(Abs(estimate) < splat(0x1p30F), toFloats(x1 * y2 - x2 * y1), estimate);
}

// A packet with its vertices in window coordinates, rotated so that a line runs from vertex 0 to vertex 1.
struct ProjectedPacket {
    Packet packet;
    PerVertex<WindowPoint> positions;
    Ints primitives;
};

// Computes projected.positions and projected.primitives from projected.packet.
void projectPacket(const GeometryState& geometry, const ClippedPrimitives& clippedPrimitives,
                   ProjectedPacket& projected);

// Prefetches the indices and vertices of later packets. A large mesh does not fit in the caches, and a tile's access
// pattern is too irregular for the hardware prefetcher.
void prefetchVertices(const Mesh& mesh, std::span<const PrimitiveRef> refs, AttributeSet attributes);

// Calls visit(projected) for each packet of `refs`, in order. A full vector must be readable past the end of `refs`.
// `prefetchAttributes` are the attributes that the visitor reads.
template <class Visit>
HWY_INLINE void forEachProjectedPacket(const GeometryState& geometry, const ClippedPrimitives& clippedPrimitives,
                                       std::span<const PrimitiveRef> refs, AttributeSet prefetchAttributes,
                                       const Visit& visit) {
    const Mesh& mesh = *geometry.vertices.mesh;
    // Projecting several packets before visiting any lets their loads and divisions overlap.
    std::array<ProjectedPacket, projectionBatchSize> packets;
    while (!refs.empty()) {
        std::size_t count = 0;
        for (; count < packets.size() && !refs.empty(); ++count) {
            if (mesh.vertexCount >= minPrefetchVertexCount) prefetchVertices(mesh, refs, prefetchAttributes);
            loadPacket(refs, packets[count].packet);
            projectPacket(geometry, clippedPrimitives, packets[count]);
            refs = refs.subspan(packets[count].packet.count);
        }
        for (const ProjectedPacket& projected : std::span(packets).first(count)) visit(projected);
    }
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/packet.cpp"
#include <hwy/foreach_target.h>

#include "geometry/packet-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

HWY_NOINLINE ClippedLanes gatherClippedPrimitives(const ClippedPrimitives& clippedPrimitives, const Packet& packet) {
    PerLane<ClippedPrimitive> copies;
    const PerLane<std::int32_t> indices = toArray(decodeIndices(packet));
    for (int lane = 0; lane < laneCount; ++lane) copies[lane] = clippedPrimitives[indices[lane]];

    const auto gatherField = [&](const void* first) {
        return gatherRow(static_cast<const float*>(first),
                         getLaneIndices() * splat(int(sizeof(ClippedPrimitive) / sizeof(float))));
    };
    ClippedLanes lanes;
    for (std::size_t vertex = 0; vertex < 3; ++vertex) {
        lanes.positions[vertex] = gatherField(&copies[0].positions[vertex]);
        lanes.weights[vertex] = toVec3(gatherField(&copies[0].weights[vertex]));
    }
    static_assert(offsetof(ClippedPrimitive, primitive) ==
                  offsetof(ClippedPrimitive, weights) + sizeof(ClippedPrimitive::weights));
    lanes.primitives = toBits(gatherField(&copies[0].weights[2])[3]);
    lanes.positions = rotateVertices(packet, lanes.positions);
    lanes.weights = rotateVertices(packet, lanes.weights);
    return lanes;
}

HWY_FLATTEN void prefetchVertices(const Mesh& mesh, std::span<const PrimitiveRef> refs, AttributeSet attributes) {
    const auto forEachPrimitiveAhead = [&](std::size_t distance, const auto& visit) {
        const std::size_t end = std::min(distance + laneCount, refs.size());
        for (std::size_t i = distance; i < end; i += 2) {
            if ((refs[i] & primitive_ref::clippedBit) == 0)
                visit(mesh.primitives[refs[i] >> primitive_ref::indexShift]);
        }
    };
    forEachPrimitiveAhead(2 * prefetchDistance, [](const Primitive& primitive) { __builtin_prefetch(&primitive); });
    for (unsigned remaining = (attributes & mesh.attributes) | toAttributeBit(Attribute::Position); remaining != 0;
         remaining &= remaining - 1) {
        const AttributeStream stream = mesh.streams[std::countr_zero(remaining)];
        forEachPrimitiveAhead(prefetchDistance, [&](const Primitive& primitive) {
            for (const std::size_t vertex : primitive) __builtin_prefetch(stream.data + vertex * stream.size);
        });
    }
}

HWY_FLATTEN void projectPacket(const GeometryState& geometry, const ClippedPrimitives& clippedPrimitives,
                               ProjectedPacket& projected) {
    const Mesh& mesh = *geometry.vertices.mesh;
    const Packet& packet = projected.packet;
    if (HWY_UNLIKELY(packet.isClipped)) {
        const ClippedLanes lanes = gatherClippedPrimitives(clippedPrimitives, packet);
        projected.primitives = lanes.primitives;

        for (std::size_t vertex = 0; vertex < 3; ++vertex)
            projected.positions[vertex] = projectToWindow(*geometry.raster, lanes.positions[vertex]);
        return;
    }
    projected.primitives = decodeIndices(packet);
    const auto projectVertices = [&](const auto& vertices) {
        return projectToWindow(*geometry.raster, computeClipPosition(geometry.vertices, vertices));
    };
    if (packet.primitiveType == PrimitiveType::Triangle) {
        const RowOffsets indices = toArray(projected.primitives);
        const PrimitiveLanes triangles(mesh, [&](int lane) { return loadOffset(indices, lane); });
        projected.positions = {projectVertices(triangles.makeIndexReader(0)),
                               projectVertices(triangles.makeIndexReader(1)),
                               projectVertices(triangles.makeIndexReader(2))};
        return;
    }
    const PerVertex<Ints> vertices = rotateVertices(packet, gatherVertexIndices(mesh, projected.primitives));
    for (std::size_t vertex = 0; vertex < 3; ++vertex)
        projected.positions[vertex] = vertex < getVertexCount(mesh.primitiveType) ? projectVertices(vertices[vertex])
                                                                                  : projected.positions[vertex - 1];
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

// Vertex transformation and lighting (sections 2.10 and 2.13), one vertex per SIMD lane. `vertices` holds mesh indices.
#if defined(BURNISH_VERTICES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_VERTICES_INL_H
#undef BURNISH_VERTICES_INL_H
#else
#define BURNISH_VERTICES_INL_H
#endif

#include "geometry/lighting-inl.h"
#include "geometry/vertex_stage.h"
#include "simd/rows-inl.h"

#include <concepts>

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

// Loads the attribute of vertex getVertexIndex(lane) into each lane.
template <std::invocable<int> IndexFunction>
HWY_INLINE Vec4 fetchAttribute(const AttributeStream stream, const IndexFunction& getVertexIndex) {
    Vec4 values = gatherRow([&](int lane) { return stream.data + std::size_t(getVertexIndex(lane)) * stream.size; });
    if (stream.size < 4) values[3] = splat(1.F);
    if (HWY_UNLIKELY(stream.size < 3)) values[2] = splat(0.F);
    if (HWY_UNLIKELY(stream.size < 2)) values[1] = splat(0.F);
    return values;
}

HWY_INLINE Vec4 fetchAttribute(const AttributeStream& stream, Ints vertices) {
    const RowOffsets indices = toArray(vertices);
    return fetchAttribute(stream, [&](int lane) { return loadOffset(indices, lane); });
}

// Non-inlined fetchAttribute, for attributes outside the per-triangle hot path.
Vec4 fetchAttributeOutOfLine(const AttributeStream& stream, Ints vertices);

HWY_INLINE Vec4 readAttribute(const VertexStage& stage, Attribute attribute, Ints vertices) {
    return stage.mesh->hasAttribute(attribute) ? fetchAttributeOutOfLine(stage.mesh->streams[attribute], vertices)
                                               : splat(stage.current[attribute]);
}

Vec3 computeEyePosition(const VertexStage& stage, Ints vertices);
SurfacePoint makeSurfacePoint(const VertexStage& stage, Ints vertices, Mask back);

// Computes the colours of up to three vectors of vertices: lit if lighting is enabled, then clamped. `back` marks the
// lanes of back-facing polygons.
void computeVertexColors(const VertexStage& stage, std::span<const Ints> vertices, Mask back,
                         std::span<LitColor> colors);

Vec4 computeTexCoord(const VertexStage& stage, Ints vertices);

// Returns the values of `attribute`. Positions, normals and texture coordinates are transformed.
Vec4 computeEyeAttribute(const VertexStage& stage, Attribute attribute, Ints vertices);

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

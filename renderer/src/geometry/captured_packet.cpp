#include "geometry/captured_packet.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/captured_packet.cpp"
#include <hwy/foreach_target.h>

#include "geometry/packet-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

void capturePacket(const VertexStage& stage, std::uint32_t first, CapturedPacket& captured) {
    const Mesh& mesh = *stage.mesh;
    const auto count = std::uint32_t(mesh.primitives.size());
    captured.count = std::min<std::uint32_t>(laneCount, count - first);
    const PerVertex<Ints> vertices = gatherVertexIndices(mesh, Min(splat(first) + getLaneIndices(), splat(count - 1)));
    const std::size_t vertexCount = getVertexCount(mesh.primitiveType);
    PerVertex<Vec4> clip;
    for (std::size_t i = 0; i < 3; ++i)
        clip[i] = i < vertexCount ? computeClipPosition(stage, vertices[i]) : clip[vertexCount - 1];
    captured.activeMask = toBitMask(And(maskFirstLanes(int(captured.count)), mayIntersectVolume({}, clip)));
    if (captured.activeMask == 0) return;

    const Lights& lights = *stage.lights;
    const PerVertex<Ints> colorIndices =
        stage.shading->model == ShadeModel::Flat ? PerVertex<Ints>{vertices[2], vertices[2], vertices[2]} : vertices;
    constexpr std::size_t stride = sizeof(CapturedVertices) / sizeof(float);
    for (std::size_t side = 0; side < (lights.isTwoSided() ? 2U : 1U); ++side) {
        PerVertex<LitColor> lit;
        computeVertexColors(stage, std::span(colorIndices).first(vertexCount),
                            side == 1 ? maskAllLanes() : maskNoLanes(), lit);
        for (std::size_t i = 0; i < vertexCount; ++i) {
            const LitColor sum{add(lit[i].primary, toVec4(lit[i].specular, splat(0.F))), lit[i].specular};
            scatterRow(clampOrMaskColor(sum, lights.indexed).primary, &captured.primitives[0][i].colors[side].x,
                       stride);
        }
    }
    for (std::size_t i = 0; i < vertexCount; ++i) {
        CapturedVertex& target = captured.primitives[0][i];
        scatterRow(clip[i], &target.clip.x, stride);
        scatterRow(computeEyeAttribute(stage, Attribute::Position, vertices[i]), &target.eye.x, stride);
        scatterRow(computeTexCoord(stage, vertices[i]), &target.texCoord.x, stride);
    }
}

}  // namespace
}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burnish::gl {

HWY_EXPORT(capturePacket);

void capturePacket(const VertexStage& stage, std::uint32_t first, CapturedPacket& captured) {
    HWY_DYNAMIC_DISPATCH(capturePacket)(stage, first, captured);
}

}  // namespace burnish::gl
#endif

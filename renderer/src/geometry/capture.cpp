#include "geometry/capture.h"

#include "geometry/captured_packet.h"
#include "geometry/raster_state.h"

#include <bit>
#include <utility>

namespace burnish::gl {
namespace {

using CaptureCallback = std::function<void(const CapturedPrimitive&)>;

WindowVertex toWindowVertex(const Viewport& viewport, std::span<const CapturedVertex> sourceVertices, Side litSide,
                            const ClippedVertex& clipped) {
    const glm::dvec3 normalized = (glm::dvec3(clipped.position) / clipped.position.w + 1.) / 2.;
    WindowVertex vertex{
        .position{viewport.x + normalized.x * viewport.width, viewport.y + normalized.y * viewport.height,
                  std::lerp(viewport.nearDepth, viewport.farDepth, normalized.z), clipped.position.w},
        .color{},
        .texCoord{}};
    for (int i = 0; i < std::ssize(sourceVertices); ++i) {
        const auto weight = float(clipped.weights[i]);
        vertex.color += weight * sourceVertices[i].colors[std::size_t(litSide)];
        vertex.texCoord += weight * sourceVertices[i].texCoord;
        vertex.eyeDistance += weight * std::abs(sourceVertices[i].eye.z);
    }
    return vertex;
}

Side computeFacing(std::span<const ClippedVertex> polygon, Winding frontFace) {
    const double signedArea = computeSignedArea(polygon);
    return (frontFace == Winding::CounterClockwise ? signedArea : -signedArea) > 0 ? Side::Front : Side::Back;
}

void emitOutline(PrimitiveType type, std::span<const ClippedVertex> polygon, std::span<const WindowVertex> vertices,
                 bool resetsStipple, const CaptureCallback& callback) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        if (polygon[i].beginsHiddenEdge) continue;
        const std::array edge{vertices[i], vertices[(i + 1) % vertices.size()]};
        callback({type, std::exchange(resetsStipple, false), std::span(edge).first(getVertexCount(type))});
    }
}

class PrimitiveCapturer {
public:
    PrimitiveCapturer(const Rasterization& state, const VertexStage& stage)
        : state_(state), stage_(stage), clipper_(stage, {}) {}

    void capturePrimitive(std::uint32_t primitive, const CapturedVertices& sourceVertices,
                          const CaptureCallback& callback) {
        const Mesh& mesh = *stage_.mesh;
        const std::span<const ClippedVertex> polygon =
            clipper_.clipPrimitive(primitive, {sourceVertices[0].clip, sourceVertices[1].clip, sourceVertices[2].clip});
        if (polygon.empty()) return;

        PrimitiveType type = mesh.primitiveType;
        Side litSide = Side::Front;
        if (type == PrimitiveType::Triangle) {
            const Side side = computeFacing(polygon, state_.polygon.frontFace);
            if (isCulled(state_.polygon, side)) return;
            if (stage_.lights->isTwoSided()) litSide = side;
            type = toPrimitiveType(state_.polygon.mode[std::size_t(side)]);
        }
        vertices_.clear();
        for (const ClippedVertex& vertex : polygon)
            vertices_.push_back(toWindowVertex(
                state_.viewport, std::span(sourceVertices).first(getVertexCount(mesh.primitiveType)), litSide, vertex));

        const bool resetsStipple = (mesh.getFlags(primitive) & continueStippleFlag) == 0;
        if (type == mesh.primitiveType) {
            callback({type, resetsStipple, vertices_});
        } else {
            emitOutline(type, polygon, vertices_, resetsStipple, callback);
        }
    }

private:
    const Rasterization& state_;
    const VertexStage& stage_;
    Clipper clipper_;
    std::vector<WindowVertex> vertices_;
};

}  // namespace

void captureMesh(const State& state, bool indexed, const Mesh& mesh, const CaptureCallback& callback) {
    Arena arena;
    const Lights lights(state.lighting, indexed);
    const VertexStage stage(state, mesh, lights, state.shading, arena);
    PrimitiveCapturer capturer(state.rasterization, stage);
    CapturedPacket packet{};
    for (std::uint32_t first = 0; first < mesh.primitives.size(); first += packet.count) {
        capturePacket(stage, first, packet);
        for (unsigned remaining = packet.activeMask; remaining != 0; remaining &= remaining - 1) {
            const int lane = std::countr_zero(remaining);
            capturer.capturePrimitive(first + lane, packet.primitives[lane], callback);
        }
    }
}

std::optional<WindowVertex> captureVertex(const State& state, bool indexed, const glm::vec4& position) {
    const std::array<Primitive, 2> padded{};
    Mesh mesh{.primitiveType = PrimitiveType::Point,
              .attributes = toAttributeBit(Attribute::Position),
              .vertexCount = 1,
              .primitives{padded.data(), 1}};
    mesh.streams[Attribute::Position] = {&position.x, 4};
    std::optional<WindowVertex> vertex;
    captureMesh(state, indexed, mesh, [&](const CapturedPrimitive& captured) { vertex = captured.vertices.front(); });
    return vertex;
}

}  // namespace burnish::gl

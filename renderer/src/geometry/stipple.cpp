#include "geometry/stipple.h"

#include <glm/geometric.hpp>

namespace burnish::gl {
namespace {

// Returns the counter increment for the segment between `from` and `to`. The specification leaves it indeterminate for
// a clipped segment.
float countStippleSteps(const RasterState& raster, const glm::vec4& from, const glm::vec4& to) {
    const auto toPixelPosition = [&](const glm::vec4& clip) {
        return glm::round(glm::vec2(clip) / clip.w * glm::vec2(raster.scale) + glm::vec2(raster.offset) +
                          glm::vec2(raster.center)) /
               float{subpixelScale};
    };
    const glm::vec2 start = toPixelPosition(from);
    const glm::vec2 end = toPixelPosition(to);
    const int major = std::abs(end.x - start.x) >= std::abs(end.y - start.y) ? 0 : 1;
    const float steps = raster.state.line.smooth ? glm::distance(start, end)
                                                 : std::abs(std::ceil(end[major]) - std::ceil(start[major]));
    return std::isfinite(steps) ? steps : 0;
}

}  // namespace

std::span<const float> computeStippleStarts(const GeometryState& geometry, Arena& arena) {
    const Mesh& mesh = *geometry.vertices.mesh;
    const auto period = float(16 * geometry.raster->state.line.stippleRepeat);
    const std::span<float> starts = arena.allocate<float>(3 * mesh.primitives.size());
    float counter = 0;
    for (std::size_t i = 0; i < mesh.primitives.size(); ++i) {
        const auto toClipPosition = [&](unsigned vertex) {
            return geometry.vertices.toClip *
                   mesh.streams[Attribute::Position].readVertex(mesh.primitives[i][vertex % 3]);
        };
        if ((mesh.getFlags(i) & continueStippleFlag) == 0) counter = 0;
        for (const unsigned vertex : outlineOrder) {
            starts[3 * i + vertex] = counter;
            const bool drawn = mesh.primitiveType == PrimitiveType::Line
                                   ? vertex == 0
                                   : (mesh.getFlags(i) & getHiddenEdgeFlag(vertex)) == 0;
            if (drawn)
                counter = std::fmod(
                    counter + countStippleSteps(*geometry.raster, toClipPosition(vertex), toClipPosition(vertex + 1)),
                    period);
        }
    }
    return starts;
}

}  // namespace burnish::gl

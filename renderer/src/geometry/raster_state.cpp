#include "geometry/raster_state.h"

#include "base/bytes.h"
#include "frame/packed.h"

#include <glm/common.hpp>

#include <cassert>

namespace burnish::gl {

RasterState::RasterState(const Rasterization& rasterization, const Rect& frame, const Rect& bounds)
    : scissorRect(bounds) {
    assert(bounds.empty() || frame.contains(bounds));
    copyBytes(state, rasterization);
    const Viewport& viewport = state.viewport;
    const Scissor& scissor = state.scissor;
    if (scissor.enabled)
        scissorRect = scissorRect & Rect::fromSize(scissor.x, scissor.y, scissor.width, scissor.height);
    polygonScissorRect = scissorRect & Rect::fromSize(viewport.x, viewport.y, viewport.width, viewport.height);

    fillsPolygons = true;
    for (const std::size_t side : {0, 1}) {
        culled[side] = isCulled(state.polygon, Side(side));
        polygonType[side] = toPrimitiveType(state.polygon.mode[side]);
        fillsPolygons = fillsPolygons && (culled[side] || polygonType[side] == PrimitiveType::Triangle);
    }

    const glm::dvec2 halfSize = glm::dvec2(viewport.width, viewport.height) / 2.;
    const glm::dvec2 viewportCenter = glm::dvec2(viewport.x, viewport.y) + halfSize;
    const double halfDepth = (viewport.farDepth - viewport.nearDepth) / 2;
    const glm::dvec2 low(scissorRect.left, scissorRect.bottom);
    const glm::dvec2 high(scissorRect.right, scissorRect.top);
    const glm::dvec2 frameCenter = glm::dvec2(frame.right, frame.top) / 2.;
    scale = {halfSize * double{subpixelScale}, halfDepth * maxDepth};
    offset = {(viewportCenter - frameCenter) * double{subpixelScale}, (viewport.nearDepth + halfDepth) * maxDepth};
    center = (frameCenter - .5) * double{subpixelScale};

    const auto toClipBounds = [&](const glm::dvec2& from, const glm::dvec2& to) {
        const glm::dvec2 divisor = glm::max(halfSize, .5);
        return ClipBounds{(from - viewportCenter) / divisor, (to - viewportCenter) / divisor};
    };
    constexpr double halfGuardBand = double{guardBandHalfSize} / subpixelScale;
    guardBand = toClipBounds(frameCenter - halfGuardBand, frameCenter + halfGuardBand);
    viewVolume = {glm::max(guardBand.low, -1.F), glm::min(guardBand.high, 1.F)};

    const double margin = 2 + std::max(getRasterWidth(PrimitiveType::Point), getRasterWidth(PrimitiveType::Line));
    cullBounds = toClipBounds(low - margin, high + margin);
}

bool RasterState::isSmooth(PrimitiveType type) const {
    if (type == PrimitiveType::Triangle) return state.polygon.smooth;
    return type == PrimitiveType::Line ? state.line.smooth : state.point.smooth;
}

float RasterState::getRasterWidth(PrimitiveType type) const {
    const float requestedWidth = type == PrimitiveType::Line ? std::fmin(state.line.width, maxLineWidth)
                                                             : std::fmin(state.point.size, maxPointSize);
    return isSmooth(type) ? requestedWidth : std::max(std::round(requestedWidth), 1.F);
}

}  // namespace burnish::gl

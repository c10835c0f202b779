#include "raster/tile_framebuffer.h"

namespace burnish::gl {
namespace {

template <class T, class Operation>
void transformTilePixels(T* pixels, const Rect& area, const Operation& operation) {
    for (int y = area.bottom; y < area.top; ++y) {
        for (int x = area.left; x < area.right; ++x)
            pixels[computeTileOffset(x, y)] = T(operation(pixels[computeTileOffset(x, y)]));
    }
}

auto makeMaskedWrite(std::uint32_t value, std::uint32_t mask) {
    return [=](std::uint32_t old) { return (old & ~mask) | (value & mask); };
}

}  // namespace

void TileFramebuffer::beginTile(const ColorBuffer& buffer, const Rect& area, DepthStencilPlanes& planes) {
    buffer_ = &buffer;
    area_ = area;
    planes_ = &planes;
    colorState_ = ColorState::NotLoaded;
}

void TileFramebuffer::endTile() {
    if (colorState_ == ColorState::Cleared) buffer_->fillRect(area_, clearColor_);
    if (colorState_ == ColorState::Loaded) buffer_->storeTile(area_, colors_);
}

std::uint32_t* TileFramebuffer::acquireColors() {
    if (colorState_ == ColorState::Cleared) fillPixels(colors_, clearColor_);
    if (colorState_ == ColorState::NotLoaded) buffer_->loadTile(area_, colors_);
    colorState_ = ColorState::Loaded;
    return colors_.data();
}

void TileFramebuffer::clear(const ClearCommand& command) {
    const bool coversTile = command.area.contains(area_);
    const Rect clearRect = toTileRect(command.area);
    const auto& [color, depth, stencil] = command.values;

    if (color && coversTile && command.colorMask == ~0U) {
        colorState_ = ColorState::Cleared;
        clearColor_ = *color;
    } else if (color) {
        transformTilePixels(acquireColors(), clearRect, makeMaskedWrite(*color, command.colorMask));
    }
    if (depth && coversTile) {
        planes_->depth.fill(float(*depth));
    } else if (depth) {
        transformTilePixels(acquireDepths(), clearRect, [value = *depth](float) { return value; });
    }
    if (stencil && coversTile && std::uint8_t(command.stencilMask) == UINT8_MAX) {
        planes_->stencil.fill(std::uint8_t(*stencil));
    } else if (stencil) {
        transformTilePixels(acquireStencils(), clearRect, makeMaskedWrite(*stencil, command.stencilMask));
    }
}

}  // namespace burnish::gl

// The colour, depth and stencil buffers of the tile that a worker is rendering. Coordinates are relative to the tile's
// origin.
#pragma once

#include "frame/transfer.h"
#include "raster/commands.h"

namespace burnish::gl {

// Depth values are integers up to maxDepth, which a float represents exactly.
struct DepthStencilPlanes {
    TilePlane<float> depth;
    TilePlane<std::uint8_t> stencil;
};

// Colours are loaded from the surface only on demand, and stored back only if they were accessed or cleared.
class TileFramebuffer {
public:
    void beginTile(const ColorBuffer& buffer, const Rect& area, DepthStencilPlanes& planes);
    void endTile();

    // The tile's rectangle, in window coordinates.
    const Rect& area() const { return area_; }
    Rect toTileRect(const Rect& windowRect) const { return (windowRect & area_).translate(-area_.left, -area_.bottom); }

    std::uint32_t* acquireColors();
    float* acquireDepths() { return planes_->depth.resolvePixels(); }
    std::uint8_t* acquireStencils() { return planes_->stencil.resolvePixels(); }

    void clear(const ClearCommand& command);

private:
    enum class ColorState : std::uint8_t { NotLoaded, Cleared, Loaded };

    TilePixels<std::uint32_t> colors_;
    ColorState colorState_ = ColorState::NotLoaded;
    std::uint32_t clearColor_ = 0;
    const ColorBuffer* buffer_ = nullptr;
    DepthStencilPlanes* planes_ = nullptr;
    Rect area_;
};

}  // namespace burnish::gl

// Transfers packed colours between the caller's surface and tiles, converting the pixel format.
#pragma once

#include "frame/surface.h"
#include "frame/tile_plane.h"

#include <span>

namespace burnish::gl {

struct ColorBuffer {
    Surface surface;
    PixelOrder order = PixelOrder::Rgba;

    std::byte* getPixelAddress(int x, int y) const {
        return surface.bottomRow + y * surface.rowBytes + x * getBytesPerPixel(order);
    }

    // `area` is the tile's rectangle in window coordinates.
    void loadTile(const Rect& area, TilePixels<std::uint32_t>& tile) const;
    void storeTile(const Rect& area, const TilePixels<std::uint32_t>& tile) const;
    void fillRect(const Rect& area, std::uint32_t color) const;

    void readRow(int x, int y, std::span<std::uint32_t> colors) const;
};

}  // namespace burnish::gl

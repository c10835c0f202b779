// The frame is divided into tiles, and each tile into blocks of 4x4 pixels that are contiguous in memory.
#pragma once

#include "base/rect.h"
#include "base/tuning.h"

#include <cassert>

namespace burnish::gl {

inline constexpr int blockSize = 4;
inline constexpr int pixelsPerTile = tileWidth * tileHeight;

// Returns the index of pixel (x, y), in tile coordinates, within a tile's block-ordered storage.
constexpr int computeTileOffset(int x, int y) {
    return (y & -blockSize) * tileWidth + (x & -blockSize) * blockSize + (y & (blockSize - 1)) * blockSize +
           (x & (blockSize - 1));
}

struct TileGrid {
    int width = 0;
    int height = 0;

    int getColumnCount() const { return (width + tileWidth - 1) / tileWidth; }
    int getRowCount() const { return (height + tileHeight - 1) / tileHeight; }
    std::size_t getTileCount() const { return std::size_t(getColumnCount()) * getRowCount(); }
    Rect getFrameRect() const { return {0, 0, width, height}; }

    Rect getTileRect(std::size_t tile) const {
        return Rect::fromSize(int(tile) % getColumnCount() * tileWidth, int(tile) / getColumnCount() * tileHeight,
                              tileWidth, tileHeight) &
               getFrameRect();
    }

    // Calls visit(tileIndex) for each tile that overlaps `area`, which must lie within the frame.
    template <class Visit>
    void forEachTile(const Rect& area, const Visit& visit) const {
        if (area.empty()) return;
        assert(getFrameRect().contains(area));
        for (int row = area.bottom / tileHeight; row * tileHeight < area.top; ++row) {
            for (int column = area.left / tileWidth; column * tileWidth < area.right; ++column)
                visit(std::size_t(row) * getColumnCount() + column);
        }
    }

    bool operator==(const TileGrid&) const = default;
};

}  // namespace burnish::gl

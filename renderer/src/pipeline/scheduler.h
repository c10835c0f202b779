// Renders a batch in two parallel phases: binning jobs, then rasterization of the tiles.
#pragma once

#include "base/workers.h"
#include "raster/tile_renderer.h"

namespace burnish::gl {

class Scheduler {
public:
    // Discards depth and stencil, unless `grid` is unchanged.
    void resize(const TileGrid& grid);
    const TileGrid& grid() const { return grid_; }
    const DepthStencilPlanes& getDepthStencil(int x, int y) const {
        return tiles_[y / tileHeight * grid_.getColumnCount() + x / tileWidth].planes;
    }

    // `sameVisibility` must be true only if `commands` cover the same pixels as those of the previous call.
    void renderBatch(std::span<const TileCommand> commands, const ColorBuffer& colors, bool sameVisibility,
                     Probe* probe);

private:
    // A position in the concatenated primitives of all commands.
    struct Cursor {
        std::uint32_t command = 0;
        std::uint32_t primitive = 0;
    };

    void partitionJobs(std::span<const TileCommand> commands);
    std::size_t runBinningJobs(std::size_t first, std::span<const TileCommand> commands);
    void runBinningJob(std::uint32_t job, std::span<const TileCommand> commands, Bins& bins);
    void rasterizeTiles(const BinnedBatch& batch);

    TileGrid grid_;
    std::vector<Tile> tiles_;
    std::vector<Cursor> jobStarts_;  // Ends with a sentinel.
    std::vector<Bins> bins_;
    ClippedPrimitives clippedPrimitives_;
    bool binsReusable_ = false;
    std::vector<std::unique_ptr<TileRenderer>> renderers_;
    AffinityJobRunner tileRunner_;
};

}  // namespace burnish::gl

// Executes a batch's commands, one tile at a time. Each worker has its own TileRenderer.
#pragma once

#include "geometry/bins.h"
#include "raster/visibility_pass.h"

namespace burnish::gl {

// The per-tile state that persists between batches.
struct Tile {
    DepthStencilPlanes planes;
    // The visibility buffer of the first `cachedCommandCount` commands of the previous batch. If that count is not
    // zero, the depth buffer still holds their result.
    std::unique_ptr<VisibilityBuffer> visibility;
    std::uint32_t cachedCommandCount = 0;
};

struct Probe {
    int x = 0;
    int y = 0;
    std::optional<BurnishProbe> result;
};

// The inputs shared by all tiles of a batch.
struct BinnedBatch {
    std::span<const TileCommand> commands;
    std::span<const Bins> bins;
    const ClippedPrimitives* clippedPrimitives = nullptr;
    ColorBuffer colors;
    bool sameVisibility = false;  // Whether it covers the same pixels as the previous batch.
    Probe* probe = nullptr;
};

class TileRenderer {
public:
    void renderTile(const BinnedBatch& batch, std::size_t index, Tile& tile);

private:
    void clearPrimitiveIds();
    void mergeBins(std::size_t index, std::uint32_t cachedCommandCount);
    std::span<const CommandRange> findDeferredPrefix(std::span<const CommandRange> ranges) const;
    bool shouldDeferShading(std::span<const CommandRange> ranges) const;
    void runVisibilityPass(std::span<const CommandRange> ranges, VisibilityBuffer& visibility);
    void executeCommands(std::span<const CommandRange> ranges);
    void executeCommand(const CommandRange& range);
    bool canModifyDepth(const CommandRange& range) const;

    template <class CommandType>
    const CommandType* getCommand(const CommandRange& range) const;

    TileContext context_;
    VisibilityPass visibilityPass_;
    VisibilityBuffer transientVisibility_;
    TileCommandList commandList_;
    std::vector<std::size_t> cursors_;
    const BinnedBatch* batch_ = nullptr;
};

}  // namespace burnish::gl

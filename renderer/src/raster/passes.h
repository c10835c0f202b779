// The rendering passes that a worker runs on a tile.
#pragma once

#include "base/scratch_buffer.h"
#include "raster/tile_framebuffer.h"

#include <burnish/probe.h>

#include <utility>
#include <vector>

namespace burnish::gl {

// The per-worker state shared by all passes.
struct TileContext {
    TileFramebuffer framebuffer;
    const ClippedPrimitives* clippedPrimitives = nullptr;
    // The ID of the visible deferred primitive at each pixel, or 0 for none. All zero outside a visibility pass.
    TilePixels<std::uint32_t> primitiveIds{};
    Rect dirtyRect;  // Bounds all non-zero primitiveIds.
    ScratchBuffer<std::uint32_t> slotById;
    ScratchBuffer<float> planes;
};

// The range [begin, end) of a shared PrimitiveRef list that belongs to one command.
struct CommandRange {
    std::uint32_t command = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::span<const PrimitiveRef> getRefs(const ScratchBuffer<PrimitiveRef>& refs) const {
        return refs.span().subspan(begin, end - begin);
    }

    const DrawCommand& getDrawCommand(std::span<const TileCommand> commands) const {
        return *std::get<const DrawCommand*>(commands[command]);
    }
};

struct TileCommandList {
    std::vector<CommandRange> ranges;
    ScratchBuffer<PrimitiveRef> refs;
};

// The visible deferred primitives of a tile. With it, the cost of shading depends on the pixel count, not the triangle
// count.
struct VisibilityBuffer : TileCommandList {
    Rect area;
    // For each pixel in `area`, 1 + the index of its primitive in `refs`, or 0 for none.
    TilePixels<std::uint16_t> slots;
};

// Deferred primitives, each with an ID that gives its position in draw order.
struct PrimitiveQueue {
    std::uint32_t size() const { return refs.size(); }

    void clear() {
        refs.clear();
        ids.clear();
    }

    ScratchBuffer<PrimitiveRef> refs;
    ScratchBuffer<std::uint32_t> ids;
};

// Hierarchical Z: for each block of a tile, the maximum depth of the 2x2 blocks of which it is the lower left.
struct HiZBuffer {
    static constexpr int columnCount = tileWidth / blockSize;
    static constexpr int blockCount = columnCount * tileHeight / blockSize;

    std::array<float, blockCount> maxDepths;
};

// Assigns consecutive IDs from `firstId` and appends `refs` to `queue`. Back faces go to `backFaces` instead, unless it
// is null.
void assignPrimitiveIds(std::span<const PrimitiveRef> refs, std::uint32_t firstId, PrimitiveQueue& queue,
                        PrimitiveQueue* backFaces);

void buildHiZBuffer(const float* depths, HiZBuffer& hiZ);

// Appends to `unoccluded` the triangles in `range` of `backFaces` that are not entirely behind `hiZ`.
void cullOccludedTriangles(const TileContext& context, const DrawCommand& draw, const HiZBuffer& hiZ,
                           const PrimitiveQueue& backFaces, const CommandRange& range, PrimitiveQueue& unoccluded);

// OutOfOrder is for filled triangles that are tested after primitives with higher IDs.
enum class TestOrder { InOrder, OutOfOrder };

// Rasterizes `refs` and applies the depth and stencil tests. If `ids` is not null, passing fragments write their ID to
// context.primitiveIds.
void runDepthStencilPass(TileContext& context, const DrawCommand& draw, std::span<const PrimitiveRef> refs,
                         const std::uint32_t* ids = nullptr, TestOrder order = TestOrder::InOrder);

// Compacts context.primitiveIds, which count from 1 across `ranges`, into `visibility`, and resets them to zero.
void buildVisibilityBuffer(TileContext& context, std::span<const CommandRange> ranges,
                           const ScratchBuffer<PrimitiveRef>& refs, VisibilityBuffer& visibility);

void runShadingPass(TileContext& context, std::span<const TileCommand> commands, const VisibilityBuffer& visibility);

// Returns the last primitive that wrote a pixel. Always returns std::nullopt for a simple shader.
std::optional<PrimitiveRef> drawForward(TileContext& context, const DrawCommand& draw,
                                        std::span<const PrimitiveRef> refs);

void drawImage(TileContext& context, const ImageCommand& image);

// Returns the intermediate values of the fragment of `ref` at (x, y), in window coordinates.
BurnishProbe probeFragment(const DrawCommand& draw, const ClippedPrimitives& clippedPrimitives, PrimitiveRef ref,
                           const Rect& tile, int x, int y);

}  // namespace burnish::gl

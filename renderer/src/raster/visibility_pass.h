// Visibility pass: depth-tests the tile's opaque primitives, front faces first where possible, and stores the visible
// primitive for each pixel.
#pragma once

#include "raster/passes.h"

namespace burnish::gl {

class VisibilityPass {
public:
    void resolveVisibility(TileContext& context, std::span<const TileCommand> commands,
                           std::span<const CommandRange> ranges, const ScratchBuffer<PrimitiveRef>& refs,
                           VisibilityBuffer& visibility);

private:
    PrimitiveQueue testQueue_;
    PrimitiveQueue backFaces_;
    std::vector<CommandRange> backFaceRanges_;
    HiZBuffer hiZ_;
};

}  // namespace burnish::gl

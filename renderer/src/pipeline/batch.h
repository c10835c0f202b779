// A queue of commands, each with a snapshot of the state at the time of its call.
#pragma once

#include "base/tuning.h"
#include "pipeline/retained_textures.h"
#include "raster/commands.h"

#include <vector>

namespace burnish::gl {

// The inputs of a command other than the GL state.
struct RenderTarget {
    FrameFormat format;
    Rect frame;
    Rect bounds;
    bool probed = false;
    std::uint32_t probeName = 0;
};

class Batch {
public:
    std::span<const TileCommand> commands() const { return commands_; }
    Arena& arena() { return arena_; }
    bool isFull() const { return arena_.bytesInUse() + textures_.orphanedBytes() >= batchBudget; }

    // Until the batch is reset, only the probeName of `target` may differ between calls.
    void addCommand(const RenderTarget& target, const State& state, ClearValues values);
    void addCommand(const RenderTarget& target, const State& state, const PixelRectangle& rectangle);
    void addCommand(const RenderTarget& target, const State& state, const Mesh& mesh);  // `mesh` must be in arena().
    void addCommand(const RenderTarget& target, const State& state, const std::shared_ptr<const StoredMesh>& stored);

    // Releases the textures and display lists. Afterwards the batch can be compared, but not rendered.
    void releaseResources();
    void reset();

    // Returns whether both batches have the same geometry and the same depth and stencil tests, ignoring colours.
    bool hasSameVisibility(const Batch& previous) const;

private:
    const FragmentStage& snapshotFragmentStage(const RenderTarget& target, const State& state);
    const RasterState& snapshotRasterState(const RenderTarget& target, const State& state);
    const Lights& snapshotLights(const RenderTarget& target, const State& state);

    Arena arena_{std::size_t{1} << 20};
    std::vector<TileCommand> commands_;
    std::vector<std::shared_ptr<const StoredMesh>> storedMeshes_;
    RetainedTextures textures_;

    // The latest state snapshots, reused until the state changes.
    const FragmentStage* fragmentStage_ = nullptr;
    const RasterState* raster_ = nullptr;
    const Lights* lights_ = nullptr;
};

}  // namespace burnish::gl

// One worker's bins: for each tile, the list of primitives that overlap it.
#pragma once

#include "base/scratch_buffer.h"
#include "frame/tile_grid.h"
#include "geometry/primitive_ref.h"

#include <utility>
#include <vector>

namespace burnish::gl {

// Sort key of a run. Jobs are numbered in draw order, so a tile can merge the bins of all workers.
struct BinKey {
    std::uint32_t job = 0;
    std::uint32_t command = 0;

    bool operator==(const BinKey&) const = default;
};

struct Bin {
    // The primitives with one key. A command without primitives, such as a clear, adds an empty run.
    struct Run {
        BinKey key;
        std::uint32_t begin = 0;
    };

    std::span<const PrimitiveRef> getRunRefs(std::size_t run) const {
        const std::size_t end = run + 1 < runs.size() ? runs[run + 1].begin : refs.size();
        return refs.span().subspan(runs[run].begin, end - runs[run].begin);
    }

    ScratchBuffer<PrimitiveRef> refs;
    std::vector<Run> runs;
};

class alignas(64) Bins {
public:
    void reset(const TileGrid& grid);

    const TileGrid& grid() const { return grid_; }
    const Bin& operator[](std::size_t tile) const { return bins_[tile]; }

    // Starts a run for `key` unless it is the current one. Returns the tile's list, to which the caller may append.
    ScratchBuffer<PrimitiveRef>& openRun(std::size_t tile, BinKey key) {
        Bin& bin = bins_[tile];
        if (bin.runs.empty() || bin.runs.back().key != key) {
            bin.runs.push_back({key, std::uint32_t(bin.refs.size())});
            bytesAdded_ += sizeof(Bin::Run);
        }
        return bin.refs;
    }

    void recordAddedRefs(std::size_t count) { bytesAdded_ += count * sizeof(PrimitiveRef); }
    std::size_t takeBytesAdded() { return std::exchange(bytesAdded_, 0); }

private:
    TileGrid grid_;
    std::vector<Bin> bins_;
    std::size_t bytesAdded_ = 0;
};

// Culls, clips and bins the primitives in [begin, end). `begin` must be a multiple of clusterSize.
void binPrimitives(const GeometryState& geometry, std::uint32_t begin, std::uint32_t end, BinKey key, Bins& bins,
                   ClippedPrimitives& clippedPrimitives);

}  // namespace burnish::gl

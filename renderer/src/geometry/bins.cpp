#include "geometry/bins.h"

#include "base/workers.h"

namespace burnish::gl {

void Bins::reset(const TileGrid& grid) {
    // Bins retain their capacity across frames. Without a limit, a moving model would grow every bin to the peak bin
    // size.
    std::size_t capacityBytes = 0;
    for (Bin& bin : bins_) {
        capacityBytes += bin.refs.capacity() * sizeof(PrimitiveRef) + bin.runs.capacity() * sizeof(Bin::Run);
        bin.refs.clear();
        bin.runs.clear();
    }
    if (capacityBytes > binBudget / getWorkerCount()) bins_.clear();
    bins_.resize(grid.getTileCount());
    grid_ = grid;
    bytesAdded_ = 0;
}

}  // namespace burnish::gl

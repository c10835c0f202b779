#include "pipeline/scheduler.h"

#include "base/workers.h"

#include <atomic>

namespace burnish::gl {
namespace {

std::uint32_t countCommandPrimitives(const TileCommand& command) {
    const auto* draw = std::get_if<const DrawCommand*>(&command);
    return draw != nullptr ? (*draw)->geometry.vertices.mesh->primitives.size() : 1;
}

}  // namespace

void Scheduler::resize(const TileGrid& grid) {
    if (grid == grid_) return;
    tiles_ = std::vector<Tile>(grid.getTileCount());
    grid_ = grid;
    binsReusable_ = false;
}

void Scheduler::renderBatch(std::span<const TileCommand> commands, const ColorBuffer& colors, bool sameVisibility,
                            Probe* probe) {
    bins_.resize(getWorkerCount());
    const BinnedBatch batch{
        commands, bins_, &clippedPrimitives_, colors, std::exchange(binsReusable_, false) && sameVisibility, probe};
    if (batch.sameVisibility) {
        rasterizeTiles(batch);
        binsReusable_ = true;
        return;
    }

    partitionJobs(commands);
    std::size_t passCount = 0;
    for (std::size_t job = 0; job + 1 < jobStarts_.size(); ++passCount) {
        job += runBinningJobs(job, commands);
        rasterizeTiles(batch);
    }
    binsReusable_ = passCount == 1;
}

void Scheduler::partitionJobs(std::span<const TileCommand> commands) {
    std::size_t total = 0;
    for (const TileCommand& command : commands) total += countCommandPrimitives(command);
    // Aim for several jobs per worker, each small enough not to exceed binBudget by much even if it covers every tile.
    const std::size_t budgetLimit = binBudget / (getWorkerCount() * grid_.getTileCount() * sizeof(PrimitiveRef));
    const std::size_t targetJobSize =
        std::min({total / (8 * getWorkerCount()), budgetLimit, std::size_t{maxPrimitivesPerJob}});
    const std::uint32_t jobSize = std::max<std::size_t>(targetJobSize / clusterSize, 1) * clusterSize;

    jobStarts_.assign(1, {});
    std::uint32_t primitivesInJob = 0;
    for (std::uint32_t command = 0; command < commands.size(); ++command) {
        const std::uint32_t count = countCommandPrimitives(commands[command]);
        for (std::uint32_t first = 0; first < count; first += clusterSize) {
            if (primitivesInJob >= jobSize) {
                jobStarts_.push_back({command, first});
                primitivesInJob = 0;
            }
            primitivesInJob += std::min(count - first, clusterSize);
        }
    }
    jobStarts_.push_back({std::uint32_t(commands.size()), 0});
}

// Bins jobs from index `first` until binBudget is reached. Returns the number of jobs binned.
std::size_t Scheduler::runBinningJobs(std::size_t first, std::span<const TileCommand> commands) {
    for (Bins& bins : bins_) bins.reset(grid_);
    clippedPrimitives_.clear();
    std::atomic<std::size_t> bytes = 0;
    return runJobsWhile(jobStarts_.size() - 1 - first, [&](std::size_t job, std::size_t worker) {
        runBinningJob(first + job, commands, bins_[worker]);
        return (bytes += bins_[worker].takeBytesAdded()) < binBudget;
    });
}

void Scheduler::runBinningJob(std::uint32_t job, std::span<const TileCommand> commands, Bins& bins) {
    const Cursor end = jobStarts_[job + 1];
    for (Cursor cursor = jobStarts_[job]; cursor.command < end.command + (end.primitive > 0 ? 1 : 0);
         cursor = {cursor.command + 1, 0}) {
        const BinKey key{job, cursor.command};
        const std::uint32_t last =
            cursor.command == end.command ? end.primitive : countCommandPrimitives(commands[cursor.command]);
        std::visit(
            [&]<class CommandType>(const CommandType* command) {
                if constexpr (std::is_same_v<CommandType, DrawCommand>) {
                    binPrimitives(command->geometry, cursor.primitive, last, key, bins, clippedPrimitives_);
                } else {
                    grid_.forEachTile(command->area, [&](std::size_t tile) { bins.openRun(tile, key); });
                }
            },
            commands[cursor.command]);
    }
}

void Scheduler::rasterizeTiles(const BinnedBatch& batch) {
    renderers_.resize(std::max(renderers_.size(), AffinityJobRunner::getWorkerSlotCount()));
    tileRunner_.runJobs(tiles_.size(), [&](std::size_t tile, std::size_t worker) {
        if (!renderers_[worker]) renderers_[worker] = std::make_unique<TileRenderer>();
        renderers_[worker]->renderTile(batch, tile, tiles_[tile]);
    });
}

}  // namespace burnish::gl

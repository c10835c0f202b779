#include "raster/tile_renderer.h"

#include <algorithm>
#include <ranges>

namespace burnish::gl {
namespace {

template <class CommandType>
const CommandType* getCommandIf(const TileCommand& command) {
    const auto* alternative = std::get_if<const CommandType*>(&command);
    return alternative != nullptr ? *alternative : nullptr;
}

}  // namespace

void TileRenderer::renderTile(const BinnedBatch& batch, std::size_t index, Tile& tile) {
    batch_ = &batch;
    context_.clippedPrimitives = batch.clippedPrimitives;
    context_.framebuffer.beginTile(batch.colors, batch.bins.front().grid().getTileRect(index), tile.planes);
    if (!context_.dirtyRect.empty()) clearPrimitiveIds();

    std::uint32_t cachedCount = std::exchange(tile.cachedCommandCount, 0);
    if (!batch.sameVisibility) cachedCount = 0;
    mergeBins(index, cachedCount);
    std::span<const CommandRange> ranges = commandList_.ranges;

    bool depthCleared = false;
    for (; !ranges.empty() && getCommand<ClearCommand>(ranges.front()) != nullptr; ranges = ranges.subspan(1)) {
        if (cachedCount > 0 && ranges.front().command >= cachedCount) break;
        ClearCommand clear = *getCommand<ClearCommand>(ranges.front());
        if (cachedCount > 0) clear.values.depth.reset();
        depthCleared = depthCleared || (clear.values.depth && clear.area.contains(context_.framebuffer.area()));
        context_.framebuffer.clear(clear);
    }

    // The visibility of these leading draws is independent of earlier batches, so it is cached for a batch with the
    // same coverage.
    const std::span<const CommandRange> leadingDraws = findDeferredPrefix(ranges);
    const auto hasStencilTest = [&](const CommandRange& range) {
        return getCommand<DrawCommand>(range)->shader.stage->testsStencil;
    };
    if (depthCleared && shouldDeferShading(leadingDraws) && std::ranges::none_of(leadingDraws, hasStencilTest)) {
        if (!tile.visibility) tile.visibility = std::make_unique_for_overwrite<VisibilityBuffer>();
        runVisibilityPass(leadingDraws, *tile.visibility);
        cachedCount = leadingDraws.back().command + 1;
        ranges = ranges.subspan(leadingDraws.size());
    }
    if (cachedCount > 0) runShadingPass(context_, batch.commands, *tile.visibility);
    executeCommands(ranges);
    context_.framebuffer.endTile();
    if (std::ranges::none_of(ranges, [&](const CommandRange& range) { return canModifyDepth(range); }))
        tile.cachedCommandCount = cachedCount;
}

// Needed only after a previous tile threw std::bad_alloc and left IDs in the buffer.
void TileRenderer::clearPrimitiveIds() {
    context_.primitiveIds.fill(0);
    context_.dirtyRect = {};
}

// Merges the workers' bins into draw order, with one range per command. Skips draws whose index is below
// `cachedCommandCount`.
void TileRenderer::mergeBins(std::size_t index, std::uint32_t cachedCommandCount) {
    const std::span<const Bins> bins = batch_->bins;
    auto& [ranges, elements] = commandList_;
    ranges.clear();
    elements.clear();
    cursors_.assign(bins.size(), 0);
    const auto peekNextJob = [&](std::size_t worker) {
        const std::vector<Bin::Run>& runs = bins[worker][index].runs;
        return cursors_[worker] < runs.size() ? runs[cursors_[worker]].key.job : UINT32_MAX;
    };
    while (true) {
        const std::size_t worker = std::ranges::min(std::views::iota(std::size_t{0}, bins.size()), {}, peekNextJob);
        if (peekNextJob(worker) == UINT32_MAX) return;

        const Bin& bin = bins[worker][index];
        const std::size_t run = cursors_[worker]++;
        const std::uint32_t command = bin.runs[run].key.command;
        if (command < cachedCommandCount && getCommandIf<DrawCommand>(batch_->commands[command]) != nullptr) continue;
        if (ranges.empty() || ranges.back().command != command)
            ranges.push_back({command, std::uint32_t(elements.size())});
        elements.append(bin.getRunRefs(run));
        ranges.back().end = elements.size();
    }
}

template <class CommandType>
const CommandType* TileRenderer::getCommand(const CommandRange& range) const {
    return getCommandIf<CommandType>(batch_->commands[range.command]);
}

std::span<const CommandRange> TileRenderer::findDeferredPrefix(std::span<const CommandRange> ranges) const {
    return {ranges.begin(), std::ranges::find_if(ranges, [&](const CommandRange& range) {
                const auto* draw = getCommand<DrawCommand>(range);
                return draw == nullptr || draw->renderPath != RenderPath::Deferred;
            })};
}

bool TileRenderer::shouldDeferShading(std::span<const CommandRange> ranges) const {
    if (ranges.empty()) return false;
    return ranges.back().end - ranges.front().begin >= minDeferredPrimitiveCount ||
           std::ranges::any_of(
               ranges, [&](const CommandRange& range) { return !getCommand<DrawCommand>(range)->shader.isSimple; });
}

void TileRenderer::runVisibilityPass(std::span<const CommandRange> ranges, VisibilityBuffer& visibility) {
    visibilityPass_.resolveVisibility(context_, batch_->commands, ranges, commandList_.refs, visibility);
}

void TileRenderer::executeCommands(std::span<const CommandRange> ranges) {
    while (!ranges.empty()) {
        const std::span<const CommandRange> deferred = findDeferredPrefix(ranges);
        const std::size_t count = std::max<std::size_t>(deferred.size(), 1);
        if (shouldDeferShading(deferred)) {
            runVisibilityPass(deferred, transientVisibility_);
            runShadingPass(context_, batch_->commands, transientVisibility_);
        } else {
            for (const CommandRange& range : ranges.first(count)) executeCommand(range);
        }
        ranges = ranges.subspan(count);
    }
}

void TileRenderer::executeCommand(const CommandRange& range) {
    if (const auto* clear = getCommand<ClearCommand>(range)) return context_.framebuffer.clear(*clear);
    if (const auto* image = getCommand<ImageCommand>(range)) return drawImage(context_, *image);

    const DrawCommand& draw = *getCommand<DrawCommand>(range);
    if (draw.renderPath == RenderPath::DepthStencilOnly)
        return runDepthStencilPass(context_, draw, range.getRefs(commandList_.refs));
    const std::optional<PrimitiveRef> writer = drawForward(context_, draw, range.getRefs(commandList_.refs));
    if (Probe* probe = batch_->probe; probe != nullptr && writer) {
        probe->result =
            probeFragment(draw, *batch_->clippedPrimitives, *writer, context_.framebuffer.area(), probe->x, probe->y);
    }
}

bool TileRenderer::canModifyDepth(const CommandRange& range) const {
    if (const auto* clear = getCommand<ClearCommand>(range)) return clear->values.depth.has_value();
    const auto* draw = getCommand<DrawCommand>(range);
    return draw == nullptr || draw->shader.stage->writesDepth;
}

}  // namespace burnish::gl

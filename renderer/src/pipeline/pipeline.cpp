#include "pipeline/pipeline.h"

#include "geometry/assembly.h"
#include "pipeline/batch.h"
#include "pipeline/scheduler.h"

namespace burnish::gl {

struct Pipeline::Impl {
    template <class Request>
    void enqueueCommand(const State& state, const Request& request) {
        const Rect frame = scheduler.grid().getFrameRect();
        const Rect bounds = probe ? frame & Rect::fromSize(probe->x, probe->y, 1, 1) : frame;
        if (bounds.empty()) return currentBatch.reset();
        currentBatch.addCommand({format, frame, bounds, probe.has_value(), probeName}, state, request);
        if (currentBatch.isFull()) flushBatch();
    }

    void flushBatch() {
        if (currentBatch.commands().empty()) return currentBatch.reset();
        const bool sameVisibility = currentBatch.hasSameVisibility(previousBatch);
        // Swap before rendering, so that a batch that throws std::bad_alloc is not rendered again.
        std::swap(currentBatch, previousBatch);
        currentBatch.reset();
        scheduler.renderBatch(previousBatch.commands(), colorBuffer, sameVisibility, probe ? &*probe : nullptr);
        previousBatch.releaseResources();
    }

    FrameFormat format;
    ColorBuffer colorBuffer;
    Batch currentBatch;
    Batch previousBatch;
    Scheduler scheduler;
    std::optional<Probe> probe;
    std::uint32_t probeName = 0;
};

Pipeline::Pipeline(FrameFormat format) : impl_(std::make_unique<Impl>()) {
    impl_->format = format;
    impl_->colorBuffer.order = format.order;
}

Pipeline::~Pipeline() = default;

void Pipeline::setSurface(const Surface& surface) {
    finish();
    impl_->scheduler.resize({surface.width, surface.height});
    impl_->colorBuffer.surface = surface;
}

void Pipeline::clear(const State& state, const ClearValues& values) { impl_->enqueueCommand(state, values); }

void Pipeline::draw(const State& state, const VertexInput& input) {
    const std::uint64_t count = countPrimitives(input);
    for (std::uint64_t first = 0; first < count; first += maxPrimitivesPerCopy) {
        Arena& arena = impl_->currentBatch.arena();
        impl_->enqueueCommand(
            state, arena.storeCopy(copyMesh(
                       input, arena,
                       {first, maxPrimitivesPerCopy, getUsedAttributes(state.lighting, state.texture != nullptr)})));
    }
}

void Pipeline::draw(const State& state, const std::shared_ptr<const StoredMesh>& stored) {
    impl_->enqueueCommand(state, stored);
}

void Pipeline::draw(const State& state, const PixelRectangle& rectangle) { impl_->enqueueCommand(state, rectangle); }

void Pipeline::finish() { impl_->flushBatch(); }

void Pipeline::readPixels(Buffer buffer, const Rect& area, std::span<std::uint32_t> values) {
    finish();
    for (int y = area.bottom; y < area.top; ++y) {
        const std::span<std::uint32_t> row = values.subspan(std::size_t(y - area.bottom) * area.width(), area.width());
        if (buffer == Buffer::Color) {
            impl_->colorBuffer.readRow(area.left, y, row);
            continue;
        }
        for (int x = area.left, count = 0; x < area.right; x += count) {
            const DepthStencilPlanes& planes = impl_->scheduler.getDepthStencil(x, y);
            const auto tileRow =
                buffer == Buffer::Depth ? planes.depth.readRow(y % tileHeight) : planes.stencil.readRow(y % tileHeight);
            count = std::min(tileWidth - x % tileWidth, area.right - x);
            std::copy_n(&tileRow[x % tileWidth], count, &row[x - area.left]);
        }
    }
}

void Pipeline::beginProbe(int x, int y) {
    finish();
    impl_->probe = {x, y};
    impl_->probeName = 0;
}

void Pipeline::setProbeName(std::uint32_t name) { impl_->probeName = name; }

std::optional<BurnishProbe> Pipeline::endProbe() {
    finish();
    return std::exchange(impl_->probe, std::nullopt).value_or(Probe{}).result;
}

}  // namespace burnish::gl

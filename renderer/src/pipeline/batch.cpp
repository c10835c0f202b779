#include "pipeline/batch.h"

#include "base/bytes.h"
#include "geometry/stipple.h"

#include <algorithm>

namespace burnish::gl {
namespace {

template <class T, class... Arguments>
T& constructInArena(Arena& arena, Arguments&&... arguments) {
    return *std::construct_at(arena.allocate<T>(1).data(), std::forward<Arguments>(arguments)...);
}

bool hasSamePositions(const Mesh& a, const Mesh& b) {
    if (a.id != 0 || b.id != 0) return a.id == b.id && a.flags.data() == b.flags.data();
    const auto getPositions = [](const Mesh& mesh) {
        const AttributeStream& stream = mesh.streams[Attribute::Position];
        return std::span(stream.data, std::size_t{mesh.vertexCount} * stream.size);
    };
    return a.primitiveType == b.primitiveType && a.vertexCount == b.vertexCount &&
           hasSameBytes(getPositions(a), getPositions(b)) && hasSameBytes(a.primitives, b.primitives) &&
           hasSameBytes(a.flags, b.flags);
}

bool hasSameCoverage(const DrawCommand& a, const DrawCommand& b) {
    const VertexStage& first = a.geometry.vertices;
    const VertexStage& second = b.geometry.vertices;
    const FragmentOperations& firstTests = a.shader.stage->operations;
    const FragmentOperations& secondTests = b.shader.stage->operations;
    return a.renderPath == b.renderPath && first.toClip == second.toClip &&
           hasSameBytes(first.clipPlanes, second.clipPlanes) &&
           a.geometry.raster->scissorRect == b.geometry.raster->scissorRect &&
           hasSameBytes(a.geometry.raster->state, b.geometry.raster->state) &&
           hasSameBytes(firstTests.depth, secondTests.depth) && hasSameBytes(firstTests.stencil, secondTests.stencil) &&
           hasSamePositions(*first.mesh, *second.mesh);
}

bool hasSameCoverage(const ClearCommand& a, const ClearCommand& b) {
    return a.area == b.area && a.values.depth == b.values.depth;
}

bool hasSameCoverage(const ImageCommand& a, const ImageCommand& b) { return a.area == b.area; }

}  // namespace

void Batch::addCommand(const RenderTarget& target, const State& state, ClearValues values) {
    const FragmentStage& stage = snapshotFragmentStage(target, state);
    if (values.color) *values.color |= stage.missingBits;
    if (stage.writeMask == 0) values.color.reset();
    if (!target.format.hasDepth || !state.operations.depth.writeEnabled) values.depth.reset();
    if (!target.format.hasStencil) values.stencil.reset();
    commands_.emplace_back(&arena_.storeCopy(ClearCommand{snapshotRasterState(target, state).scissorRect, values,
                                                          stage.writeMask, state.operations.stencil.writeMask}));
}

void Batch::addCommand(const RenderTarget& target, const State& state, const PixelRectangle& rectangle) {
    const Rect area = Rect::fromSize(rectangle.origin.x, rectangle.origin.y, rectangle.width, rectangle.height) &
                      snapshotRasterState(target, state).scissorRect;
    if (area.empty()) return;
    const std::span<std::uint32_t> pixels = arena_.allocate<std::uint32_t>(rectangle.pixels.size());
    std::ranges::copy(rectangle.pixels, pixels.begin());
    ImageCommand& image = arena_.storeCopy(ImageCommand{area, rectangle, &snapshotFragmentStage(target, state)});
    image.rectangle.pixels = pixels;
    commands_.emplace_back(&image);
}

void Batch::addCommand(const RenderTarget& target, const State& state, const Mesh& mesh) {
    const RasterState& raster = snapshotRasterState(target, state);
    if (mesh.primitives.empty() || raster.scissorRect.empty()) return;
    const FragmentStage& stage = snapshotFragmentStage(target, state);
    const Lights& lights = snapshotLights(target, state);
    DrawCommand& draw = *new (arena_.allocate<DrawCommand>(1).data()) DrawCommand{
        .geometry{VertexStage(state, mesh, lights, stage.shading, arena_), &raster}, .probeName = target.probeName};
    selectShader(draw, stage, target.probed);
    if (draw.shader.layout.screen != 0 && raster.state.line.stippled)
        draw.stippleStarts = computeStippleStarts(draw.geometry, arena_);
    commands_.emplace_back(&draw);
}

void Batch::addCommand(const RenderTarget& target, const State& state,
                       const std::shared_ptr<const StoredMesh>& stored) {
    if (storedMeshes_.empty() || storedMeshes_.back() != stored) storedMeshes_.push_back(stored);
    // The copy of the Mesh outlives the display list, for the comparison with the next batch.
    addCommand(target, state, arena_.storeCopy(stored->mesh));
}

void Batch::releaseResources() {
    storedMeshes_.clear();
    textures_ = {};
}

void Batch::reset() {
    releaseResources();
    commands_.clear();
    arena_.reset();
    fragmentStage_ = nullptr;
    raster_ = nullptr;
    lights_ = nullptr;
}

bool Batch::hasSameVisibility(const Batch& previous) const {
    return std::ranges::equal(commands_, previous.commands_, [](const TileCommand& a, const TileCommand& b) {
        return a.index() == b.index() && std::visit(
                                             [&]<class CommandType>(const CommandType* command) {
                                                 return hasSameCoverage(*command, *std::get<const CommandType*>(b));
                                             },
                                             a);
    });
}

const FragmentStage& Batch::snapshotFragmentStage(const RenderTarget& target, const State& state) {
    if (fragmentStage_ != nullptr && fragmentStage_->matchesState(state)) return *fragmentStage_;
    if (state.texture) textures_.retainTexture(state.texture);
    fragmentStage_ = &constructInArena<FragmentStage>(arena_, state, target.format);
    return *fragmentStage_;
}

const RasterState& Batch::snapshotRasterState(const RenderTarget& target, const State& state) {
    if (raster_ == nullptr || !hasSameBytes(raster_->state, state.rasterization))
        raster_ = &constructInArena<RasterState>(arena_, state.rasterization, target.frame, target.bounds);
    return *raster_;
}

const Lights& Batch::snapshotLights(const RenderTarget& target, const State& state) {
    if (lights_ == nullptr || !hasSameBytes(lights_->model, state.lighting))
        lights_ = &constructInArena<Lights>(arena_, state.lighting, target.format.isIndexed());
    return *lights_;
}

}  // namespace burnish::gl

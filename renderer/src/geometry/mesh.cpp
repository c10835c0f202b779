#include "geometry/mesh.h"

#include "base/tuning.h"
#include "base/workers.h"
#include "geometry/assembly.h"
#include "geometry/components.h"

#include <glm/common.hpp>

#include <algorithm>
#include <atomic>
#include <cassert>
#include <mutex>
#include <numeric>

namespace burnish::gl {
namespace {

struct VertexRange {
    std::uint32_t minIndex = UINT32_MAX;
    std::uint32_t maxIndex = 0;
};

// Adds zeroed padding, because the kernels load 16 bytes per row regardless of the row's size.
template <class T>
std::span<T> allocatePadded(Arena& arena, std::size_t count) {
    constexpr std::size_t padding = 16 / sizeof(T);
    const std::span<T> padded = arena.allocate<T>(count + padding);
    std::ranges::fill(padded.last(padding), T{});
    return padded.first(count);
}

std::span<std::uint32_t> toIndexSpan(std::span<Primitive> primitives) {
    return {reinterpret_cast<std::uint32_t*>(primitives.data()), 3 * primitives.size()};
}

// `flags` is either empty or has the same size as `primitives`.
void assembleRun(const VertexInput& input, const VertexRun& run, std::uint32_t first, std::span<Primitive> primitives,
                 std::span<PrimitiveFlags> flags) {
    assert(flags.empty() || flags.size() == primitives.size());
    if (run.mode == PrimitiveMode::Triangles && flags.empty()) {
        const VertexInput source = input;  // A local copy cannot alias the output, so the loop vectorises.
        std::size_t position = run.first + 3 * std::size_t{first};
        for (std::uint32_t& index : toIndexSpan(primitives)) index = readVertexIndex(source, position++);
        return;
    }
    const bool hasEdgeFlags = input.edgeFlags.data != nullptr && supportsEdgeFlags(run.mode);
    for (std::uint32_t i = 0; i < primitives.size(); ++i) {
        AssembledPrimitive assembled = assemblePrimitive(run, first + i);
        for (unsigned index = 0; index < 3; ++index) {
            const std::uint32_t vertex = readVertexIndex(input, run.first + assembled.indices[index]);
            primitives[i][index] = vertex;
            if (hasEdgeFlags && readVertex(input.edgeFlags, vertex).x == 0) assembled.flags |= getHiddenEdgeFlag(index);
        }
        if (!flags.empty()) flags[i] = assembled.flags;
    }
}

void assembleRuns(const VertexInput& input, std::uint64_t skipCount, std::span<Primitive> primitives,
                  std::span<PrimitiveFlags> flags) {
    for (const VertexRun& run : input.runs) {
        const std::uint32_t first = std::min<std::uint64_t>(skipCount, countPrimitives(run));
        const std::size_t count = std::min<std::size_t>(countPrimitives(run) - first, primitives.size());
        skipCount -= first;
        assembleRun(input, run, first, primitives.first(count), flags.empty() ? flags : flags.first(count));
        primitives = primitives.subspan(count);
        if (primitives.empty()) return;
        if (!flags.empty()) flags = flags.subspan(count);
    }
}

bool needsFlags(const VertexInput& input) {
    const VertexArray& edges = input.edgeFlags;
    if (edges.data != nullptr && (edges.stride != 0 || readVertex(edges, 0).x == 0)) return true;
    return std::ranges::any_of(
        input.runs, [](const VertexRun& run) { return (assemblePrimitive(run, 1).flags & continueStippleFlag) != 0; });
}

VertexRange computeIndexRange(std::span<const std::uint32_t> indices) {
    VertexRange range;
    for (const std::uint32_t vertex : indices) {
        range.minIndex = std::min(range.minIndex, vertex);
        range.maxIndex = std::max(range.maxIndex, vertex);
    }
    return range;
}

template <class T, int Size, class IndexFunction>
void convertVertices(const VertexArray array, const IndexFunction& getVertexIndex, std::size_t begin, std::size_t end,
                     float* target) {
    for (std::size_t i = begin; i < end; ++i) {
        std::array<float, Size> row{};
        for (int component = 0; component < Size; ++component)
            row[component] = readComponent<T>(array, getVertexIndex(i), component);
        std::memcpy(target + i * Size, row.data(), sizeof row);
    }
}

// Copies input vertex getVertexIndex(i) to mesh vertex i.
template <class IndexFunction>
void copyVertices(const VertexInput& input, const IndexFunction& getVertexIndex, Arena& arena, Mesh& mesh) {
    PerAttribute<float*> targets{};
    for (std::size_t i = 0; i < attributeCount; ++i) {
        if (!mesh.hasAttribute(Attribute(i))) continue;
        const int size = input.arrays[i].size;
        targets[i] = allocatePadded<float>(arena, std::size_t{mesh.vertexCount} * size).data();
        mesh.streams[i] = {targets[i], size};
    }
    forEachRange(mesh.vertexCount, copyGrainSize, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = 0; i < attributeCount; ++i) {
            if (targets[i] == nullptr) continue;
            const VertexArray& array = input.arrays[i];
            visitComponentType(array.type, [&]<class T>(T) {
                constexpr std::array converters{
                    convertVertices<T, 1, IndexFunction>, convertVertices<T, 2, IndexFunction>,
                    convertVertices<T, 3, IndexFunction>, convertVertices<T, 4, IndexFunction>};
                converters[array.size - 1](array, getVertexIndex, begin, end, targets[i]);
            });
        }
    });
}

void copyUsedVertices(const VertexInput& input, VertexRange used, std::span<std::uint32_t> indices, Arena& arena,
                      Mesh& mesh) {
    if (used.maxIndex - used.minIndex < indices.size()) {
        mesh.vertexCount = used.maxIndex - used.minIndex + 1;
        copyVertices(input, [minIndex = used.minIndex](std::size_t i) { return minIndex + i; }, arena, mesh);
        if (used.minIndex == 0) return;
        forEachRange(indices.size(), 3 * copyGrainSize,
                     [indices, minIndex = used.minIndex](std::size_t begin, std::size_t end) {
                         for (std::uint32_t& index : indices.subspan(begin, end - begin)) index -= minIndex;
                     });
    } else {
        // The indices are sparse, so copying one vertex per index is smaller than copying the whole index range.
        mesh.vertexCount = indices.size();
        copyVertices(input, [indices](std::size_t i) { return indices[i]; }, arena, mesh);
        std::ranges::iota(indices, 0);
    }
}

Bounds computeBounds(const Mesh& mesh, std::span<const Primitive> primitives) {
    Bounds bounds{glm::vec3(INFINITY), glm::vec3(-INFINITY)};
    for (const Primitive& primitive : primitives) {
        for (const std::uint32_t vertex : primitive) {
            const glm::vec3 position(mesh.streams[Attribute::Position].readVertex(vertex));
            bounds = {glm::min(bounds.low, position), glm::max(bounds.high, position)};
        }
    }
    return bounds;
}

std::span<const Bounds> computeClusterBounds(const Mesh& mesh, Arena& arena) {
    const std::size_t count = mesh.primitives.size();
    const std::span<Bounds> clusters = arena.allocate<Bounds>((count + clusterSize - 1) / clusterSize);
    forEachRange(count, copyGrainSize, [&](std::size_t begin, std::size_t end) {
        for (std::size_t first = begin; first < end; first += clusterSize) {
            clusters[first / clusterSize] =
                computeBounds(mesh, mesh.primitives.subspan(first, std::min<std::size_t>(clusterSize, end - first)));
        }
    });
    return clusters;
}

}  // namespace

Mesh copyMesh(const VertexInput& input, Arena& arena, const MeshSubset& subset) {
    assert(subset.firstPrimitive <= countPrimitives(input));
    const std::uint64_t count = std::min(countPrimitives(input) - subset.firstPrimitive, subset.maxPrimitiveCount);
    if (count > maxMeshPrimitives) throw std::bad_alloc();
    if (count == 0) return {};

    const std::span<Primitive> primitives = allocatePadded<Primitive>(arena, count);
    const std::span<PrimitiveFlags> flags = arena.allocate<PrimitiveFlags>(needsFlags(input) ? count : 0);
    VertexRange used;
    std::mutex usedMutex;
    forEachRange(count, copyGrainSize, [&](std::size_t begin, std::size_t end) {
        const std::span<Primitive> chunk = primitives.subspan(begin, end - begin);
        assembleRuns(input, subset.firstPrimitive + begin, chunk,
                     flags.empty() ? flags : flags.subspan(begin, end - begin));
        const VertexRange range = computeIndexRange(toIndexSpan(chunk));
        const std::scoped_lock lock(usedMutex);
        used = {std::min(used.minIndex, range.minIndex), std::max(used.maxIndex, range.maxIndex)};
    });

    Mesh mesh{.primitiveType = toPrimitiveType(input.runs.front().mode), .primitives = primitives, .flags = flags};
    for (std::size_t i = 0; i < attributeCount; ++i) {
        if (input.arrays[i].data != nullptr) mesh.attributes |= subset.attributes & toAttributeBit(Attribute(i));
    }
    copyUsedVertices(input, used, toIndexSpan(primitives), arena, mesh);
    return mesh;
}

std::shared_ptr<const StoredMesh> storeMesh(const VertexInput& input) {
    static std::atomic<std::uint64_t> lastId = 0;
    const auto stored = std::make_shared<StoredMesh>();
    Mesh& mesh = stored->mesh;
    mesh = copyMesh(input, stored->arena);
    mesh.id = ++lastId;
    // A 3D bounding box is not valid for homogeneous (four-component) positions.
    if (mesh.streams[Attribute::Position].size < 4) mesh.clusters = computeClusterBounds(mesh, stored->arena);
    return stored;
}

}  // namespace burnish::gl

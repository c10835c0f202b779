// Performance tuning constants. None of them affects the rendered image.
#pragma once

#include <cstddef>
#include <cstdint>

namespace burnish::gl {

// Tile size in pixels, chosen so that a tile's colour, depth and visibility buffers fit in the L1 or L2 cache.
inline constexpr int tileWidth = 128;
inline constexpr int tileHeight = 64;

// Number of primitives that share a bounding box in a display list.
inline constexpr std::uint32_t clusterSize = 256;

// Maximum number of primitives in one binning job.
inline constexpr std::uint32_t maxPrimitivesPerJob = 32 * clusterSize;

// Client arrays are copied in chunks of at most this many primitives, which bounds the memory of a large draw.
inline constexpr std::uint32_t maxPrimitivesPerCopy = 1024 * clusterSize;

// Number of vertices or primitives that a worker copies in one job.
inline constexpr std::uint32_t copyGrainSize = 8192;

// Memory limits in bytes: a batch is flushed at batchBudget, and the bins are rasterized at binBudget.
inline constexpr std::size_t batchBudget = std::size_t{40} << 20;
inline constexpr std::size_t binBudget = std::size_t{48} << 20;

// Vertices are prefetched for meshes with at least minPrefetchVertexCount vertices, prefetchDistance primitives ahead.
inline constexpr std::uint32_t minPrefetchVertexCount = 50000;
inline constexpr std::size_t prefetchDistance = 32;

// Number of packets that a tile projects before it rasterizes any of them.
inline constexpr std::size_t projectionBatchSize = 8;

// Number of fragments that pass through the shading stages together, chosen so that the intermediate results fit in the
// L1 cache.
inline constexpr std::size_t fragmentBatchSize = 256;

// In a tile with fewer primitives than this, forward rendering of simple shaders is cheaper than deferred shading.
inline constexpr std::size_t minDeferredPrimitiveCount = 128;

}  // namespace burnish::gl

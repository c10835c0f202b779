#include "models/geometry/weld.h"

#include "models/geometry/parallel.h"

#include <atomic>
#include <bit>
#include <cassert>

namespace burnish {
namespace {

// Adding zero converts -0 to +0. Bits are compared so that a NaN equals itself.
std::uint32_t toCanonicalBits(float value) { return std::bit_cast<std::uint32_t>(value + 0.0F); }

template <class Vector>
std::uint64_t hashAttribute(std::uint64_t hash, std::span<const Vector> values, std::size_t i) {
    if (values.empty()) return hash;
    for (int k = 0; k < Vector::length(); ++k)
        hash = (std::rotl(hash, 29) ^ toCanonicalBits(values[i][k])) * 0x9E3779B97F4A7C15U;
    return hash;
}

template <class Vector>
bool isAttributeEqual(std::span<const Vector> values, std::size_t a, std::size_t b) {
    if (values.empty()) return true;
    std::uint32_t differences = 0;
    for (int k = 0; k < Vector::length(); ++k)
        differences |= toCanonicalBits(values[a][k]) ^ toCanonicalBits(values[b][k]);
    return differences == 0;
}

std::uint64_t hashVertex(const VertexView& v, std::size_t i) {
    return hashAttribute(hashAttribute(hashAttribute(hashAttribute(0, v.positions, i), v.normals, i), v.uvs, i),
                         v.colors, i);
}

bool isVertexEqual(const VertexView& v, std::size_t a, std::size_t b) {
    return isAttributeEqual(v.positions, a, b) && isAttributeEqual(v.normals, a, b) && isAttributeEqual(v.uvs, a, b) &&
           isAttributeEqual(v.colors, a, b);
}

template <class Vector>
std::vector<Vector> gatherAttribute(std::span<const Vector> values, const std::vector<std::uint32_t>& sources) {
    std::vector<Vector> result(values.empty() ? 0 : sources.size());
    forEachIndex(result.size(), [&](std::size_t i) { result[i] = values[sources[i]]; });
    return result;
}

}  // namespace

// meshoptimizer's equivalent is single-threaded. Here all threads share one open-addressing hash table. Each slot
// converges to the lowest index among equal vertices, so the result is deterministic.
std::vector<std::uint32_t> findFirstEqualVertices(const VertexView& vertices) {
    assert(vertices.normals.empty() || vertices.normals.size() == vertices.positions.size());
    assert(vertices.uvs.empty() || vertices.uvs.size() == vertices.positions.size());
    assert(vertices.colors.empty() || vertices.colors.size() == vertices.positions.size());
    const std::size_t count = vertices.positions.size();
    const int bits = std::bit_width(count + count / 4 + 1);
    std::vector<std::atomic<std::uint32_t>> table(std::size_t{1} << bits);  // Vertex index + 1, or 0 if empty.
    const std::size_t mask = table.size() - 1;
    std::vector<std::uint32_t> first(count);

    forEachIndex(count, [&](std::size_t i) {
        constexpr std::size_t prefetchDistance = 16;
        if (i + prefetchDistance < count)
            __builtin_prefetch(&table[hashVertex(vertices, i + prefetchDistance) >> (64 - bits)]);
        const auto entry = static_cast<std::uint32_t>(i + 1);
        std::size_t slot = hashVertex(vertices, i) >> (64 - bits);
        for (;;) {
            std::uint32_t slotValue = table[slot].load(std::memory_order_relaxed);
            if (slotValue != 0 && !isVertexEqual(vertices, slotValue - 1, i)) {
                slot = (slot + 1) & mask;
            } else if ((slotValue != 0 && slotValue < entry) || table[slot].compare_exchange_weak(slotValue, entry)) {
                break;
            }
        }
        first[i] = static_cast<std::uint32_t>(slot);
    });
    forEachIndex(count, [&](std::size_t i) { first[i] = table[first[i]].load(std::memory_order_relaxed) - 1; });
    return first;
}

Mesh weldVertices(const VertexView& vertices, Primitive primitive, std::vector<std::uint32_t> indices) {
    std::vector<std::uint32_t> remap = findFirstEqualVertices(vertices);
    forEachIndex(indices.size(), [&](std::size_t i) { indices[i] = remap[indices[i]]; });

    // Numbering by first use keeps the vertices of neighbouring triangles together in memory.
    constexpr std::uint32_t unassigned = ~0U;
    std::ranges::fill(remap, unassigned);
    std::vector<std::uint32_t> sources;
    sources.reserve(remap.size());
    for (std::uint32_t& index : indices) {
        if (remap[index] == unassigned) {
            remap[index] = static_cast<std::uint32_t>(sources.size());
            sources.push_back(index);
        }
        index = remap[index];
    }
    return {primitive,
            gatherAttribute(vertices.positions, sources),
            gatherAttribute(vertices.normals, sources),
            gatherAttribute(vertices.uvs, sources),
            gatherAttribute(vertices.colors, sources),
            std::move(indices)};
}

}  // namespace burnish

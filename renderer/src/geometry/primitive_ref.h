// A PrimitiveRef is a 32-bit reference to a binned point, line or triangle. A tile transforms the vertices again, which
// is cheaper than storing and reloading the transformed vertices.
#pragma once

#include "geometry/raster_state.h"

#include <oneapi/tbb/concurrent_vector.h>

namespace burnish::gl {

using PrimitiveRef = std::uint32_t;

namespace primitive_ref {

inline constexpr PrimitiveRef backFacingBit = 1;
// Bit field for the first vertex (0 to 2). The point and line polygon modes rotate the vertices to start with it.
inline constexpr int firstVertexShift = 1;
inline constexpr int typeShift = 3;
inline constexpr PrimitiveRef clippedBit = 1U << 5;
// Bit field for the index of the primitive in its mesh, or in ClippedPrimitives if clippedBit is set.
inline constexpr int indexShift = 6;
// The bits that must be equal in all lanes of a packet.
inline constexpr PrimitiveRef packetKeyMask = 3U << typeShift | clippedBit;

constexpr PrimitiveRef encodeType(PrimitiveType type) { return PrimitiveRef(type) << typeShift; }
constexpr PrimitiveType decodeType(PrimitiveRef ref) { return PrimitiveType(ref >> typeShift & 3U); }

}  // namespace primitive_ref

// One point, line or triangle produced by clipping.
struct ClippedPrimitive {
    std::array<glm::vec4, 3> positions;  // In clip coordinates.
    std::array<glm::vec3, 3> weights;    // Each vertex's barycentric coordinates in the original.
    std::uint32_t primitive = 0;
    PrimitiveFlags flags = 0;
};

using ClippedPrimitives = tbb::concurrent_vector<ClippedPrimitive, std::allocator<ClippedPrimitive>>;

// The state that maps the primitives of one draw to window coordinates.
struct GeometryState {
    VertexStage vertices;
    const RasterState* raster;
};

}  // namespace burnish::gl

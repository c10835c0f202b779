// The line stipple counter (section 3.4.2) carries over between segments, so it is computed before tiling.
#pragma once

#include "geometry/primitive_ref.h"

namespace burnish::gl {

// Returns the counter at the start of each edge: three values per primitive, indexed by the edge's first vertex.
std::span<const float> computeStippleStarts(const GeometryState& geometry, Arena& arena);

}  // namespace burnish::gl

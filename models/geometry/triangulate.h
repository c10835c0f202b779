#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace burnish {

// Triangulates a polygon of n vertices by ear clipping, and appends n - 2 triangles with the same winding. The polygon
// may be concave or have a bridge edge to a hole.
void triangulatePolygon(std::span<const glm::vec3> positions, std::span<const std::uint32_t> polygon,
                        std::vector<std::uint32_t>& triangles);

}  // namespace burnish

#pragma once

#include "models/scene/mesh.h"

#include <functional>
#include <numbers>

namespace burnish {

inline constexpr double twoPi = 2 * std::numbers::pi;

// A parametric surface over u and v in [0, 1], which must be smooth slightly beyond that range. Seen from the front, u
// increases to the right and v upwards.
using Surface = std::function<glm::dvec3(double u, double v)>;
using Profile = std::function<glm::dvec2(double v)>;  // Returns (radius, height).

// Tessellates `surface` into a grid of triangles, with its normals, and with (u, v) as texture coordinates.
void addSurface(Mesh& mesh, const Surface& surface, int columns, int rows);

// Returns the surface of revolution of `profile` about the Y axis. It faces outwards where the height increases with v.
Surface revolveProfile(Profile profile);

// Returns the polyline through `points`, with each corner rounded over at most the length `rounding`. Each segment and
// each corner spans an equal interval of v.
Profile makeRoundedPolyline(std::vector<glm::dvec2> points, double rounding);

}  // namespace burnish

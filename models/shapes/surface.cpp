#include "models/shapes/surface.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace burnish {
namespace {

glm::dvec3 computeSurfaceNormal(const Surface& surface, double u, double v) {
    constexpr double step = 1e-6;
    // The tangent along u is zero at a pole, so evaluate the normal slightly away from it.
    v = std::clamp(v, step * 10, 1 - step * 10);
    const glm::dvec3 position = surface(u, v);
    return glm::normalize(glm::cross(surface(u + step, v) - position, surface(u, v + step) - position));
}

}  // namespace

void addSurface(Mesh& mesh, const Surface& surface, int columns, int rows) {
    assert(columns > 0 && rows > 0);
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const glm::dvec2 at(double(column) / columns, double(row) / rows);
            // Quantization makes the positions at seams and poles exactly equal.
            mesh.positions.emplace_back(glm::round(surface(at.x, at.y) * 0x1p22) * 0x1p-22);
            mesh.normals.emplace_back(computeSurfaceNormal(surface, at.x, at.y));
            mesh.uvs.emplace_back(at);
        }
    }
    const auto addTriangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const std::vector<glm::vec3>& at = mesh.positions;
        if (at[a] != at[b] && at[b] != at[c] && at[c] != at[a]) mesh.indices.insert(mesh.indices.end(), {a, b, c});
    };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const std::uint32_t below = first + row * (columns + 1) + column;
            const std::uint32_t above = below + columns + 1;
            addTriangle(below, below + 1, above + 1);
            addTriangle(below, above + 1, above);
        }
    }
}

Surface revolveProfile(Profile profile) {
    return [profile = std::move(profile)](double u, double v) {
        const glm::dvec2 point = profile(v);
        return glm::dvec3(-point.x * std::sin(u * twoPi), point.y, -point.x * std::cos(u * twoPi));
    };
}

Profile makeRoundedPolyline(std::vector<glm::dvec2> points, double rounding) {
    assert(points.size() >= 2);
    return [points = std::move(points), rounding](double v) {
        const int last = static_cast<int>(points.size()) - 1;
        const auto computeTangentPoint = [&](int corner, int neighbor) {
            const glm::dvec2 line = points[neighbor] - points[corner];
            const bool end = corner == 0 || corner == last;
            return points[corner] + line * (end ? 0 : std::min(rounding / glm::length(line), 0.45));
        };
        const int segmentCount = 2 * last - 1;
        const int segment = std::clamp(static_cast<int>(v * segmentCount), 0, segmentCount - 1);
        const double t = v * segmentCount - segment;
        const int i = (segment + 1) / 2;
        if (segment % 2 == 0) return glm::mix(computeTangentPoint(i, i + 1), computeTangentPoint(i + 1, i), t);
        return glm::mix(glm::mix(computeTangentPoint(i, i - 1), points[i], t),
                        glm::mix(points[i], computeTangentPoint(i, i + 1), t), t);
    };
}

}  // namespace burnish

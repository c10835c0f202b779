#include "models/geometry/normals.h"

#include "models/geometry/parallel.h"
#include "models/geometry/weld.h"

#include <tbb/parallel_sort.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numbers>
#include <numeric>

namespace burnish {
namespace {

// Comparing all pairs of faces at a point takes quadratic time. Above this count, each face uses its own normal.
constexpr std::ptrdiff_t maxFacesCompared = 1024;
constexpr glm::vec3 zeroNormal(0);

glm::vec3 normalizeOrZero(const glm::dvec3& vector) {
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? glm::vec3(vector * (1 / length)) : zeroNormal;
}

// The arc cosine with an error of about 0.01 radians, which is sufficient for a weight.
float approximateAcos(float cosine) {
    constexpr float pi = std::numbers::pi_v<float>;
    // With this argument order, std::min also discards the NaN from an edge whose squared length underflows.
    const float magnitude = std::min(1.0F, std::abs(cosine));
    const float acute = std::sqrt(1 - magnitude) * (pi / 2 - 0.1566F * magnitude);
    return cosine < 0 ? pi - acute : acute;
}

// Weighting by angle makes a vertex normal independent of the polygons' triangulation.
struct Facet {
    glm::vec3 normal;  // Zero if the triangle has no area.
    glm::vec3 angles;
};

Facet computeFacet(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c, float scale) {
    const glm::vec3 ab = (b - a) * scale;
    const glm::vec3 bc = (c - b) * scale;
    const glm::vec3 ca = (a - c) * scale;
    const glm::vec3 normal = glm::cross(ca, ab);
    const float squaredArea = glm::dot(normal, normal);
    if (!std::isnormal(squaredArea)) return {zeroNormal, zeroNormal};
    const float angleA = approximateAcos(-glm::dot(ca, ab) / std::sqrt(glm::dot(ca, ca) * glm::dot(ab, ab)));
    const float angleB = approximateAcos(-glm::dot(ab, bc) / std::sqrt(glm::dot(ab, ab) * glm::dot(bc, bc)));
    return {normal * glm::inversesqrt(squaredArea),
            glm::max(glm::vec3(angleA, angleB, std::numbers::pi_v<float> - angleA - angleB), 1e-4F)};
}

// A "point" is the first vertex with a given position. A "corner" (face corner) is an offset into Mesh::indices.
class NormalGenerator {
public:
    NormalGenerator(Mesh& mesh, float creaseAngle)
        : mesh_(mesh),
          creaseRadians_(glm::radians(creaseAngle)),
          points_(mesh.positions.size()),
          facets_(mesh.primitiveCount()) {
        if (mesh.normals.empty() && mesh.uvs.empty() && mesh.colors.empty()) {
            std::ranges::iota(points_, 0);
        } else {
            points_ = findFirstEqualVertices({mesh.positions});
        }
        mesh.normals.resize(mesh.positions.size(), zeroNormal);

        // Scaling keeps the products of very small and very large lengths within a float's range.
        Bounds bounds;
        for (const glm::vec3& position : mesh.positions) bounds.expand(position);
        const float scale = 1e4F / std::max({bounds.size().x, bounds.size().y, bounds.size().z});
        forEachIndex(facets_.size(), [&](std::size_t i) {
            const auto getPosition = [&](int k) { return mesh.positions[mesh.indices[3 * i + k]]; };
            facets_[i] = computeFacet(getPosition(0), getPosition(1), getPosition(2), scale);
        });
    }

    void generateNormals() {
        const std::vector<glm::vec3> means = computeMeanNormals();
        const std::vector<std::uint64_t> creased = findCreasedCorners(means);
        forEachIndex(points_.size(), [&](std::size_t vertex) {
            glm::vec3& normal = mesh_.normals[vertex];
            if (normal == zeroNormal) normal = means[points_[vertex]];
        });
        if (!creased.empty()) splitCreasedVertices(creased);
    }

private:
    std::uint32_t getPoint(std::size_t corner) const { return points_[mesh_.indices[corner]]; }
    const glm::vec3& getFaceNormal(std::size_t corner) const { return facets_[corner / 3].normal; }
    glm::vec3 getWeightedNormal(std::size_t corner) const {
        return getFaceNormal(corner) * facets_[corner / 3].angles[corner % 3];
    }

    std::vector<glm::vec3> computeMeanNormals() const {
        std::vector<glm::vec3> means(points_.size(), zeroNormal);
        for (std::size_t i = 0; i < facets_.size(); ++i) {
            for (int k = 0; k < 3; ++k) means[getPoint(3 * i + k)] += facets_[i].normal * facets_[i].angles[k];
        }
        forEachIndex(means.size(), [&](std::size_t point) {
            means[point] = normalizeOrZero(means[point]);
            if (means[point] == zeroNormal) means[point] = {0, 0, 1};
        });
        return means;
    }

    // If all faces at a point are within half the crease angle of their mean normal, every pair is within the crease
    // angle, and the point is smooth. Returns the corners of the other points, sorted, with the point in the upper 32
    // bits.
    std::vector<std::uint64_t> findCreasedCorners(const std::vector<glm::vec3>& means) {
        const float threshold = std::cos(creaseRadians_ / 2) - 1e-6F;
        std::vector<std::atomic<bool>> creased(points_.size());
        forEachIndex(facets_.size(), [&](std::size_t i) {
            for (std::size_t corner = 3 * i; corner < 3 * i + 3; ++corner) {
                if (glm::dot(facets_[i].normal, means[getPoint(corner)]) < threshold &&
                    facets_[i].normal != zeroNormal) {
                    creased[getPoint(corner)].store(true, std::memory_order_relaxed);
                }
            }
        });
        std::vector<std::uint64_t> corners;
        if (std::ranges::none_of(creased, [](const std::atomic<bool>& flag) { return flag.load(); })) return corners;
        for (std::size_t corner = 0; corner < mesh_.indices.size(); ++corner) {
            if (creased[getPoint(corner)] && mesh_.normals[mesh_.indices[corner]] == zeroNormal &&
                getFaceNormal(corner) != zeroNormal) {
                corners.push_back(std::uint64_t{getPoint(corner)} << 32 | corner);
            }
        }
        tbb::parallel_sort(corners);
        return corners;
    }

    glm::vec3 computeCreasedNormal(std::span<const std::uint64_t> corners, std::ptrdiff_t cornerIndex,
                                   float threshold) const {
        const auto isSamePoint = [&](std::ptrdiff_t other) {
            return corners[other] >> 32 == corners[cornerIndex] >> 32;
        };
        const glm::vec3& faceNormal = getFaceNormal(static_cast<std::uint32_t>(corners[cornerIndex]));
        std::ptrdiff_t begin = cornerIndex;
        std::ptrdiff_t end = cornerIndex;
        while (begin > 0 && cornerIndex - begin <= maxFacesCompared && isSamePoint(begin - 1)) --begin;
        while (end < std::ssize(corners) && end - begin <= maxFacesCompared && isSamePoint(end)) ++end;
        if (end - begin > maxFacesCompared) return faceNormal;

        glm::vec3 sum = zeroNormal;
        for (std::ptrdiff_t i = begin; i < end; ++i) {
            const auto corner = static_cast<std::uint32_t>(corners[i]);
            if (glm::dot(faceNormal, getFaceNormal(corner)) >= threshold) sum += getWeightedNormal(corner);
        }
        return sum == zeroNormal ? faceNormal : normalizeOrZero(sum);
    }

    // Creates a vertex for each creased corner, and then welds the identical vertices.
    void splitCreasedVertices(const std::vector<std::uint64_t>& corners) {
        const std::size_t first = mesh_.positions.size();
        const auto copyForCorners = [&](auto& values) {
            if (values.empty()) return;
            values.resize(first + corners.size());
            forEachIndex(corners.size(), [&](std::size_t i) {
                values[first + i] = values[mesh_.indices[static_cast<std::uint32_t>(corners[i])]];
            });
        };
        copyForCorners(mesh_.positions);
        copyForCorners(mesh_.uvs);
        copyForCorners(mesh_.colors);
        mesh_.normals.resize(mesh_.positions.size());
        const float threshold = std::cos(creaseRadians_) - 1e-6F;
        forEachIndex(corners.size(), [&](std::size_t i) {
            mesh_.normals[first + i] = computeCreasedNormal(corners, static_cast<std::ptrdiff_t>(i), threshold);
            mesh_.indices[static_cast<std::uint32_t>(corners[i])] = static_cast<std::uint32_t>(first + i);
        });
        facets_ = std::vector<Facet>();
        mesh_ = weldVertices({mesh_.positions, mesh_.normals, mesh_.uvs, mesh_.colors}, mesh_.primitive,
                             std::move(mesh_.indices));
    }

    Mesh& mesh_;
    float creaseRadians_;
    std::vector<std::uint32_t> points_;  // The point of each vertex.
    std::vector<Facet> facets_;
};

}  // namespace

void completeNormals(Mesh& mesh, float creaseAngle) {
    forEachIndex(mesh.normals.size(), [&](std::size_t i) { mesh.normals[i] = normalizeOrZero(mesh.normals[i]); });
    const std::ptrdiff_t missingCount = std::ranges::count(mesh.normals, zeroNormal);
    if (missingCount == std::ssize(mesh.normals)) mesh.normals.clear();
    if (mesh.primitive != Primitive::Triangles) {
        std::ranges::replace(mesh.normals, zeroNormal, glm::vec3(0, 0, 1));
    } else if (mesh.normals.empty() || missingCount > 0) {
        NormalGenerator(mesh, creaseAngle).generateNormals();
    }
}

}  // namespace burnish

#include "teaching/diagnostics/enclosure.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <cmath>

namespace burnish {
namespace {

// The limit on length(areaVector) / area, which is 0.5 for a hemisphere and about 0.1 for a vase.
constexpr double maxOpeningRatio = 0.25;
// Volume over area^1.5, which is 0.094 for a sphere.
constexpr double minVolumeRatio = 1e-4;

Enclosure computeEnclosure(const Mesh& mesh) {
    const glm::vec3 apex = mesh.bounds.center();
    Enclosure total{.apex = apex};
    if (mesh.primitive != Primitive::Triangles) return total;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const glm::vec3& firstVertex = mesh.positions[mesh.indices[i]];
        const glm::dvec3 area = glm::cross(glm::dvec3(mesh.positions[mesh.indices[i + 1]] - firstVertex),
                                           glm::dvec3(mesh.positions[mesh.indices[i + 2]] - firstVertex)) /
                                2.0;
        total.area += glm::length(area);
        total.areaVector += area;
        total.volume += glm::dot(glm::dvec3(firstVertex - apex), area) / 3;
    }
    return total;
}

}  // namespace

Enclosure& Enclosure::operator+=(const Enclosure& other) {
    if (other.area == 0) return *this;
    const glm::dvec3 newApex = glm::mix(apex, other.apex, other.area / (area + other.area));
    volume +=
        other.volume + (glm::dot(apex - newApex, areaVector) + glm::dot(other.apex - newApex, other.areaVector)) / 3;
    apex = newApex;
    area += other.area;
    areaVector += other.areaVector;
    return *this;
}

int Enclosure::getOrientation() const {
    if (glm::length(areaVector) > maxOpeningRatio * area || std::abs(volume) <= minVolumeRatio * std::pow(area, 1.5))
        return 0;
    return volume > 0 ? 1 : -1;
}

Enclosure EnclosureCache::measurePart(const Part& part) {
    const auto [entry, added] = entries_.try_emplace(part.mesh);
    if (added) entry->second = computeEnclosure(*part.mesh);
    const Enclosure& local = entry->second;
    const glm::dmat3 linear(part.transform);
    // Mirroring preserves a part's orientation. The area is exact only under uniform scaling, which is sufficient here.
    const double volumeScale = std::abs(glm::determinant(linear));
    if (volumeScale == 0) return {};
    return {.area = local.area * std::cbrt(volumeScale * volumeScale),
            .areaVector = volumeScale * glm::transpose(glm::inverse(linear)) * local.areaVector,
            .volume = volumeScale * local.volume,
            .apex = glm::dmat4(part.transform) * glm::dvec4(local.apex, 1)};
}

void EnclosureCache::evictExpiredMeshes() {
    std::erase_if(entries_, [](const auto& entry) { return entry.first.expired(); });
}

}  // namespace burnish

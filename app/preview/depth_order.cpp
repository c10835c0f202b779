#include "preview/depth_order.h"

#include <tbb/parallel_for.h>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <numeric>

namespace burnish {
namespace {

using DepthBucket = std::uint16_t;

// Each switch between parts changes the material, so dense multi-part models are sorted into fewer buckets.
int chooseBucketCount(std::size_t partCount, std::size_t primitiveCount) {
    return partCount == 1 || primitiveCount < 20'000 ? 65'536 : 2048;
}

// Writes each primitive's depth bucket to `out`. The sort key is the nearest vertex of a front-facing triangle and the
// farthest vertex otherwise. Unlike a centroid sort, this is exact for any convex shape, however coarse.
void assignDepthBuckets(const Scene& scene, const Part& part, int bucketCount, DepthBucket* out) {
    const Mesh& mesh = *part.mesh;
    const glm::mat4 toUnit = scene.model.computeUnitSpaceMatrix() * part.transform;
    const glm::vec3 backward = glm::normalize(scene.camera.computeEyePosition() - scene.camera.target);
    const glm::vec4 depthPlane = glm::vec4(backward, 0) * toUnit;
    const bool isOrthographic = scene.camera.projection == Projection::Orthographic;
    const glm::vec4 viewer = glm::inverse(toUnit) * (isOrthographic ? glm::vec4(backward, 0)
                                                                    : glm::vec4(scene.camera.computeEyePosition(), 1));
    const auto verticesPerPrimitive = static_cast<std::size_t>(mesh.primitive);

    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, mesh.primitiveCount(), 4096), [&](const auto& range) {
        for (std::size_t i = range.begin(); i < range.end(); ++i) {
            const glm::vec3& a = mesh.positions[mesh.indices[i * verticesPerPrimitive]];
            const glm::vec3& b = mesh.positions[mesh.indices[i * verticesPerPrimitive + verticesPerPrimitive / 2]];
            const glm::vec3& c = mesh.positions[mesh.indices[i * verticesPerPrimitive + verticesPerPrimitive - 1]];
            const glm::vec3 axis(depthPlane);
            const auto [farthest, nearest] = std::minmax({glm::dot(axis, a), glm::dot(axis, b), glm::dot(axis, c)});
            const bool isFrontFacing = glm::dot(glm::cross(b - a, c - a), glm::vec3(viewer) - a * viewer.w) > 0;
            const float normalizedDepth = ((isFrontFacing ? nearest : farthest) + depthPlane.w + 1) / 2;
            out[i] = normalizedDepth > 0 ? DepthBucket(std::min(normalizedDepth, 1.0F) * float(bucketCount - 1)) : 0;
        }
    });
}

}  // namespace

void DepthOrder::sortPrimitives(const Scene& scene, const std::vector<int>& translucentParts) {
    const QList<Part>& parts = scene.model.parts;
    if (translucentParts == sortedParts_ && scene.camera == camera_ && parts == parts_) return;

    std::size_t primitiveCount = 0;
    for (const int part : translucentParts) primitiveCount += parts[part].mesh->primitiveCount();
    const int bucketCount = primitiveCount == 0 ? 0 : chooseBucketCount(translucentParts.size(), primitiveCount);
    std::vector<DepthBucket> primitiveBuckets(primitiveCount);
    std::vector<std::size_t> bucketOffsets(bucketCount + 1);
    DepthBucket* bucket = primitiveBuckets.data();
    for (const int part : translucentParts) {
        const Mesh& mesh = *parts[part].mesh;
        assignDepthBuckets(scene, parts[part], bucketCount, bucket);
        for (std::size_t i = mesh.primitiveCount(); i > 0; --i) bucketOffsets[*bucket++] += std::size_t(mesh.primitive);
    }
    std::exclusive_scan(bucketOffsets.begin(), bucketOffsets.end(), bucketOffsets.begin(), std::size_t{0});

    // A counting sort, which keeps each part's primitives contiguous within a bucket.
    indices_.resize(bucketOffsets.back());
    std::vector<Run> bucketRuns;
    std::vector<std::size_t> lastRunIndexes(bucketCount, SIZE_MAX);
    bucket = primitiveBuckets.data();
    for (const int part : translucentParts) {
        const Mesh& mesh = *parts[part].mesh;
        const auto verticesPerPrimitive = static_cast<std::size_t>(mesh.primitive);
        for (std::size_t i = 0; i < mesh.indices.size(); i += verticesPerPrimitive, ++bucket) {
            std::size_t& bucketRun = lastRunIndexes[*bucket];
            if (bucketRun == SIZE_MAX || bucketRuns[bucketRun].part != part) {
                bucketRun = bucketRuns.size();
                bucketRuns.push_back({part, bucketOffsets[*bucket], 0});
            }
            for (std::size_t vertex = 0; vertex < verticesPerPrimitive; ++vertex)
                indices_[bucketOffsets[*bucket]++] = mesh.indices[i + vertex];
            bucketRuns[bucketRun].count += verticesPerPrimitive;
        }
    }

    std::ranges::sort(bucketRuns, {}, &Run::first);
    runs_.clear();
    for (const Run& bucketRun : bucketRuns) {
        if (runs_.empty() || runs_.back().part != bucketRun.part) runs_.push_back({bucketRun.part, bucketRun.first, 0});
        runs_.back().count += bucketRun.count;
    }
    parts_ = parts;
    sortedParts_ = translucentParts;
    camera_ = scene.camera;
}

}  // namespace burnish

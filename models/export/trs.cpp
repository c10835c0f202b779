#include "models/export/trs.h"

#include <Eigen/LU>
#include <Eigen/SVD>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace burnish {
namespace {

bool isNonOrthogonal(const glm::dvec3& a, const glm::dvec3& b, double tolerance) {
    return std::abs(glm::dot(a, b)) > tolerance * glm::length(a) * glm::length(b);
}

bool hasShear(const glm::dmat3& m, double tolerance) {
    return isNonOrthogonal(m[0], m[1], tolerance) || isNonOrthogonal(m[1], m[2], tolerance) ||
           isNonOrthogonal(m[2], m[0], tolerance);
}

glm::dvec3 findPerpendicular(const glm::dvec3& unit) {
    return glm::normalize(glm::cross(unit, std::abs(unit.x) < 0.5 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0)));
}

}  // namespace

Trs decomposeTransform(const glm::dmat4& transform) {
    const glm::dmat3 linear(transform);
    const glm::dvec3 lengths(glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2]));
    // The two longest axes determine the rotation, because the third may have zero scale. By default X is last, so that
    // a reflection becomes a negative X scale.
    std::array order{1, 2, 0};
    if (lengths.x * lengths.y * lengths.z <= 1e-9 * std::pow(glm::length(lengths), 3))
        std::ranges::sort(order, std::greater(), [&](int axis) { return lengths[axis]; });
    const auto [first, second, third] = order;
    glm::dmat3 axes(1);
    if (lengths[first] > 0) axes[first] = linear[first] / lengths[first];
    const glm::dvec3 orthogonal = linear[second] - axes[first] * glm::dot(axes[first], linear[second]);
    axes[second] =
        glm::length(orthogonal) > 1e-12 * lengths[first] ? glm::normalize(orthogonal) : findPerpendicular(axes[first]);
    axes[third] = glm::cross(axes[(third + 1) % 3], axes[(third + 2) % 3]);
    return {transform[3],
            glm::normalize(glm::quat_cast(axes)),
            {glm::dot(axes[0], linear[0]), glm::dot(axes[1], linear[1]), glm::dot(axes[2], linear[2])}};
}

// With the singular value decomposition U * S * transpose(V), the product U * S has orthogonal columns.
std::optional<glm::dmat4> factorOutShear(glm::dmat4& transform) {
    constexpr double shearTolerance = 1e-5;
    const glm::dmat3 linear(transform);
    if (!hasShear(linear, shearTolerance)) return std::nullopt;
    Eigen::Matrix3d v = Eigen::Matrix3d(glm::value_ptr(linear)).jacobiSvd(Eigen::ComputeFullV).matrixV();
    if (v.determinant() < 0) v.col(2) *= -1;
    const glm::dmat4 rotation(glm::make_mat3(v.data()));
    transform *= rotation;
    return glm::transpose(rotation);
}

}  // namespace burnish

// Checks for the range and precision of floats.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>
#include <type_traits>

namespace burnish {

// `value` is a scalar, a vector or a matrix.
template <class T>
bool isFinite(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
        return std::isfinite(value);
    } else {
        for (int i = 0; i < T::length(); ++i) {
            if (!isFinite(value[i])) return false;
        }
        return true;
    }
}

// Whether an object of `size` at `center` is so far from the origin that float coordinates would lose its detail.
inline bool isFarFromOrigin(const glm::dvec3& center, double size) { return glm::length(center) > 100 * size; }

}  // namespace burnish

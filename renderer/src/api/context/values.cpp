#include "api/context/values.h"

#include <algorithm>
#include <cmath>

namespace burnish::gl {

using IntegerLimits = std::numeric_limits<GLint>;

GLint roundToGlInt(double value) {
    if (std::isnan(value)) return 0;
    return GLint(std::lround(std::clamp<double>(value, IntegerLimits::min(), IntegerLimits::max())));
}

void QueryResult::writeTo(GLboolean* out) const {
    for (int i = 0; i < count_; ++i) out[i] = numbers_[i] != 0;
}

void QueryResult::writeTo(GLint* out) const {
    // Inverse of the conversion in table 2.6. std::floor replaces the subtraction of 0.5, so that zero maps to zero.
    constexpr double halfRange = IntegerLimits::max() + .5;
    for (int i = 0; i < count_; ++i) {
        out[i] = roundToGlInt(normalized_ ? std::floor(numbers_[i] * halfRange) : numbers_[i]);
    }
}

void QueryResult::writeTo(GLfloat* out) const { std::copy_n(numbers_.begin(), count_, out); }

void QueryResult::writeTo(GLdouble* out) const { std::copy_n(numbers_.begin(), count_, out); }

}  // namespace burnish::gl

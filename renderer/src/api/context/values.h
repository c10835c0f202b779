// Conversion of vector parameters passed by pointer, and of the values that glGet returns (section 6.1.2).
#pragma once

#include "geometry/components.h"

#include <glm/mat4x4.hpp>

#include <array>

namespace burnish::gl {

// Reads `count` components. The remaining components default to (0, 0, 0, 1).
template <class T>
glm::vec4 readVector(const T* values, int count) {
    const auto readComponent = [=](int i, float defaultValue) { return i < count ? float(values[i]) : defaultValue; };
    return {readComponent(0, 0), readComponent(1, 0), readComponent(2, 0), readComponent(3, 1)};
}

// Like readVector, but normalizes integer components as in table 2.6.
template <class T>
glm::vec4 readNormalized(const T* values, int count) {
    const auto readComponent = [=](int i, float defaultValue) {
        return i < count ? normalizeComponent(values[i]) : defaultValue;
    };
    return {readComponent(0, 0), readComponent(1, 0), readComponent(2, 0), readComponent(3, 1)};
}

// Rounds `value` to the nearest GLint, saturating at the type's limits. Returns zero for NaN.
GLint roundToGlInt(double value);

inline GLenum toEnum(float value) { return GLenum(roundToGlInt(value)); }

// Tests an inclusive range. Returns false if `value` is NaN.
constexpr bool isInClosedRange(float value, float minimum, float maximum) {
    return value >= minimum && value <= maximum;
}

// Clamps `value` to [0, 1]. Returns 0 for NaN.
template <class T>
T clampToUnitRange(T value) {
    if (value > 1) return 1;
    return value > 0 ? value : 0;
}

inline glm::vec4 clampToUnitRange(const glm::vec4& v) {
    return {clampToUnitRange(v.x), clampToUnitRange(v.y), clampToUnitRange(v.z), clampToUnitRange(v.w)};
}

// The result of a state query: scalars, enumerators, vectors, matrices and arrays, flattened into one sequence.
class QueryResult {
public:
    template <class... Parts>
    QueryResult(const Parts&... parts) {
        (append(parts), ...);
    }

    // For colours, normals and depths, which integer queries map linearly to the full GLint range.
    template <class... Parts>
    static QueryResult makeNormalized(const Parts&... parts) {
        QueryResult values(parts...);
        values.normalized_ = true;
        return values;
    }

    void writeTo(GLboolean* out) const;
    void writeTo(GLint* out) const;
    void writeTo(GLfloat* out) const;
    void writeTo(GLdouble* out) const;

private:
    template <class T>
    void append(const T& part) {
        if constexpr (std::is_same_v<T, GLuint>) {
            numbers_[count_++] = GLint(part);  // Preserves all 32 bits of a mask.
        } else if constexpr (std::is_scalar_v<T>) {
            numbers_[count_++] = double(part);
        } else if constexpr (requires { T::length(); }) {
            for (int i = 0; i < T::length(); ++i) append(part[i]);
        } else {
            for (const auto& element : part) append(element);
        }
    }

    std::array<double, 16> numbers_{};
    int count_ = 0;
    bool normalized_ = false;
};

}  // namespace burnish::gl

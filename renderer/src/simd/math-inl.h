// SIMD vector arithmetic. The approximations have an error of about 1e-4, far below one step of 8-bit colour.
#if defined(BURNISH_MATH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_MATH_INL_H
#undef BURNISH_MATH_INL_H
#else
#define BURNISH_MATH_INL_H
#endif

#include "simd/lanes-inl.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

template <std::size_t Size>
struct Vec : std::array<Floats, Size> {};
using Vec3 = Vec<3>;
using Vec4 = Vec<4>;

template <std::size_t Size, class Component>
HWY_INLINE Vec<Size> generateVec(const Component& computeComponent) {
    Vec<Size> result;
    for (std::size_t i = 0; i < Size; ++i) result[i] = computeComponent(int(i));
    return result;
}

HWY_INLINE Vec3 splat(const glm::vec3& v) { return {splat(v.x), splat(v.y), splat(v.z)}; }
HWY_INLINE Vec4 splat(const glm::vec4& v) { return {splat(v.x), splat(v.y), splat(v.z), splat(v.w)}; }
HWY_INLINE Vec3 toVec3(const Vec4& v) { return {v[0], v[1], v[2]}; }
HWY_INLINE Vec4 toVec4(const Vec3& v, Floats w) { return {v[0], v[1], v[2], w}; }

template <std::size_t Size>
HWY_INLINE Vec<Size> add(const Vec<Size>& a, const Vec<Size>& b) {
    return generateVec<Size>([&](int i) { return a[i] + b[i]; });
}

template <std::size_t Size>
HWY_INLINE Vec<Size> subtract(const Vec<Size>& a, const Vec<Size>& b) {
    return generateVec<Size>([&](int i) { return a[i] - b[i]; });
}

template <std::size_t Size>
HWY_INLINE Vec<Size> multiply(const Vec<Size>& a, const Vec<Size>& b) {
    return generateVec<Size>([&](int i) { return a[i] * b[i]; });
}

template <std::size_t Size>
HWY_INLINE Vec<Size> multiply(const Vec<Size>& v, Floats factor) {
    return generateVec<Size>([&](int i) { return v[i] * factor; });
}

template <std::size_t Size>
HWY_INLINE Vec<Size> addScaled(const Vec<Size>& sum, const Vec<Size>& v, Floats factor) {
    return generateVec<Size>([&](int i) { return MulAdd(v[i], factor, sum[i]); });
}

template <std::size_t Size>
HWY_INLINE Vec<Size> select(Mask mask, const Vec<Size>& ifTrue, const Vec<Size>& ifFalse) {
    return generateVec<Size>([&](int i) { return select(mask, ifTrue[i], ifFalse[i]); });
}

template <std::size_t Size>
HWY_INLINE Floats dot(const Vec<Size>& a, const Vec<Size>& b) {
    Floats sum = a[Size - 1] * b[Size - 1];
    for (std::size_t i = Size - 1; i-- > 0;) sum = MulAdd(a[i], b[i], sum);
    return sum;
}

template <std::size_t Size>
HWY_INLINE Vec<Size> transform(const glm::mat<int(Size), int(Size), float>& matrix, const Vec<Size>& v) {
    return generateVec<Size>(
        [&](int row) { return dot(generateVec<Size>([&](int column) { return splat(matrix[column][row]); }), v); });
}

// Returns `low` if `value` is NaN.
HWY_INLINE Floats clamp(Floats value, float low, float high) { return Min(Max(value, splat(low)), splat(high)); }
HWY_INLINE Floats saturate(Floats value) { return clamp(value, 0, 1); }
HWY_INLINE Floats clampNonNegative(Floats value) { return Max(value, splat(0.F)); }
HWY_INLINE Floats mix(Floats from, Floats to, Floats weight) { return MulAdd(to - from, weight, from); }

// Returns round(value) + addend, for |value| < 2^22. Adding a magic number shifts the fraction out of the mantissa, in
// fewer instructions than a checked conversion.
HWY_INLINE Ints roundToInt(Floats value, std::int32_t addend = 0) {
    constexpr float magicNumber = 0x1.8p23F;
    return toBits(value + splat(magicNumber)) + splat(addend - std::bit_cast<std::int32_t>(magicNumber));
}

HWY_INLINE Floats computeInverseSqrt(Floats value) {
    const Floats positive = Max(value, splat(1e-36F));
    const Floats estimate = ApproximateReciprocalSqrt(positive);
    return estimate * NegMulAdd(splat(.5F) * positive * estimate, estimate, splat(1.5F));
}

HWY_INLINE Vec3 normalize(const Vec3& v) { return multiply(v, computeInverseSqrt(dot(v, v))); }

template <class... Rest>
HWY_INLINE Floats evaluatePolynomial(Floats x, float constant, Rest... rest) {
    if constexpr (sizeof...(rest) == 0) {
        return splat(constant);
    } else {
        return MulAdd(evaluatePolynomial(x, rest...), x, splat(constant));
    }
}

// `value` must be positive. The polynomials here and in exp2 interpolate at Chebyshev nodes.
HWY_INLINE Floats log2(Floats value) {
    const Ints exponent = hn::ShiftRight<23>(toBits(value) - toBits(splat(.70710678F)));
    const Floats t = fromBits(toBits(value) - hn::ShiftLeft<23>(exponent)) - splat(1.F);
    return MulAdd(t, evaluatePolynomial(t, 1.44264046F, -.72062922F, .48573784F, -.38967522F, .25028785F),
                  toFloats(exponent));
}

HWY_INLINE Floats exp2(Floats power) {
    const Floats clamped = clamp(power, -60, 60);  // Avoids slow denormals in later products.
    const Floats magicNumber = splat(0x1.8p23F);
    const Floats shifted = clamped + magicNumber;
    const Floats fraction =
        evaluatePolynomial(clamped - (shifted - magicNumber), 1.F, .69313673F, .2402253F, .05583828F, .00965671F);
    return fromBits(toBits(fraction) + hn::ShiftLeft<23>(toBits(shifted)));
}

// Returns max(base, 0)^exponent, with 0^0 = 1.
HWY_INLINE Floats power(Floats base, Floats exponent) {
    return exp2(exponent * select(base > splat(0.F), log2(base), splat(-1e30F)));
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// The lighting equation of section 2.13, shared by per-vertex lighting, per-pixel lighting and the probe.
#if defined(BURNISH_LIGHTING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_LIGHTING_INL_H
#undef BURNISH_LIGHTING_INL_H
#else
#define BURNISH_LIGHTING_INL_H
#endif

#include "geometry/lights.h"
#include "simd/math-inl.h"

#include <cassert>

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

// A surface point in eye coordinates, with the material of the face being lit.
struct SurfacePoint {
    Vec3 position;  // Needed only if Lights::needsPosition.
    Vec3 normal;
    Vec3 ambient;  // In colour-index mode, the three indices; the other colours are unused.
    Vec4 diffuse;
    Vec3 specular;
    Vec3 emission;
    Floats shininess;
};

// The vectors and factors of one light at a surface point.
struct LightGeometry {
    Vec3 toLight;
    Vec3 halfway;
    Floats attenuation;
    Floats spot;
    Floats normalDotLight;
    Floats normalDotHalfway;
};

// The factors that multiply the material's ambient, diffuse and specular colours.
struct Irradiance {
    Vec3 ambient;
    Vec3 diffuse;
    Vec3 specular;
};

struct LitColor {
    Vec4 primary;
    Vec3 specular;  // Zero unless separate specular colour is enabled.
};

HWY_INLINE Vec3 computeViewDirection(const Lights& lights, const SurfacePoint& point) {
    return lights.model.localViewer ? normalize(multiply(point.position, splat(-1.F))) : splat(glm::vec3(0, 0, 1));
}

// Returns base^exponent in the lanes of `mask`, and zero elsewhere. Exits early if `mask` is empty, as it is for most
// points, which lie outside the highlight or the spot cone.
HWY_INLINE Floats computeMaskedPower(Mask mask, Floats base, Floats exponent) {
    return isAllFalse(mask) ? splat(0.F) : select(mask, power(base, exponent), splat(0.F));
}

HWY_INLINE LightGeometry computeLightGeometry(const Lights& lights, const ActiveLight& light, const SurfacePoint& point,
                                              const Vec3& toViewer) {
    LightGeometry lightGeometry;
    lightGeometry.toLight = splat(light.position);
    lightGeometry.attenuation = splat(1.F);
    lightGeometry.spot = splat(1.F);
    if (light.positional) {
        const Vec3 offset = subtract(lightGeometry.toLight, point.position);
        const Floats distanceSquared = dot(offset, offset);
        const Floats inverseDistance = computeInverseSqrt(distanceSquared);
        lightGeometry.toLight = multiply(offset, inverseDistance);
        if (light.attenuated) {
            const glm::vec3& k = light.attenuation;
            const Floats divisor = MulAdd(splat(k[2]), distanceSquared,
                                          MulAdd(splat(k[1]), distanceSquared * inverseDistance, splat(k[0])));
            lightGeometry.attenuation = splat(1.F) / Max(divisor, splat(1e-20F));
        }
    }
    if (light.spot) {
        const Floats cosine = dot(lightGeometry.toLight, splat(-light.spotDirection));
        lightGeometry.spot =
            computeMaskedPower(toMask(cosine >= splat(light.spotCosine)), cosine, splat(light.spotExponent));
    }
    const bool fixedHalfway = !light.positional && !lights.model.localViewer;
    lightGeometry.halfway = fixedHalfway ? splat(light.halfway) : normalize(add(lightGeometry.toLight, toViewer));
    lightGeometry.normalDotLight = dot(point.normal, lightGeometry.toLight);
    lightGeometry.normalDotHalfway = dot(point.normal, lightGeometry.halfway);
    return lightGeometry;
}

HWY_INLINE Floats computeSpecularFactor(Floats normalDotLight, Floats normalDotHalfway, Floats shininess) {
    // Since x^n <= e^(n (x - 1)), the skipped specular factors are below 1e-6.
    const auto significant = (splat(1.F) - normalDotHalfway) * shininess < splat(14.F);
    return computeMaskedPower(toMask(And(significant, normalDotLight > splat(0.F))), normalDotHalfway, shininess);
}

HWY_INLINE Irradiance makeZeroIrradiance() {
    const Vec3 black = splat(glm::vec3(0));
    return {black, black, black};
}

// `attenuation` includes the spotlight factor.
HWY_INLINE Irradiance addLight(const Irradiance& sum, const ActiveLight& light, Floats attenuation,
                               Floats normalDotLight, Floats specularFactor) {
    return {addScaled(sum.ambient, splat(light.ambient), attenuation),
            addScaled(sum.diffuse, splat(light.diffuse), attenuation * clampNonNegative(normalDotLight)),
            addScaled(sum.specular, splat(light.specular), attenuation * specularFactor)};
}

inline constexpr std::size_t lightingBatchSize = 4;

// Calls callback(i, irradiance) for up to lightingBatchSize points, reading their position, normal and shininess. Each
// light is a long dependency chain, so the work is split into loops in which independent chains overlap.
template <class Callback>
HWY_INLINE void computeIrradiance(const Lights& lights, std::span<const SurfacePoint> points,
                                  const Callback& callback) {
    assert(points.size() <= lightingBatchSize);
    struct LightFactors {
        Floats attenuation;
        Floats normalDotLight;
        Floats specularFactor;  // N.H at first, then (N.H)^shininess.
    };
    const std::span<const ActiveLight> active = lights.activeLights();
    std::array<std::array<LightFactors, maxLights>, lightingBatchSize> lightFactors;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec3 toViewer = computeViewDirection(lights, points[i]);
        for (std::size_t n = 0; n < active.size(); ++n) {
            const LightGeometry lightGeometry = computeLightGeometry(lights, active[n], points[i], toViewer);
            lightFactors[i][n] = {lightGeometry.attenuation * lightGeometry.spot, lightGeometry.normalDotLight,
                                  lightGeometry.normalDotHalfway};
        }
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (LightFactors& factors : std::span(lightFactors[i]).first(active.size()))
            factors.specularFactor =
                computeSpecularFactor(factors.normalDotLight, factors.specularFactor, points[i].shininess);
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        Irradiance sum = makeZeroIrradiance();
        sum.ambient = splat(glm::vec3(lights.model.sceneAmbient));
        for (std::size_t n = 0; n < active.size(); ++n) {
            const LightFactors& factors = lightFactors[i][n];
            sum = addLight(sum, active[n], factors.attenuation, factors.normalDotLight, factors.specularFactor);
        }
        callback(i, sum);
    }
}

// Colour-index lighting (section 2.13.5).
HWY_INLINE Floats computeLitIndex(const Vec3& indices, const Irradiance& irradiance) {
    const Floats specular = Min(irradiance.specular[0], splat(1.F));
    const Floats diffuse = irradiance.diffuse[0] * (splat(1.F) - specular);
    return Min(MulAdd(diffuse, indices[1] - indices[0], mix(indices[0], indices[2], specular)), indices[2]);
}

// Combines the irradiance `sum` with the material of `point`. The result is not clamped.
HWY_INLINE LitColor computeLitColor(const Lights& lights, const SurfacePoint& point, const Irradiance& sum) {
    const Floats zero = splat(0.F);
    if (lights.indexed) return {{computeLitIndex(point.ambient, sum), zero, zero, zero}, {zero, zero, zero}};
    const Vec3 nonSpecular = generateVec<3>([&](int i) {
        return MulAdd(point.diffuse[i], sum.diffuse[i], MulAdd(point.ambient[i], sum.ambient[i], point.emission[i]));
    });
    const Vec3 specular = multiply(point.specular, sum.specular);
    if (lights.model.separateSpecular) return {toVec4(nonSpecular, point.diffuse[3]), specular};
    return {toVec4(add(nonSpecular, specular), point.diffuse[3]), {zero, zero, zero}};
}

// Clamps colours to [0, 1], or wraps a colour index modulo 256 (section 2.13.6).
HWY_INLINE LitColor clampOrMaskColor(const LitColor& color, bool indexed) {
    if (indexed) {
        const Floats index = clamp(color.primary[0], -0x1p31F, 0x1p31F);
        const Floats zero = splat(0.F);
        return {{NegMulAdd(Floor(index * splat(1.F / 256)), splat(256.F), index), zero, zero, zero}, color.specular};
    }
    return {generateVec<4>([&](int i) { return saturate(color.primary[i]); }),
            generateVec<3>([&](int i) { return saturate(color.specular[i]); })};
}

// Two-sided lighting (section 2.13.1): reverses the normal in the `back` lanes.
HWY_INLINE Vec3 orientNormal(const Lights& lights, const Vec3& normal, Mask back) {
    return lights.model.twoSided ? select(back, generateVec<3>([&](int i) { return Neg(normal[i]); }), normal) : normal;
}

// Sets the material of `point` to the front or back material, per lane. read(attribute) returns an attribute's values.
template <class Read>
HWY_INLINE void selectMaterial(SurfacePoint& point, const Lights& lights, AttributeSet varying, Mask back,
                               const Read& read) {
    const auto readParameter = [&](MaterialParameter parameter) __attribute__((always_inline)) {
        const Vec4 front = read(lights.getMaterialSource(Side::Front, parameter, varying));
        return lights.model.twoSided
                   ? select(back, read(lights.getMaterialSource(Side::Back, parameter, varying)), front)
                   : front;
    };
    point.ambient =
        toVec3(readParameter(lights.indexed ? MaterialParameter::ColorIndexes : MaterialParameter::Ambient));
    point.diffuse = readParameter(MaterialParameter::Diffuse);
    point.specular = toVec3(readParameter(MaterialParameter::Specular));
    point.emission = toVec3(readParameter(MaterialParameter::Emission));
    point.shininess = readParameter(MaterialParameter::Shininess)[0];
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

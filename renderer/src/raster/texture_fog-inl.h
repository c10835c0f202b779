// Texture environment and fog: sections 3.8.9 and 3.10 of the specification. Colours are in the range 0 to 255.
#if defined(BURNISH_TEXTURE_FOG_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_TEXTURE_FOG_INL_H
#undef BURNISH_TEXTURE_FOG_INL_H
#else
#define BURNISH_TEXTURE_FOG_INL_H
#endif

#include "frame/packed.h"
#include "raster/depth_stencil-inl.h"
#include "raster/output-inl.h"

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

HWY_INLINE void applyTexture(const FragmentStage& stage, Vec4& color, const Vec4& texel) {
    const TextureEnvironment& environment = stage.shading.environment;
    const Vec4 normalizedTexel = multiply(texel, splat(1 / maxChannelValue));
    // Components that the texture format lacks are 255, so modulating by them has no effect.
    if (HWY_LIKELY(environment.function == TextureFunction::Modulate)) {
        color = multiply(color, normalizedTexel);
        return;
    }

    const BaseFormat format = stage.texture->format;
    const bool hasAlpha = format != BaseFormat::Luminance && format != BaseFormat::Rgb;

    for (int i = 0; i < 4; ++i) {
        if (i < 3 ? format == BaseFormat::Alpha : !hasAlpha) continue;
        if (environment.function == TextureFunction::Replace) {
            color[i] = texel[i];
        } else if (environment.function == TextureFunction::Decal) {
            color[i] = i < 3 ? mix(color[i], texel[i], normalizedTexel[3]) : color[i];
        } else {
            const bool blended = i < 3 || format == BaseFormat::Intensity;
            color[i] = blended ? mix(color[i], splat(environment.color[i] * maxChannelValue), normalizedTexel[i])
                               : color[i] * normalizedTexel[i];
        }
    }
}

// Returns the fog factor: the weight of the fragment's own colour, in [0, 1].
HWY_INLINE Floats computeFogFactor(const Fog& fog, Floats distance) {
    if (fog.mode == FogMode::Linear)
        return saturate((splat(fog.end) - distance) * splat(fog.end == fog.start ? 1 : 1 / (fog.end - fog.start)));
    const Floats opticalDepth = splat(fog.density) * distance;
    return saturate(exp2(splat(-std::numbers::log2e_v<float>) *
                         (fog.mode == FogMode::Exp ? opticalDepth : opticalDepth * opticalDepth)));
}

HWY_INLINE void applyFog(const FragmentStage& stage, Vec4& color, Floats distance) {
    const Fog& fog = stage.shading.fog;
    const Floats fogFactor = computeFogFactor(fog, distance);
    if (stage.indexed) {
        color[0] = MulAdd(splat(1.F) - fogFactor, splat(fog.index), color[0]);
    } else {
        for (int i = 0; i < 3; ++i) color[i] = mix(splat(fog.color[i] * maxChannelValue), color[i], fogFactor);
    }
}

HWY_INLINE Mask applyAlphaTest(const AlphaTest& test, Floats alpha) {
    return evaluateComparison(test.comparison, Round(alpha), splat(float(toFixed(test.reference, UINT8_MAX))));
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

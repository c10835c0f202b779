#include <cassert>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/shading.cpp"
#include <hwy/foreach_target.h>

#include "raster/sampler-inl.h"
#include "raster/shading-inl.h"
#include "raster/texture_fog-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

// Calls visit(i, varyings) for each sub-block of `fragments`.
template <class Visit>
HWY_INLINE void forEachInterpolator(const FragmentBatch& fragments, const VaryingLayout& layout, const Visit& visit) {
    const float* planes = fragments.planes;
    const std::size_t count = fragments.count;
    if (const PerSubBlock<RowOffsets>* offsets = fragments.planeOffsets) {
        for (std::size_t i = 0; i < count; ++i)
            visit(i, GatherInterpolator(planes, (*offsets)[i], decodeSubBlock(fragments.blockRefs[i])));
    } else {
        const std::size_t stride = layout.getFloatsPerPrimitive();
        for (std::size_t i = 0; i < count; ++i) {
            const BlockRef blockRef = fragments.blockRefs[i];
            visit(i, BroadcastInterpolator(planes + decodeLane(blockRef) * stride, decodeSubBlock(blockRef)));
        }
    }
}

// Perspective correction: multiplies the interpolated values of `group` by `w`.
template <class Varyings>
HWY_INLINE Vec4 interpolatePerspective(const Varyings& varyings, std::size_t group, Floats w) {
    return multiply(varyings.interpolateGroup(group), w);
}

HWY_INLINE Floats quantizeUniformAlpha(const Shader& shader) { return splat(float(toFixed(shader.alpha, UINT8_MAX))); }

HWY_NOINLINE HWY_FLATTEN void interpolateColors(const Shader& shader, FragmentBatch& fragments) {
    const VaryingLayout layout = shader.layout;
    const Floats uniformAlpha = quantizeUniformAlpha(shader);
    forEachInterpolator(fragments, layout, [&](std::size_t i, const auto& varyings) {
        const Vec4 primary = varyings.interpolateGroup(0);
        const Floats w = splat(1.F) / primary[3];
        for (int channel = 0; channel < 3; ++channel) fragments.colors[i][channel] = primary[channel] * w;
        fragments.colors[i][3] = uniformAlpha;
        if (layout.extras != 0) {
            const Vec4 extras = interpolatePerspective(varyings, layout.extras, w);
            fragments.colors[i][3] = extras[0];
            fragments.fogDistances[i] = Abs(extras[1]);
        }
        if (layout.specular != 0) fragments.speculars[i] = toVec3(interpolatePerspective(varyings, layout.specular, w));
    });
}

HWY_NOINLINE HWY_FLATTEN void lightFragments(const Shader& shader, FragmentBatch& fragments) {
    const VertexStage& stage = *shader.perPixelLighting;
    const VaryingLayout& layout = shader.layout;
    PerSubBlock<SurfacePoint> points;
    forEachInterpolator(fragments, layout, [&](std::size_t i, const auto& varyings) {
        const Vec4 extras = varyings.interpolateGroup(layout.extras);
        const Floats w = splat(1.F) / extras[3];
        const auto interpolateGroup = [&](std::size_t group) __attribute__((noinline)) {
            return interpolatePerspective(varyings, group, w);
        };
        fragments.fogDistances[i] = Abs(extras[1] * w);
        points[i] = interpolateSurfacePoint(stage, toMask(extras[2] * w > splat(.5F)), [&](Attribute attribute) {
            const std::size_t group = layout.attributes[attribute];
            return group != 0 ? interpolateGroup(group) : splat(stage.current[attribute]);
        });
    });

    const Floats scale = splat(stage.lights->indexed ? 1 : maxChannelValue);
    const Lights& lights = *stage.lights;
    for (std::size_t first = 0; first < fragments.count; first += lightingBatchSize) {
        const auto chunk = std::span(points).subspan(first, std::min(lightingBatchSize, fragments.count - first));
        computeIrradiance(lights, chunk, [&](std::size_t i, const Irradiance& sum) {
            const LitColor lit = clampOrMaskColor(computeLitColor(lights, chunk[i], sum), lights.indexed);
            fragments.colors[first + i] = multiply(lit.primary, scale);
            fragments.speculars[first + i] = multiply(lit.specular, scale);
        });
    }
}

template <class Varyings>
HWY_INLINE SamplePoint computeSamplePoint(const Varyings& varyings, std::size_t group) {
    const std::array<Plane, 4> planes = varyings.loadPlanes(group);
    const Floats inverseQ = splat(1.F) / varyings.interpolatePlane(planes[3]);
    const Vec<2> texCoord{varyings.interpolatePlane(planes[0]) * inverseQ,
                          varyings.interpolatePlane(planes[1]) * inverseQ};
    const auto computeDerivative = [&](Floats Plane::* derivative) {
        return generateVec<2>(
            [&](int i) { return NegMulAdd(texCoord[i], planes[3].*derivative, planes[i].*derivative) * inverseQ; });
    };
    return {texCoord, computeDerivative(&Plane::ddx), computeDerivative(&Plane::ddy)};
}

HWY_NOINLINE HWY_FLATTEN void textureFragments(const Shader& shader, FragmentBatch& fragments) {
    const FragmentStage& stage = *shader.stage;
    const std::size_t group = shader.layout.attributes[Attribute::TexCoord];
    const std::size_t count = fragments.count;
    PerSubBlock<SamplePoint> points;
    forEachInterpolator(fragments, shader.layout,
                        [&](std::size_t i, const auto& varyings) { points[i] = computeSamplePoint(varyings, group); });
    sampleTexture(stage, std::span(points).first(count), fragments.coverageMasks, fragments.texels);
    for (std::size_t i = 0; i < count; ++i) applyTexture(stage, fragments.colors[i], fragments.texels[i]);
}

// Calls callback(output) with the fastest OutputMerger specialisation that is valid for `stage`.
template <class Callback>
HWY_INLINE void dispatchOutputMode(const FragmentStage& stage, const Callback& callback) {
    switch (selectOutputMode(stage)) {
    case OutputMode::Replace: return callback(OutputMerger<OutputMode::Replace>(stage));
    case OutputMode::BlendOver: return callback(OutputMerger<OutputMode::BlendOver>(stage));
    default: return callback(OutputMerger<OutputMode::General>(stage));
    }
}

}  // namespace

void computeFragmentColors(const Shader& shader, FragmentBatch& fragments) {
    if (shader.perPixelLighting != nullptr) return lightFragments(shader, fragments);
    interpolateColors(shader, fragments);
}

HWY_FLATTEN void applyTextureAndFog(const Shader& shader, FragmentBatch& fragments) {
    const FragmentStage& stage = *shader.stage;
    const std::span<Vec4> colors = std::span(fragments.colors).first(fragments.count);
    if (stage.textured) textureFragments(shader, fragments);
    if (shader.addsSpecular) {
        for (std::size_t i = 0; i < colors.size(); ++i) {
            for (int channel = 0; channel < 3; ++channel)
                colors[i][channel] = Min(colors[i][channel] + fragments.speculars[i][channel], splat(maxChannelValue));
        }
    }
    if (stage.shading.fog.enabled) {
        for (std::size_t i = 0; i < colors.size(); ++i) applyFog(stage, colors[i], fragments.fogDistances[i]);
    }
}

HWY_FLATTEN void writeFragments(const FragmentStage& stage, const FragmentBatch& fragments, std::uint32_t* pixels) {
    dispatchOutputMode(stage, [&](const auto output) {
        for (std::size_t i = 0, count = fragments.count; i < count; ++i) {
            const SubBlock subBlock = decodeSubBlock(fragments.blockRefs[i]);
            output.writePixels(pixels + subBlock.offset, toPixels(stage, fragments.colors[i], subBlock.x, subBlock.y),
                               fragments.coverageMasks[i]);
        }
    });
}

HWY_FLATTEN void drawSimpleFragments(const Shader& shader, const FragmentBatch& fragments, std::uint32_t* pixels) {
    assert(shader.isSimple);
    const VaryingLayout layout = shader.layout;
    const Floats bias = splat(roundingBias);
    const Floats uniformAlpha = quantizeUniformAlpha(shader) + bias;
    dispatchOutputMode(*shader.stage, [&](const auto output) {
        forEachInterpolator(fragments, layout, [&](std::size_t i, const auto& varyings) {
            const Vec4 primary = varyings.interpolateGroup(0);
            const Floats w = ApproximateReciprocal(primary[3]);
            const Floats alpha = HWY_UNLIKELY(layout.extras != 0)
                                     ? MulAdd(varyings.interpolateGroup(layout.extras)[0], w, bias)
                                     : uniformAlpha;
            const Ints packed = packBiasedColors(toVec4(addScaled(Vec3{bias, bias, bias}, toVec3(primary), w), alpha));
            output.writePixels(pixels + decodeSubBlock(fragments.blockRefs[i]).offset, packed,
                               fragments.coverageMasks[i]);
        });
    });
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

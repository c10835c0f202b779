// Rasterizes pixel rectangles and bitmaps: sections 3.6.4 and 3.7 of the specification.
#include "raster/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/image.cpp"
#include <hwy/foreach_target.h>

#include "raster/sampler-inl.h"
#include "raster/sub_block-inl.h"
#include "raster/texture_fog-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

HWY_FLATTEN void drawImage(TileContext& context, const ImageCommand& image) {
    TileFramebuffer& framebuffer = context.framebuffer;
    const PixelRectangle& rectangle = image.rectangle;
    const WindowVertex& raster = rectangle.rasterPosition;
    const FragmentStage& stage = *image.stage;
    const DepthStencilTests tests(stage, framebuffer);
    const OutputMerger<OutputMode::General> output(stage);
    const Rect area = framebuffer.toTileRect(image.area);
    const glm::ivec2 origin = rectangle.origin - glm::ivec2(framebuffer.area().left, framebuffer.area().bottom);

    const Vec4 rasterColor = splat(stage.indexed ? raster.color : raster.color * maxChannelValue);
    const Floats rasterDepth = splat(float(packDepth(raster.position.z)));
    const Vec<2> zeroDerivative{splat(0.F), splat(0.F)};
    const SamplePoint texturePoint{
        {splat(raster.texCoord.s / raster.texCoord.q), splat(raster.texCoord.t / raster.texCoord.q)},
        zeroDerivative,
        zeroDerivative};
    Vec4 texel = rasterColor;
    if (stage.textured) sampleTexture(stage, {&texturePoint, 1}, std::array{maskAllLanes()}, {&texel, 1});

    forEachSubBlock(area, [&](BlockRef blockRef) {
        const SubBlock subBlock = decodeSubBlock(blockRef);
        Mask coverageMask =
            isNonNegative(computeBoxSigns(subBlock, area.left, area.bottom, area.right - 1, area.top - 1));
        const Ints pixelIndices =
            (subBlock.y - splat(origin.y)) * splat(rectangle.width) + subBlock.x - splat(origin.x);
        const Ints values = GatherIndex(intTag, reinterpret_cast<const std::int32_t*>(rectangle.pixels.data()),
                                        IfThenElseZero(coverageMask, pixelIndices));
        Vec4 color = rasterColor;
        Floats depth = rasterDepth;
        switch (rectangle.content) {
        case PixelContent::Color: color = unpackColors(values); break;
        case PixelContent::Depth: depth = toFloats(values); break;
        case PixelContent::Bitmap: coverageMask = AndNot(values == splat(0), coverageMask); break;
        case PixelContent::Stencil:
            return DepthStencilTests::writeStencil(framebuffer.acquireStencils() + subBlock.offset, values,
                                                   stage.operations.stencil.writeMask, coverageMask);
        }

        if (stage.textured) applyTexture(stage, color, texel);
        if (stage.shading.fog.enabled) applyFog(stage, color, splat(raster.eyeDistance));
        if (stage.testsAlpha) coverageMask = And(coverageMask, applyAlphaTest(stage.operations.alpha, color[3]));
        output.writePixels(framebuffer.acquireColors() + subBlock.offset,
                           toPixels(stage, color, subBlock.x, subBlock.y),
                           tests.applyTests<false>(subBlock.offset, depth, coverageMask));
    });
}

}  // namespace
}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burnish::gl {

HWY_EXPORT(drawImage);

void drawImage(TileContext& context, const ImageCommand& image) { HWY_DYNAMIC_DISPATCH(drawImage)(context, image); }

}  // namespace burnish::gl
#endif

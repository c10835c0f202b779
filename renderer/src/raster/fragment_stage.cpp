#include "raster/fragment_stage.h"

#include "base/bytes.h"
#include "frame/packed.h"

namespace burnish::gl {
namespace {

// Returns the border colour, converted to a texel of the texture's base format.
std::uint32_t packBorderTexel(const Texture& texture) {
    const glm::vec4& color = texture.sampling.borderColor;
    switch (texture.format) {
    case BaseFormat::Alpha: return packColor({1, 1, 1, color.a});
    case BaseFormat::Luminance: return packColor({color.r, color.r, color.r, 1});
    case BaseFormat::LuminanceAlpha: return packColor({color.r, color.r, color.r, color.a});
    case BaseFormat::Intensity: return packColor(glm::vec4(color.r));
    case BaseFormat::Rgb: return packColor({color.r, color.g, color.b, 1});
    default: return packColor(color);
    }
}

}  // namespace

FragmentStage::FragmentStage(const State& state, const FrameFormat& format)
    : texture(state.texture.get()), indexed(format.isIndexed()) {
    copyBytes(shading, state.shading);
    copyBytes(operations, state.operations);
    textured = texture != nullptr && !indexed;
    testsAlpha = operations.alpha.enabled && operations.alpha.comparison != Comparison::Always && !indexed;
    testsStencil = operations.stencil.enabled && format.hasStencil;
    testsDepth = operations.depth.enabled && format.hasDepth;
    writesDepth = testsDepth && operations.depth.writeEnabled;
    appliesLogicOp = indexed ? operations.indexLogicOpEnabled : operations.colorLogicOpEnabled;
    blends = operations.blending.enabled && !appliesLogicOp && !indexed;
    if (textured) borderTexel = packBorderTexel(*texture);

    missingBits = indexed ? ~0xFFU : packColor({0, 0, 0, hasAlpha(format.order) ? 0 : 1});
    const std::uint32_t enabledBits = (indexed ? operations.indexMask : packColor(operations.colorMask)) & ~missingBits;
    writeMask = operations.drawBufferEnabled && enabledBits != 0 ? enabledBits | missingBits : 0;
}

bool FragmentStage::matchesState(const State& state) const {
    return texture == state.texture.get() && hasSameBytes(operations, state.operations) &&
           hasSameBytes(shading, state.shading);
}

}  // namespace burnish::gl

#include "api/pixels/encoding.h"

#include "api/context/errors.h"

#include <algorithm>

namespace burnish::gl {
namespace {

constexpr PixelEncoding makePixelEncoding(PixelKind kind, std::initializer_list<Channel> channels) {
    PixelEncoding encoding{.kind = kind, .elementCount = int(channels.size())};
    std::ranges::copy(channels, encoding.channels.begin());
    return encoding;
}

// Returns the channels of a pixel format (table 3.5 of the specification).
PixelEncoding getFormatEncoding(GLenum format) {
    using enum Channel;
    switch (format) {
    case GL_COLOR_INDEX: return makePixelEncoding(PixelKind::Index, {Red});
    case GL_STENCIL_INDEX: return makePixelEncoding(PixelKind::Stencil, {Red});
    case GL_DEPTH_COMPONENT: return makePixelEncoding(PixelKind::Depth, {Red});
    case GL_RED: return makePixelEncoding(PixelKind::Color, {Red});
    case GL_GREEN: return makePixelEncoding(PixelKind::Color, {Green});
    case GL_BLUE: return makePixelEncoding(PixelKind::Color, {Blue});
    case GL_ALPHA: return makePixelEncoding(PixelKind::Color, {Alpha});
    case GL_RGB: return makePixelEncoding(PixelKind::Color, {Red, Green, Blue});
    case GL_RGBA: return makePixelEncoding(PixelKind::Color, {Red, Green, Blue, Alpha});
    case GL_BGR_EXT: return makePixelEncoding(PixelKind::Color, {Blue, Green, Red});
    case GL_BGRA_EXT: return makePixelEncoding(PixelKind::Color, {Blue, Green, Red, Alpha});
    case GL_LUMINANCE: return makePixelEncoding(PixelKind::Color, {Luminance});
    case GL_LUMINANCE_ALPHA: return makePixelEncoding(PixelKind::Color, {Luminance, Alpha});
    default: throwGlError(GL_INVALID_ENUM);
    }
}

}  // namespace

PixelEncoding getClientEncoding(GLenum format, GLenum type) {
    PixelEncoding encoding = getFormatEncoding(format);
    const bool isBitmap = type == GL_BITMAP && encoding.isIndexData();
    encoding.type = isBitmap ? ElementType::Bit : validateEnumRange<ElementType>(type, GL_BYTE, GL_FLOAT);
    return encoding;
}

PixelEncoding getFramebufferEncoding(PixelKind kind) {
    using enum Channel;
    switch (kind) {
    case PixelKind::Color: return {};
    case PixelKind::Depth: return {.kind = kind, .type = ElementType::PackedDepth, .elementCount = 1};
    default: return makePixelEncoding(kind, {Red, Unused, Unused, Unused});
    }
}

PixelEncoding getTexelEncoding(BaseFormat format) {
    using enum Channel;
    switch (format) {
    case BaseFormat::Alpha: return {.channels{Unused, Unused, Unused, Alpha}};
    case BaseFormat::Luminance: return {.channels{Red, Red, Red, Unused}};
    case BaseFormat::LuminanceAlpha: return {.channels{Red, Red, Red, Alpha}};
    case BaseFormat::Intensity: return {.channels{Red, Red, Red, Red}};
    case BaseFormat::Rgb: return {.channels{Red, Green, Blue, Unused}};
    default: return {};
    }
}

}  // namespace burnish::gl

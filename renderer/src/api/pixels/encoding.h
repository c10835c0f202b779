// Memory layout of one pixel. Describes client images, the framebuffer and textures.
#pragma once

#include "state/texture.h"

#include <array>
#include <cstddef>

namespace burnish::gl {

enum class PixelKind : std::uint8_t { Color, Index, Stencil, Depth };

// An index or a depth value uses the Red channel.
enum class Channel : std::uint8_t {
    Red,
    Green,
    Blue,
    Alpha,
    Luminance,  // Read into red, green and blue; written as their sum.
    Unused,     // Written as one for a colour and as zero for an index.
};

enum class ElementType : GLenum {
    PackedDepth = GL_NONE,  // The format that packDepth produces.
    Bit = GL_BITMAP,
    Byte = GL_BYTE,
    UnsignedByte = GL_UNSIGNED_BYTE,
    Short = GL_SHORT,
    UnsignedShort = GL_UNSIGNED_SHORT,
    Int = GL_INT,
    UnsignedInt = GL_UNSIGNED_INT,
    Float = GL_FLOAT,
};

// Calls visit(T{}), where T is the C++ type of an element. T is std::uint8_t for ElementType::Bit.
template <class Visitor>
constexpr decltype(auto) visitElementType(ElementType type, Visitor&& visit) {
    switch (type) {
    case ElementType::Bit:
    case ElementType::UnsignedByte: return visit(std::uint8_t{});
    case ElementType::Byte: return visit(std::int8_t{});
    case ElementType::Short: return visit(std::int16_t{});
    case ElementType::UnsignedShort: return visit(std::uint16_t{});
    case ElementType::Int: return visit(std::int32_t{});
    case ElementType::Float: return visit(float{});
    default: return visit(std::uint32_t{});
    }
}

struct PixelEncoding {
    PixelKind kind = PixelKind::Color;
    ElementType type = ElementType::UnsignedByte;
    int elementCount = 4;
    std::array<Channel, 4> channels{Channel::Red, Channel::Green, Channel::Blue, Channel::Alpha};
    bool swapBytes = false;
    bool lsbFirst = false;

    constexpr bool isIndexData() const { return kind == PixelKind::Index || kind == PixelKind::Stencil; }

    constexpr std::size_t getBitsPerPixel() const {
        if (type == ElementType::Bit) return 1;
        return 8 * elementCount * visitElementType(type, [](auto zero) { return sizeof zero; });
    }
};

// Raises GL_INVALID_ENUM unless `format` and `type` are a valid combination.
PixelEncoding getClientEncoding(GLenum format, GLenum type);

// Returns the 32-bit encoding in which the pipeline reads and writes pixels of `kind`.
PixelEncoding getFramebufferEncoding(PixelKind kind);

// Returns the encoding of TextureImage texels. Decoding matches glGetTexImage: luminance and intensity are returned in
// red only.
PixelEncoding getTexelEncoding(BaseFormat format);

}  // namespace burnish::gl

// Texture state used by the pipeline (section 3.8 of the specification).
#pragma once

#include <burnish/extensions.h>
#include <burnish/gl.h>
#include <glm/vec4.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace burnish::gl {

inline constexpr int maxTextureLevels = 15;
inline constexpr int maxTextureSize = 1 << (maxTextureLevels - 1);

enum class BaseFormat : GLenum {
    Alpha = GL_ALPHA,
    Luminance = GL_LUMINANCE,
    LuminanceAlpha = GL_LUMINANCE_ALPHA,
    Intensity = GL_INTENSITY,
    Rgb = GL_RGB,
    Rgba = GL_RGBA,
};

enum class TextureFilter : GLenum {
    Nearest = GL_NEAREST,
    Linear = GL_LINEAR,
    NearestMipmapNearest = GL_NEAREST_MIPMAP_NEAREST,
    LinearMipmapNearest = GL_LINEAR_MIPMAP_NEAREST,
    NearestMipmapLinear = GL_NEAREST_MIPMAP_LINEAR,
    LinearMipmapLinear = GL_LINEAR_MIPMAP_LINEAR,
};

enum class TextureWrap : GLenum { Repeat = GL_REPEAT, Clamp = GL_CLAMP, ClampToEdge = GL_CLAMP_TO_EDGE_SGIS };

// One mipmap level. A 1D image has one row, with border texels only at its left and right ends.
struct TextureImage {
    int width = 0;  // Excludes the border.
    int height = 0;
    int border = 0;
    // Rows of width + 2 * border texels in packColor format. Luminance is replicated to red, green and blue, and
    // intensity to all four components. Components that the format lacks are 255.
    std::vector<std::uint32_t> texels;
};

struct Sampling {
    TextureFilter minification = TextureFilter::NearestMipmapLinear;
    TextureFilter magnification = TextureFilter::Linear;
    TextureWrap wrapS = TextureWrap::Repeat;
    TextureWrap wrapT = TextureWrap::Repeat;
    glm::vec4 borderColor{0};
};

// A complete texture. Queued draws share the texture and its images, so neither may be modified while it has another
// owner.
struct Texture {
    int dimensions = 2;
    BaseFormat format = BaseFormat::Rgba;
    Sampling sampling;
    std::vector<std::shared_ptr<const TextureImage>> levels;  // Level 0 only, unless the filter uses mipmaps.
};

}  // namespace burnish::gl

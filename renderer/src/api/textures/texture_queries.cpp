// glGetTexLevelParameter and glGetTexImage (sections 6.1.3 and 6.1.4 of the specification).
#include "api/context/entry.h"
#include "api/pixels/client_image.h"
#include "api/pixels/convert.h"
#include "api/textures/levels.h"
#include "api/textures/targets.h"
#include "frame/packed.h"

#include <utility>

namespace burnish::gl {
namespace {

LevelInfo getLevelInfo(Context& gl, GLenum target, GLint level) {
    const bool isProxy = target == GL_PROXY_TEXTURE_1D || target == GL_PROXY_TEXTURE_2D;
    const TextureTarget& textureTarget =
        gl.textures.getTarget(isProxy ? 1 + target - GL_PROXY_TEXTURE_1D : getTargetDimensions(target));
    requireLevel(level);
    return isProxy ? textureTarget.proxy[level] : textureTarget.bound->getLevel(level).info;
}

int queryLevelParameter(const LevelInfo& info, GLenum name) {
    using enum BaseFormat;
    const auto getComponentBits = [&](auto... formats) {
        return info.width > 0 && ((info.format == formats) || ...) ? colorBits : 0;
    };
    switch (name) {
    case GL_TEXTURE_WIDTH: return info.width;
    case GL_TEXTURE_HEIGHT: return info.height;
    case GL_TEXTURE_BORDER: return info.border;
    case GL_TEXTURE_INTERNAL_FORMAT: return info.internalFormat;
    case GL_TEXTURE_RED_SIZE:
    case GL_TEXTURE_GREEN_SIZE:
    case GL_TEXTURE_BLUE_SIZE: return getComponentBits(Rgb, Rgba);
    case GL_TEXTURE_ALPHA_SIZE: return getComponentBits(Alpha, LuminanceAlpha, Rgba);
    case GL_TEXTURE_LUMINANCE_SIZE: return getComponentBits(Luminance, LuminanceAlpha);
    case GL_TEXTURE_INTENSITY_SIZE: return getComponentBits(Intensity);
    default: throwGlError(GL_INVALID_ENUM);
    }
}

template <class T>
void getLevelParameter(GLenum target, GLint level, GLenum name, T* value) {
    executeImmediately([&](Context& gl) {
        require(value != nullptr, GL_INVALID_VALUE);
        *value = T(queryLevelParameter(getLevelInfo(gl, target, level), name));
    });
}

}  // namespace
}  // namespace burnish::gl

using namespace burnish::gl;

void glGetTexLevelParameterfv(GLenum target, GLint level, GLenum pname, GLfloat* params) {
    getLevelParameter(target, level, pname, params);
}

void glGetTexLevelParameteriv(GLenum target, GLint level, GLenum pname, GLint* params) {
    getLevelParameter(target, level, pname, params);
}

void glGetTexImage(GLenum target, GLint level, GLenum format, GLenum type, void* pixels) {
    executeImmediately([&](Context& gl) {
        const TextureObject& object = *gl.textures.getTarget(getTargetDimensions(target)).bound;
        requireLevel(level);
        PixelEncoding encoding = getClientEncoding(format, type);
        require(encoding.kind == PixelKind::Color, GL_INVALID_ENUM);
        // glGetTexImage returns luminance as red only, whereas glReadPixels sums red, green and blue.
        if (encoding.channels[0] == Channel::Luminance) encoding.channels[0] = Channel::Red;
        const auto [info, image] = object.getLevel(level);
        if (!image) return;
        convertImage(makeTexelView(info, std::as_const(image->texels).data()), PixelTransferOps::getIdentity(),
                     makePackImage(gl, encoding, info.width, info.height, pixels));
    });
}

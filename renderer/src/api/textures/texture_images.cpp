// Texture image specification and proxies (sections 3.8.1, 3.8.2 and 3.8.7 of the specification).
#include "api/context/entry.h"
#include "api/pixels/client_image.h"
#include "api/pixels/convert.h"
#include "api/pixels/framebuffer_access.h"
#include "api/textures/levels.h"
#include "api/textures/targets.h"

namespace burnish::gl {
namespace {

// Every internal format is stored with eight bits per component, which section 3.8.1 allows.
BaseFormat toBaseFormat(GLint internalFormat) {
    const auto matchesFormat = [=](GLint base, GLint firstSized, GLint lastSized) {
        return internalFormat == base || (internalFormat >= firstSized && internalFormat <= lastSized);
    };
    using enum BaseFormat;
    if (matchesFormat(GL_ALPHA, GL_ALPHA4, GL_ALPHA16)) return Alpha;
    if (matchesFormat(GL_INTENSITY, GL_INTENSITY4, GL_INTENSITY16)) return Intensity;
    if (internalFormat == 1 || matchesFormat(GL_LUMINANCE, GL_LUMINANCE4, GL_LUMINANCE16)) return Luminance;
    if (internalFormat == 2 || matchesFormat(GL_LUMINANCE_ALPHA, GL_LUMINANCE4_ALPHA4, GL_LUMINANCE16_ALPHA16)) {
        return LuminanceAlpha;
    }
    if (internalFormat == 3 || internalFormat == GL_R3_G3_B2 || matchesFormat(GL_RGB, GL_RGB4, GL_RGB16)) return Rgb;
    require(internalFormat == 4 || matchesFormat(GL_RGBA, GL_RGBA2, GL_RGBA16), GL_INVALID_VALUE);
    return Rgba;
}

LevelId validateLevelId(int dimensions, GLenum target, GLint level) {
    require(getTargetDimensions(target) == dimensions, GL_INVALID_ENUM);
    requireLevel(level);
    return {dimensions, level};
}

LevelInfo validateLevelInfo(int dimensions, LevelInfo info) {
    require(info.border == 0 || info.border == 1, GL_INVALID_VALUE);
    require(info.width >= 2 * info.border && (dimensions == 1 || info.height >= 2 * info.border), GL_INVALID_VALUE);
    info.format = toBaseFormat(info.internalFormat);
    return info;
}

bool isLevelSizeSupported(const LevelInfo& info, int level) {
    return std::max(info.width, info.height) <= (maxTextureSize >> level) + 2 * info.border;
}

PixelEncoding getTextureSourceEncoding(GLenum format, GLenum type) {
    require(format != GL_STENCIL_INDEX && format != GL_DEPTH_COMPONENT, GL_INVALID_ENUM);
    return getClientEncoding(format, type);
}

TexelWriter makeClientImageWriter(const Context& gl, const UnpackedImage& image) {
    return [&](const TargetImage& texels) { convertImage(image.view(), getCurrentTransfer(gl), texels); };
}

// Finishes the pipeline first, so that the queued draws release their references to the texture.
TexelWriter makeFramebufferWriter(Context& gl, int x, int y) {
    gl.pipeline.finish();
    return [&gl, x, y](const TargetImage& texels) {
        readFramebufferImage(gl, getColorBufferKind(gl), x, y, getCurrentTransfer(gl), texels);
    };
}

void defineProxyLevel(int dimensions, GLint level, const LevelInfo& requested, GLenum format, GLenum type) {
    executeImmediately([&](Context& gl) {
        requireLevel(level);
        const LevelInfo info = validateLevelInfo(dimensions, requested);
        getTextureSourceEncoding(format, type);
        gl.textures.getTarget(dimensions).proxy[level] =
            isLevelSizeSupported(info, level) ? info : LevelInfo{.internalFormat = 0};
    });
}

void specifyTexImage(int dimensions, GLenum target, GLint level, const LevelInfo& requested, GLenum format, GLenum type,
                     const void* pixels) {
    if (target == getProxyTarget(dimensions)) {
        defineProxyLevel(dimensions, level, requested, format, type);
        return;
    }
    dispatchWithClientData([&](const Context& client) {
        const LevelId levelId = validateLevelId(dimensions, target, level);
        const LevelInfo info = validateLevelInfo(dimensions, requested);
        require(isLevelSizeSupported(info, level), GL_INVALID_VALUE);
        const UnpackedImage image(client, getTextureSourceEncoding(format, type), info.width, info.height, pixels);
        return [=](Context& gl) { defineLevel(gl, levelId, info, makeClientImageWriter(gl, image)); };
    });
}

void specifyTexSubImage(int dimensions, GLenum target, GLint level, const TexelRegion& region, GLenum format,
                        GLenum type, const void* pixels) {
    dispatchWithClientData([&](const Context& client) {
        const LevelId levelId = validateLevelId(dimensions, target, level);
        require(isLevelSizeSupported({region.width, region.height, 1}, level), GL_INVALID_VALUE);
        const UnpackedImage image(client, getTextureSourceEncoding(format, type), region.width, region.height, pixels);
        return [=](Context& gl) { updateTexelRegion(gl, levelId, region, makeClientImageWriter(gl, image)); };
    });
}

void copyTexImage(int dimensions, GLenum target, GLint level, const LevelInfo& requested, GLint x, GLint y) {
    dispatchCommand([=](Context& gl) {
        const LevelId levelId = validateLevelId(dimensions, target, level);
        const LevelInfo info = validateLevelInfo(dimensions, requested);
        require(isLevelSizeSupported(info, level) && info.internalFormat > 4, GL_INVALID_VALUE);
        defineLevel(gl, levelId, info, makeFramebufferWriter(gl, x, y));
    });
}

void copyTexSubImage(int dimensions, GLenum target, GLint level, const TexelRegion& region, GLint x, GLint y) {
    dispatchCommand([=](Context& gl) {
        const LevelId levelId = validateLevelId(dimensions, target, level);
        require(region.width >= 0 && region.height >= 0, GL_INVALID_VALUE);
        updateTexelRegion(gl, levelId, region, makeFramebufferWriter(gl, x, y));
    });
}

}  // namespace
}  // namespace burnish::gl

using namespace burnish::gl;

void glTexImage1D(GLenum target, GLint level, GLint internalformat, GLsizei width, GLint border, GLenum format,
                  GLenum type, const void* pixels) {
    specifyTexImage(1, target, level, {width, 1, border, internalformat}, format, type, pixels);
}

void glTexImage2D(GLenum target, GLint level, GLint internalformat, GLsizei width, GLsizei height, GLint border,
                  GLenum format, GLenum type, const void* pixels) {
    specifyTexImage(2, target, level, {width, height, border, internalformat}, format, type, pixels);
}

void glTexSubImage1D(GLenum target, GLint level, GLint xoffset, GLsizei width, GLenum format, GLenum type,
                     const void* pixels) {
    specifyTexSubImage(1, target, level, {xoffset, 0, width, 1}, format, type, pixels);
}

void glTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset, GLsizei width, GLsizei height,
                     GLenum format, GLenum type, const void* pixels) {
    specifyTexSubImage(2, target, level, {xoffset, yoffset, width, height}, format, type, pixels);
}

void glCopyTexImage1D(GLenum target, GLint level, GLenum internalformat, GLint x, GLint y, GLsizei width,
                      GLint border) {
    copyTexImage(1, target, level, {width, 1, border, GLint(internalformat)}, x, y);
}

void glCopyTexImage2D(GLenum target, GLint level, GLenum internalformat, GLint x, GLint y, GLsizei width,
                      GLsizei height, GLint border) {
    copyTexImage(2, target, level, {width, height, border, GLint(internalformat)}, x, y);
}

void glCopyTexSubImage1D(GLenum target, GLint level, GLint xoffset, GLint x, GLint y, GLsizei width) {
    copyTexSubImage(1, target, level, {xoffset, 0, width, 1}, x, y);
}

void glCopyTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset, GLint x, GLint y, GLsizei width,
                         GLsizei height) {
    copyTexSubImage(2, target, level, {xoffset, yoffset, width, height}, x, y);
}

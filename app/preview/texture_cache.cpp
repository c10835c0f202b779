#include "preview/texture_cache.h"

#include <burnish/extensions.h>
#include <glm/gtc/type_ptr.hpp>

#include <cstring>
#include <new>

namespace burnish {
namespace {

// QImage reports a failed allocation as a null image.
QImage requireAllocated(QImage image) {
    if (image.isNull()) throw std::bad_alloc();
    return image;
}

// Emulates mirrored repeat, which GL 1.1 lacks, by appending a mirrored copy of `image` along `axis`.
QImage appendMirroredCopy(const QImage& image, Qt::Orientation axis) {
    const bool isHorizontal = axis == Qt::Horizontal;
    const QImage reflection = requireAllocated(image.mirrored(isHorizontal, !isHorizontal));
    QImage combined = requireAllocated(
        image.copy(0, 0, image.width() * (isHorizontal ? 2 : 1), image.height() * (isHorizontal ? 1 : 2)));
    for (int y = 0; y < image.height(); ++y) {
        uchar* row = isHorizontal ? combined.scanLine(y) + image.bytesPerLine() : combined.scanLine(image.height() + y);
        std::memcpy(row, reflection.constScanLine(y), image.bytesPerLine());
    }
    return combined;
}

QImage resampleImage(const QImage& image, QSize size) {
    return requireAllocated(
        image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).convertedTo(image.format()));
}

void uploadMipmaps(const Texture& texture, bool alpha) {
    QImage level = texture.image->pixels;
    // QImage premultiplies alpha when scaling, which would darken texels whose alpha must be ignored.
    if (!alpha) level = requireAllocated(level.convertedTo(QImage::Format_RGBX8888));
    if (texture.wrapU == Wrap::Mirror) level = appendMirroredCopy(level, Qt::Horizontal);
    if (texture.wrapV == Wrap::Mirror) level = appendMirroredCopy(level, Qt::Vertical);
    GLint maxSize = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &maxSize);
    level = resampleImage(level, level.size().boundedTo({maxSize, maxSize}));
    for (GLint levelIndex = 0;; ++levelIndex) {
        glTexImage2D(GL_TEXTURE_2D, levelIndex, alpha ? GL_RGBA : GL_RGB, level.width(), level.height(), 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, level.constBits());
        if (glGetError() == GL_OUT_OF_MEMORY) throw std::bad_alloc();
        if (level.size() == QSize(1, 1)) break;
        level = resampleImage(level, QSize(level.width() / 2, level.height() / 2).expandedTo({1, 1}));
    }
}

GLint toGlWrapMode(Wrap wrap) { return wrap == Wrap::Clamp ? GL_CLAMP_TO_EDGE_SGIS : GL_REPEAT; }

// Images are stored top row first, so the matrix flips v.
glm::mat4 computeTextureMatrix(const Texture& texture) {
    const glm::vec2 scale(texture.wrapU == Wrap::Mirror ? 0.5F : 1, texture.wrapV == Wrap::Mirror ? 0.5F : 1);
    const glm::mat3 m = glm::mat3(scale.x, 0, 0, 0, -scale.y, 0, 0, scale.y, 1) * texture.transform;
    return {m[0].x, m[0].y, 0, 0, m[1].x, m[1].y, 0, 0, 0, 0, 1, 0, m[2].x, m[2].y, 0, 1};
}

}  // namespace

void TextureCache::bindTexture(const Material& material) {
    const Texture& texture = *material.texture;
    const bool alpha = texture.image->translucent && material.alphaMode != AlphaMode::Opaque;
    Entry& entry = entries_[{texture.image.get(), texture.wrapU, texture.wrapV, alpha}];
    if (entry.name == 0) glGenTextures(1, &entry.name);
    glBindTexture(GL_TEXTURE_2D, entry.name);
    if (entry.image.expired()) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, toGlWrapMode(texture.wrapU));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, toGlWrapMode(texture.wrapV));
        uploadMipmaps(texture, alpha);
        entry.image = texture.image;
    }
    glMatrixMode(GL_TEXTURE);
    glLoadMatrixf(glm::value_ptr(computeTextureMatrix(texture)));
    glMatrixMode(GL_MODELVIEW);
}

void TextureCache::evictUnused() {
    std::erase_if(entries_, [](const auto& entry) {
        if (!entry.second.image.expired()) return false;
        glDeleteTextures(1, &entry.second.name);
        return true;
    });
}

}  // namespace burnish

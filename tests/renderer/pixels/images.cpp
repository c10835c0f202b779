#include "images.h"

namespace burnish::test {

PixelContext::PixelContext(int width, int height, GLenum format, const OffscreenContext* shareContext)
    : OffscreenContext(width, height, format, shareContext) {
    usePixelCoordinates();
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

IntList PixelContext::getRow(int y) const {
    const std::size_t pixelStride = getBytes().size() / width() / height();
    IntList values;
    for (int x = 0; x < width(); ++x) values.append(getBytes().at(pixelStride * (y * width() + x)));
    return values;
}

std::vector<GLubyte> toRgbaBytes(const QList<Rgba>& colors) {
    std::vector<GLubyte> bytes;
    for (const Rgba& color : colors) {
        for (const int component : {color.red, color.green, color.blue, color.alpha}) bytes.push_back(component);
    }
    return bytes;
}

void enableTexture(int width, const QList<Rgba>& texels, GLint internalFormat) {
    glTexImage2D(GL_TEXTURE_2D, 0, internalFormat, width, int(texels.size()) / width, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 toRgbaBytes(texels).data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    glEnable(GL_TEXTURE_2D);
}

QList<Rgba> readTexels(GLenum target, int level) {
    const int texelCount =
        getLevelParameter(target, level, GL_TEXTURE_WIDTH) * getLevelParameter(target, level, GL_TEXTURE_HEIGHT);
    std::vector<GLubyte> bytes(4 * std::size_t(texelCount));
    glGetTexImage(target, level, GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
    QList<Rgba> texels;
    for (std::size_t i = 0; i < bytes.size(); i += 4)
        texels.append({bytes[i], bytes[i + 1], bytes[i + 2], bytes[i + 3]});
    return texels;
}

int getLevelParameter(GLenum target, int level, GLenum name) {
    GLint value = -1;
    glGetTexLevelParameteriv(target, level, name, &value);
    return value;
}

void drawTexel(int x, float s, float t) {
    glTexCoord2f(s, t);
    glRecti(x, 0, x + 1, 1);
}

}  // namespace burnish::test

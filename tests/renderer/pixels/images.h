// Helpers that upload small images to the current context and read them back.
#pragma once

#include "offscreen/offscreen_context.h"

#include <QList>

namespace burnish::test {

// QCOMPARE prints a QList's elements.
using IntList = QList<int>;

inline constexpr Rgba red{255, 0, 0};
inline constexpr Rgba green{0, 255, 0};
inline constexpr Rgba blue{0, 0, 255};

// A context that uses pixel coordinates and a pack and unpack alignment of 1.
class PixelContext : public OffscreenContext {
public:
    explicit PixelContext(int width = 8, int height = 8, GLenum format = OSMESA_RGBA,
                          const OffscreenContext* shareContext = nullptr);

    // Returns the first byte of each pixel in row `y`: the red component or the colour index.
    IntList getRow(int y) const;
};

std::vector<GLubyte> toRgbaBytes(const QList<Rgba>& colors);

template <class T>
void drawRow(GLenum format, GLenum type, const std::vector<T>& elements, int elementsPerPixel = 1) {
    glDrawPixels(int(elements.size()) / elementsPerPixel, 1, format, type, elements.data());
}

inline void drawColors(const QList<Rgba>& colors) { drawRow(GL_RGBA, GL_UNSIGNED_BYTE, toRgbaBytes(colors), 4); }

template <class T>
QList<T> readRow(GLenum format, GLenum type, int width, int elementsPerPixel = 1) {
    QList<T> elements(width * elementsPerPixel);
    glReadPixels(0, 0, width, 1, format, type, elements.data());
    return elements;
}

// Defines level 0 of the 2D texture and enables it, with GL_REPLACE and GL_NEAREST filtering.
void enableTexture(int width, const QList<Rgba>& texels, GLint internalFormat = GL_RGBA);

// Returns the texels of the bound texture, including the border.
QList<Rgba> readTexels(GLenum target = GL_TEXTURE_2D, int level = 0);

int getLevelParameter(GLenum target, int level, GLenum name);

// Draws pixel `x` of the bottom row with the texture coordinates (s, t).
void drawTexel(int x, float s = .5F, float t = .5F);

}  // namespace burnish::test

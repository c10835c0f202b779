// An offscreen GL context with its colour buffer, for renderer tests.
#pragma once

#include <burnish/extensions.h>
#include <burnish/osmesa.h>
#include <QTest>

#include <cstdint>
#include <vector>

namespace burnish::test {

struct Rgba {
    int red = 0;
    int green = 0;
    int blue = 0;
    int alpha = 255;

    bool operator==(const Rgba&) const = default;
};

// Formats `color` for QCOMPARE's failure message.
char* toString(const Rgba& color);

// Returns the largest absolute difference between corresponding components.
int computeMaxDifference(const Rgba& a, const Rgba& b);

// The context has depth, stencil and accumulation buffers. The constructor zeroes the colour buffer and makes the
// context current.
class OffscreenContext {
public:
    explicit OffscreenContext(int width = 16, int height = 16, GLenum format = OSMESA_RGBA,
                              const OffscreenContext* shareContext = nullptr);
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;
    ~OffscreenContext();

    void makeCurrent();

    // Maps object coordinates directly to window coordinates, with z in [0, 1] as the depth.
    void usePixelCoordinates() const;

    // These four functions call glFinish first. Row 0 is the bottom row.
    Rgba getPixel(int x, int y) const;  // Requires OSMESA_RGBA.
    int getIndex(int x, int y) const;   // Requires OSMESA_COLOR_INDEX.
    const std::vector<std::uint8_t>& getBytes() const;
    int countDrawnPixels() const;  // Counts pixels with a non-zero byte.

    OSMesaContext handle() const { return handle_; }
    int width() const { return width_; }
    int height() const { return height_; }

private:
    int width_;
    int height_;
    int bytesPerPixel_;
    std::vector<std::uint8_t> bytes_;
    OSMesaContext handle_;
};

GLint getInteger(GLenum name);
std::vector<float> getFloats(GLenum name, int count);

}  // namespace burnish::test

// Also clears the error flag.
#define COMPARE_ERROR(expected) QCOMPARE(glGetError(), GLenum(expected))

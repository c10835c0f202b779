#include "offscreen/offscreen_context.h"

#include <algorithm>
#include <cstdlib>

namespace burnish::test {
namespace {

constexpr GLenum unsignedShort565 = 0x8363;

int getBytesPerPixel(GLenum format) {
    switch (format) {
    case OSMESA_COLOR_INDEX: return 1;
    case OSMESA_RGB_565: return 2;
    case OSMESA_RGB:
    case OSMESA_BGR: return 3;
    default: return 4;
    }
}

}  // namespace

char* toString(const Rgba& color) {
    return QTest::toString(QString::asprintf("(%d, %d, %d, %d)", color.red, color.green, color.blue, color.alpha));
}

int computeMaxDifference(const Rgba& a, const Rgba& b) {
    return std::max(
        {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue), std::abs(a.alpha - b.alpha)});
}

OffscreenContext::OffscreenContext(int width, int height, GLenum format, const OffscreenContext* shareContext)
    : width_(width),
      height_(height),
      bytesPerPixel_(getBytesPerPixel(format)),
      bytes_(std::size_t(width) * height * bytesPerPixel_),
      handle_(OSMesaCreateContextExt(format, 24, 8, 16, shareContext != nullptr ? shareContext->handle_ : nullptr)) {
    makeCurrent();
}

OffscreenContext::~OffscreenContext() { OSMesaDestroyContext(handle_); }

void OffscreenContext::makeCurrent() {
    const GLenum type = bytesPerPixel_ == 2 ? unsignedShort565 : GL_UNSIGNED_BYTE;
    QVERIFY(OSMesaMakeCurrent(handle_, bytes_.data(), type, width_, height_));
}

void OffscreenContext::usePixelCoordinates() const {
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, width_, 0, height_, 0, -1);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
}

Rgba OffscreenContext::getPixel(int x, int y) const {
    const std::uint8_t* pixel = &getBytes().at(4 * (std::size_t(y) * width_ + x));
    return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

int OffscreenContext::getIndex(int x, int y) const { return getBytes().at(std::size_t(y) * width_ + x); }

const std::vector<std::uint8_t>& OffscreenContext::getBytes() const {
    glFinish();
    return bytes_;
}

int OffscreenContext::countDrawnPixels() const {
    int drawnCount = 0;
    for (auto pixel = getBytes().begin(); pixel != bytes_.end(); pixel += bytesPerPixel_) {
        drawnCount += std::any_of(pixel, pixel + bytesPerPixel_, [](std::uint8_t byte) { return byte != 0; });
    }
    return drawnCount;
}

GLint getInteger(GLenum name) {
    GLint value = -1;
    glGetIntegerv(name, &value);
    return value;
}

std::vector<float> getFloats(GLenum name, int count) {
    std::vector<float> values(16, -1);
    glGetFloatv(name, values.data());
    values.resize(count);
    return values;
}

}  // namespace burnish::test

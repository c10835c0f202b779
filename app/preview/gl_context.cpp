#include "preview/gl_context.h"

namespace burnish {
namespace {

constexpr GLint depthBits = 24;
constexpr GLenum qtPixelOrder = Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? OSMESA_BGRA : OSMESA_ARGB;

}  // namespace

GlContext::Binding::Binding(const GlContext& context, QImage& image) {
    if (!OSMesaMakeCurrent(context.context_.get(), image.bits(), GL_UNSIGNED_BYTE, image.width(), image.height())) {
        throw std::bad_alloc();
    }
    OSMesaPixelStore(OSMESA_ROW_LENGTH, GLint(image.bytesPerLine() * 8 / image.depth()));
    OSMesaPixelStore(OSMESA_Y_UP, 0);
}

GlContext::Binding::~Binding() {
    glFinish();
    OSMesaMakeCurrent(nullptr, nullptr, 0, 0, 0);
}

GlContext::GlContext(ColorMode mode, const GlContext* shareContext)
    : context_(OSMesaCreateContextExt(mode == ColorMode::Index ? OSMESA_COLOR_INDEX : qtPixelOrder, depthBits, 0, 0,
                                      shareContext ? shareContext->context_.get() : nullptr),
               OSMesaDestroyContext) {
    if (!context_) throw std::bad_alloc();
}

QImage GlContext::allocateImage(ColorMode mode, QSize size) {
    QImage image(size, mode == ColorMode::Index ? QImage::Format_Indexed8 : QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    return image;
}

}  // namespace burnish

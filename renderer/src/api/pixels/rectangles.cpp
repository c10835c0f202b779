// Drawing, reading and copying rectangles of pixels: sections 3.6.4, 3.7 and 4.3 of the specification.
#include "api/context/entry.h"
#include "api/feedback/feedback_output.h"
#include "api/pixels/client_image.h"
#include "api/pixels/framebuffer_access.h"

#include <glm/common.hpp>

#include <utility>

namespace burnish::gl {
namespace {

PixelContent toPixelContent(PixelKind kind) {
    if (kind == PixelKind::Depth) return PixelContent::Depth;
    return kind == PixelKind::Stencil ? PixelContent::Stencil : PixelContent::Color;
}

// Returns the raster position snapped to the subpixel grid, like a vertex, so that rounding errors in the
// transformation cannot shift an image by a pixel.
glm::dvec2 getSnappedRasterPosition(const Context& gl) {
    constexpr double subpixelScale = 1 << subpixelBits;
    return glm::round(glm::dvec2(gl.pixels.raster.vertex.position) * subpixelScale) / subpixelScale;
}

// Returns true if the pixel command should generate fragments. In feedback mode, writes `token` and returns false.
bool beginPixelCommand(Context& gl, GLenum token) {
    if (!gl.pixels.raster.valid) return false;
    if (gl.feedback.mode == RenderMode::Feedback) writeFeedbackToken(gl, token, gl.pixels.raster.vertex);
    return !gl.feedback.isSelectOrFeedback();
}

void drawPixels(Context& gl, const SourceImage& image) {
    const PixelKind kind = image.encoding.kind;
    if (kind == PixelKind::Color || kind == PixelKind::Stencil) requireBuffer(gl, kind);
    if (!beginPixelCommand(gl, GL_DRAW_PIXEL_TOKEN)) return;
    drawImage(gl, image, getCurrentTransfer(gl), toPixelContent(kind), {getSnappedRasterPosition(gl), gl.pixels.zoom});
}

void drawBitmap(Context& gl, const SourceImage& image, glm::dvec2 origin, glm::vec2 advance) {
    if (beginPixelCommand(gl, GL_BITMAP_TOKEN)) {
        drawImage(gl, image, PixelTransferOps::getIdentity(), PixelContent::Bitmap,
                  {glm::floor(getSnappedRasterPosition(gl) - origin)});
    }
    if (gl.pixels.raster.valid) gl.pixels.raster.vertex.position += glm::vec4(advance, 0, 0);
}

PixelKind getCopyPixelKind(const Context& gl, GLenum type) {
    if (validateEnum(type, GL_COLOR, GL_DEPTH, GL_STENCIL) == GL_COLOR) return getColorBufferKind(gl);
    return type == GL_DEPTH ? PixelKind::Depth : PixelKind::Stencil;
}

void copyPixels(Context& gl, PixelKind kind, int x, int y, int width, int height) {
    require(width >= 0 && height >= 0, GL_INVALID_VALUE);
    requireBuffer(gl, kind);
    const Rect area = Rect::fromSize(x, y, width, height) & gl.bounds();
    if (!beginPixelCommand(gl, GL_COPY_PIXEL_TOKEN) || area.empty()) return;

    // Read the whole source before drawing, because the source and destination may overlap.
    std::vector<std::uint32_t> pixels(std::size_t(area.width()) * area.height());
    gl.pipeline.readPixels(toBuffer(kind), area, pixels);
    const glm::dvec2 zoom = gl.pixels.zoom;
    const glm::dvec2 clipOffset = glm::dvec2(area.left, area.bottom) - glm::dvec2(x, y);
    drawImage(gl,
              makePackedImage(getFramebufferEncoding(kind), area.width(), area.height(), std::as_const(pixels).data()),
              getCurrentTransfer(gl), toPixelContent(kind), {getSnappedRasterPosition(gl) + clipOffset * zoom, zoom});
}

}  // namespace
}  // namespace burnish::gl

using namespace burnish::gl;

void glDrawPixels(GLsizei width, GLsizei height, GLenum format, GLenum type, const void* pixels) {
    dispatchWithClientData([&](const Context& client) {
        const UnpackedImage image(client, getClientEncoding(format, type), width, height, pixels);
        return [=](Context& gl) { drawPixels(gl, image.view()); };
    });
}

void glBitmap(GLsizei width, GLsizei height, GLfloat xorig, GLfloat yorig, GLfloat xmove, GLfloat ymove,
              const GLubyte* bitmap) {
    dispatchWithClientData([&](const Context& client) {
        const UnpackedImage image(client, getClientEncoding(GL_COLOR_INDEX, GL_BITMAP), width, height, bitmap);
        return [=](Context& gl) { drawBitmap(gl, image.view(), {xorig, yorig}, {xmove, ymove}); };
    });
}

void glCopyPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum type) {
    dispatchCommand([=](Context& gl) { copyPixels(gl, getCopyPixelKind(gl, type), x, y, width, height); });
}

void glReadPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, void* pixels) {
    executeImmediately([&](Context& gl) {
        const TargetImage image = makePackImage(gl, getClientEncoding(format, type), width, height, pixels);
        // In colour-index mode, indexes are converted to colours through the pixel maps.
        const PixelKind kind = image.encoding.kind == PixelKind::Color ? getColorBufferKind(gl) : image.encoding.kind;
        requireBuffer(gl, kind);
        readFramebufferImage(gl, kind, x, y, getCurrentTransfer(gl), image);
    });
}

void glReadBuffer(GLenum src) {
    dispatchCommand([=](Context& gl) {
        require(validateEnumRange(src, GL_FRONT_LEFT, GL_AUX3) != GL_FRONT_AND_BACK, GL_INVALID_ENUM);
        require(src == GL_FRONT || src == GL_LEFT || src == GL_FRONT_LEFT, GL_INVALID_OPERATION);
        gl.pixels.readBuffer = src;
    });
}

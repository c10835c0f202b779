#include "api/pixels/accumulation.h"

#include "api/context/entry.h"
#include "api/pixels/image.h"
#include "frame/packed.h"

#include <glm/common.hpp>

namespace burnish::gl {
namespace {

// Resizes the accumulation buffer to the surface, and returns the area that passes the scissor test.
Rect prepareAccumulationArea(Context& gl) {
    gl.pixels.accumulation.resize(gl.surface.width, gl.surface.height);
    const Scissor& box = gl.state.rasterization.scissor;
    return box.enabled ? Rect::fromSize(box.x, box.y, box.width, box.height) & gl.bounds() : gl.bounds();
}

// Calls visit(glm::vec4&) for each pixel, bottom row first.
template <class Visitor>
void forEachAccumulationPixel(Context& gl, const Rect& area, Visitor visit) {
    if (area.empty()) return;
    for (int y = area.bottom; y < area.top; ++y) {
        for (glm::vec4& sum : gl.pixels.accumulation.getRow(area, y)) visit(sum);
    }
}

void accumulateColorBuffer(Context& gl, const Rect& area, float weight, bool isLoad) {
    std::vector<std::uint32_t> colors;
    forEachBand(area, [&](const Rect& band) {
        colors.resize(std::size_t(band.width()) * band.height());
        gl.pipeline.readPixels(Buffer::Color, band, colors);
        forEachAccumulationPixel(gl, band, [=, next = colors.data()](glm::vec4& sum) mutable {
            sum = (isLoad ? glm::vec4(0) : sum) + weight * unpackColor(*next++);
        });
    });
}

void returnAccumulation(Context& gl, const Rect& area, float weight) {
    State drawState;
    drawState.operations.dither = gl.state.operations.dither;
    drawState.operations.colorMask = gl.state.operations.colorMask;
    drawState.operations.drawBufferEnabled = gl.state.operations.drawBufferEnabled;
    std::vector<std::uint32_t> colors;
    forEachBand(area, [&](const Rect& band) {
        colors.resize(std::size_t(band.width()) * band.height());
        forEachAccumulationPixel(
            gl, band, [=, next = colors.data()](const glm::vec4& sum) mutable { *next++ = packColor(weight * sum); });
        gl.pipeline.draw(
            drawState,
            PixelRectangle{
                .width = band.width(), .height = band.height(), .pixels = colors, .origin{band.left, band.bottom}});
    });
}

}  // namespace

void AccumulationBuffer::resize(int width, int height) {
    const std::size_t size = std::size_t(width) * height;
    if (width == width_ && size == pixels_.size()) return;
    pixels_ = std::vector(size, glm::vec4(0));
    width_ = width;
}

void clearAccumulation(Context& gl) {
    if (!gl.hasAccumulation) return;
    forEachAccumulationPixel(gl, prepareAccumulationArea(gl),
                             [value = gl.pixels.accumulationClear](glm::vec4& sum) { sum = value; });
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glClearAccum(GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha) {
    dispatchCommand(
        [=](Context& gl) { gl.pixels.accumulationClear = glm::clamp(glm::vec4(red, green, blue, alpha), -1.F, 1.F); });
}

void glAccum(GLenum op, GLfloat value) {
    dispatchCommand([=](Context& gl) {
        validateEnumRange(op, GL_ACCUM, GL_ADD);
        require(gl.hasAccumulation && !gl.isColorIndexMode(), GL_INVALID_OPERATION);
        if (gl.feedback.isSelectOrFeedback()) return;
        const Rect area = prepareAccumulationArea(gl);
        switch (op) {
        case GL_ADD: forEachAccumulationPixel(gl, area, [=](glm::vec4& sum) { sum += value; }); break;
        case GL_MULT: forEachAccumulationPixel(gl, area, [=](glm::vec4& sum) { sum *= value; }); break;
        case GL_RETURN: returnAccumulation(gl, area, value); break;
        default: accumulateColorBuffer(gl, area, value, op == GL_LOAD);
        }
    });
}

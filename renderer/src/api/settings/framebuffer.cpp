// Sections 4.2 and 5.5 of the specification: draw buffer selection, write masks, glClear, glFlush and glFinish.
#include "api/context/entry.h"
#include "api/context/state_registration.h"
#include "frame/packed.h"

namespace burnish::gl {
namespace {

glm::ivec4 getColorBitDepths(PixelOrder order) {
    if (order == PixelOrder::Index) return glm::ivec4(0);
    if (order == PixelOrder::Rgb565) return {5, 6, 5, 0};
    return {colorBits, colorBits, colorBits, hasAlpha(order) ? colorBits : 0};
}

ClearValues getClearValues(const Context& gl, GLbitfield mask) {
    const ClearSettings& clear = gl.settings.clear;
    ClearValues values;
    if ((mask & GL_COLOR_BUFFER_BIT) != 0 && gl.state.operations.drawBufferEnabled) {
        values.color =
            gl.isColorIndexMode() ? roundToGlInt(clear.index) & ((1 << indexBits) - 1) : packColor(clear.color);
    }
    if ((mask & GL_DEPTH_BUFFER_BIT) != 0 && gl.format.hasDepth) values.depth = packDepth(clear.depth);
    if ((mask & GL_STENCIL_BUFFER_BIT) != 0 && gl.format.hasStencil) {
        values.stencil = clear.stencil & ((1 << stencilBits) - 1);
    }
    return values;
}

void registerFramebufferFormat(StateTable& table, const FrameFormat& format) {
    const glm::ivec4 sizes = getColorBitDepths(format.order);
    for (int i = 0; i < 4; ++i) table.registerConstant(GL_RED_BITS + i, sizes[i]);
    table.registerConstant(GL_INDEX_BITS, format.isIndexed() ? indexBits : 0);
    table.registerConstant(GL_DEPTH_BITS, format.hasDepth ? depthBits : 0);
    table.registerConstant(GL_STENCIL_BITS, format.hasStencil ? stencilBits : 0);
    table.registerConstant(GL_RGBA_MODE, !format.isIndexed());
    table.registerConstant(GL_INDEX_MODE, format.isIndexed());
    for (const GLenum unsupported : {GL_DOUBLEBUFFER, GL_STEREO, GL_AUX_BUFFERS})
        table.registerConstant(unsupported, 0);
}

}  // namespace

void registerFramebufferState(Context& gl) {
    StateTable& table = gl.table;
    registerFramebufferFormat(table, gl.format);

    FragmentOperations& operations = gl.state.operations;
    table.registerVariable(GL_DRAW_BUFFER, GL_COLOR_BUFFER_BIT, gl.settings.drawBuffer);
    table.registerSavedState(GL_COLOR_BUFFER_BIT, operations.drawBufferEnabled);
    table.registerVariable(GL_COLOR_WRITEMASK, GL_COLOR_BUFFER_BIT, operations.colorMask);
    table.registerVariable(GL_INDEX_WRITEMASK, GL_COLOR_BUFFER_BIT, operations.indexMask);
    table.registerVariable(GL_DEPTH_WRITEMASK, GL_DEPTH_BUFFER_BIT, operations.depth.writeEnabled);
    table.registerVariable(GL_STENCIL_WRITEMASK, GL_STENCIL_BUFFER_BIT, operations.stencil.writeMask);

    ClearSettings& clear = gl.settings.clear;
    table.registerNormalized(GL_COLOR_CLEAR_VALUE, GL_COLOR_BUFFER_BIT, clear.color);
    table.registerVariable(GL_INDEX_CLEAR_VALUE, GL_COLOR_BUFFER_BIT, clear.index);
    table.registerNormalized(GL_DEPTH_CLEAR_VALUE, GL_DEPTH_BUFFER_BIT, clear.depth);
    table.registerVariable(GL_STENCIL_CLEAR_VALUE, GL_STENCIL_BUFFER_BIT, clear.stencil);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glDrawBuffer(GLenum buf) {
    dispatchCommand([=](Context& gl) {
        if (buf != GL_NONE) {
            validateEnumRange(buf, GL_FRONT_LEFT, GL_AUX3);
            const bool exists = buf == GL_FRONT_LEFT || buf == GL_FRONT || buf == GL_LEFT || buf == GL_FRONT_AND_BACK;
            require(exists, GL_INVALID_OPERATION);
        }
        gl.settings.drawBuffer = buf;
        gl.state.operations.drawBufferEnabled = buf != GL_NONE;
    });
}

void glColorMask(GLboolean red, GLboolean green, GLboolean blue, GLboolean alpha) {
    dispatchCommand([=](Context& gl) { gl.state.operations.colorMask = glm::bvec4(red, green, blue, alpha); });
}

void glIndexMask(GLuint mask) {
    dispatchCommand([=](Context& gl) { gl.state.operations.indexMask = mask; });
}

void glDepthMask(GLboolean flag) {
    dispatchCommand([=](Context& gl) { gl.state.operations.depth.writeEnabled = flag; });
}

void glStencilMask(GLuint mask) {
    dispatchCommand([=](Context& gl) { gl.state.operations.stencil.writeMask = mask; });
}

void glClearColor(GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha) {
    dispatchCommand([=](Context& gl) { gl.settings.clear.color = clampToUnitRange({red, green, blue, alpha}); });
}

void glClearIndex(GLfloat c) {
    dispatchCommand([=](Context& gl) { gl.settings.clear.index = c; });
}

void glClearDepth(GLdouble depth) {
    dispatchCommand([=](Context& gl) { gl.settings.clear.depth = clampToUnitRange(depth); });
}

void glClearStencil(GLint s) {
    dispatchCommand([=](Context& gl) { gl.settings.clear.stencil = s; });
}

void glClear(GLbitfield mask) {
    dispatchCommand([=](Context& gl) {
        constexpr GLbitfield buffers =
            GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT | GL_ACCUM_BUFFER_BIT;
        require((mask & ~buffers) == 0, GL_INVALID_VALUE);
        if (gl.feedback.isSelectOrFeedback()) return;
        if ((mask & GL_ACCUM_BUFFER_BIT) != 0 && gl.hasAccumulation) clearAccumulation(gl);
        if (const ClearValues values = getClearValues(gl, mask); values != ClearValues{})
            gl.pipeline.clear(gl.state, values);
    });
}

void glFinish() {
    executeImmediately([](Context& gl) { gl.pipeline.finish(); });
}

// Equivalent to glFinish, because OSMesa programs read the colour buffer after either call.
void glFlush() { glFinish(); }

// Per-fragment operations (section 4.1 of the specification).
#include "api/context/entry.h"
#include "api/context/state_registration.h"
#include "frame/packed.h"

namespace burnish::gl {
namespace {

Comparison toComparison(GLenum name) { return validateEnumRange<Comparison>(name, GL_NEVER, GL_ALWAYS); }

StencilAction toStencilAction(GLenum name) {
    return validateEnum<StencilAction>(name, GL_KEEP, GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT);
}

// Tables 4.1 and 4.2 each allow GL_ZERO, GL_ONE and one contiguous range of enumerants, [first, last].
BlendFactor toBlendFactor(GLenum name, GLenum first, GLenum last) {
    return name <= GL_ONE ? BlendFactor(name) : validateEnumRange<BlendFactor>(name, first, last);
}

}  // namespace

void registerFragmentOperations(Context& gl) {
    StateTable& table = gl.table;
    FragmentOperations& operations = gl.state.operations;
    table.registerCapability(GL_ALPHA_TEST, GL_COLOR_BUFFER_BIT, operations.alpha.enabled);
    table.registerVariable(GL_ALPHA_TEST_FUNC, GL_COLOR_BUFFER_BIT, operations.alpha.comparison);
    table.registerNormalized(GL_ALPHA_TEST_REF, GL_COLOR_BUFFER_BIT, operations.alpha.reference);

    StencilTest& stencil = operations.stencil;
    table.registerCapability(GL_STENCIL_TEST, GL_STENCIL_BUFFER_BIT, stencil.enabled);
    table.registerVariable(GL_STENCIL_FUNC, GL_STENCIL_BUFFER_BIT, stencil.comparison);
    table.registerVariable(GL_STENCIL_REF, GL_STENCIL_BUFFER_BIT, stencil.reference);
    table.registerVariable(GL_STENCIL_VALUE_MASK, GL_STENCIL_BUFFER_BIT, stencil.valueMask);
    table.registerVariable(GL_STENCIL_FAIL, GL_STENCIL_BUFFER_BIT, stencil.onFail);
    table.registerVariable(GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_BUFFER_BIT, stencil.onDepthFail);
    table.registerVariable(GL_STENCIL_PASS_DEPTH_PASS, GL_STENCIL_BUFFER_BIT, stencil.onPass);

    table.registerCapability(GL_DEPTH_TEST, GL_DEPTH_BUFFER_BIT, operations.depth.enabled);
    table.registerVariable(GL_DEPTH_FUNC, GL_DEPTH_BUFFER_BIT, operations.depth.comparison);

    table.registerCapability(GL_BLEND, GL_COLOR_BUFFER_BIT, operations.blending.enabled);
    table.registerVariable(GL_BLEND_SRC, GL_COLOR_BUFFER_BIT, operations.blending.source);
    table.registerVariable(GL_BLEND_DST, GL_COLOR_BUFFER_BIT, operations.blending.destination);

    table.registerCapability(GL_DITHER, GL_COLOR_BUFFER_BIT, operations.dither);
    table.registerCapability(GL_COLOR_LOGIC_OP, GL_COLOR_BUFFER_BIT, operations.colorLogicOpEnabled);
    table.registerCapability(GL_INDEX_LOGIC_OP, GL_COLOR_BUFFER_BIT, operations.indexLogicOpEnabled);
    table.registerVariable(GL_LOGIC_OP_MODE, GL_COLOR_BUFFER_BIT, operations.logicOperation);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glAlphaFunc(GLenum func, GLfloat ref) {
    dispatchCommand([=](Context& gl) {
        gl.state.operations.alpha.comparison = toComparison(func);
        gl.state.operations.alpha.reference = clampToUnitRange(ref);
    });
}

void glStencilFunc(GLenum func, GLint ref, GLuint mask) {
    dispatchCommand([=](Context& gl) {
        StencilTest& stencil = gl.state.operations.stencil;
        stencil.comparison = toComparison(func);
        stencil.reference = std::clamp(ref, 0, (1 << stencilBits) - 1);
        stencil.valueMask = mask;
    });
}

void glStencilOp(GLenum fail, GLenum zfail, GLenum zpass) {
    dispatchCommand([=](Context& gl) {
        StencilTest stencil = gl.state.operations.stencil;
        stencil.onFail = toStencilAction(fail);
        stencil.onDepthFail = toStencilAction(zfail);
        stencil.onPass = toStencilAction(zpass);
        gl.state.operations.stencil = stencil;
    });
}

void glDepthFunc(GLenum func) {
    dispatchCommand([=](Context& gl) { gl.state.operations.depth.comparison = toComparison(func); });
}

void glBlendFunc(GLenum sfactor, GLenum dfactor) {
    dispatchCommand([=](Context& gl) {
        Blending& blending = gl.state.operations.blending;
        blending = {blending.enabled, toBlendFactor(sfactor, GL_SRC_ALPHA, GL_SRC_ALPHA_SATURATE),
                    toBlendFactor(dfactor, GL_SRC_COLOR, GL_ONE_MINUS_DST_ALPHA)};
    });
}

void glLogicOp(GLenum opcode) {
    dispatchCommand([=](Context& gl) {
        gl.state.operations.logicOperation = validateEnumRange<LogicOperation>(opcode, GL_CLEAR, GL_SET);
    });
}

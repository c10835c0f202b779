// Matrix commands (section 2.10.2 of the specification).
#include "api/context/entry.h"
#include "api/context/state_registration.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace burnish::gl {
namespace {

glm::mat4& getTopMatrix(Context& gl, GLenum mode) {
    Matrices& matrices = gl.state.matrices;
    if (mode == GL_MODELVIEW) return matrices.modelView;
    return mode == GL_PROJECTION ? matrices.projection : matrices.texture;
}

glm::mat4& getCurrentMatrix(Context& gl) { return getTopMatrix(gl, gl.settings.matrices.mode); }

std::vector<glm::mat4>& getCurrentMatrixStack(Context& gl) {
    return gl.settings.matrices.pushedMatrices[gl.settings.matrices.mode - GL_MODELVIEW];
}

template <class T>
glm::mat4 readMatrix(const T* m) {
    return {readVector(m, 4), readVector(m + 4, 4), readVector(m + 8, 4), readVector(m + 12, 4)};
}

void loadMatrix(const glm::mat4& matrix) {
    dispatchCommand([=](Context& gl) { getCurrentMatrix(gl) = matrix; });
}

void multiplyMatrix(const glm::mat4& matrix) {
    dispatchCommand([=](Context& gl) { getCurrentMatrix(gl) *= matrix; });
}

void multiplyProjection(bool valid, const glm::mat4& projection) {
    dispatchCommand([=](Context& gl) {
        require(valid, GL_INVALID_VALUE);
        getCurrentMatrix(gl) *= projection;
    });
}

}  // namespace

void registerMatrixState(Context& gl) {
    const auto registerStack = [&](GLenum mode, GLenum matrix, GLenum depth, GLenum maxStackDepth) {
        const auto& stack = gl.settings.matrices.pushedMatrices[mode - GL_MODELVIEW];
        gl.table.registerVariable(matrix, noGroup, getTopMatrix(gl, mode));
        gl.table.registerGetter(depth, [&stack] { return stack.size() + 1; });
        gl.table.registerConstant(maxStackDepth, maxMatrixStackDepth);
    };
    registerStack(GL_MODELVIEW, GL_MODELVIEW_MATRIX, GL_MODELVIEW_STACK_DEPTH, GL_MAX_MODELVIEW_STACK_DEPTH);
    registerStack(GL_PROJECTION, GL_PROJECTION_MATRIX, GL_PROJECTION_STACK_DEPTH, GL_MAX_PROJECTION_STACK_DEPTH);
    registerStack(GL_TEXTURE, GL_TEXTURE_MATRIX, GL_TEXTURE_STACK_DEPTH, GL_MAX_TEXTURE_STACK_DEPTH);
    gl.table.registerVariable(GL_MATRIX_MODE, GL_TRANSFORM_BIT, gl.settings.matrices.mode);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glMatrixMode(GLenum mode) {
    dispatchCommand(
        [=](Context& gl) { gl.settings.matrices.mode = validateEnumRange(mode, GL_MODELVIEW, GL_TEXTURE); });
}

void glPushMatrix() {
    dispatchCommand([](Context& gl) {
        std::vector<glm::mat4>& stack = getCurrentMatrixStack(gl);
        require(stack.size() + 1 < maxMatrixStackDepth, GL_STACK_OVERFLOW);
        stack.push_back(getCurrentMatrix(gl));
    });
}

void glPopMatrix() {
    dispatchCommand([](Context& gl) {
        std::vector<glm::mat4>& stack = getCurrentMatrixStack(gl);
        require(!stack.empty(), GL_STACK_UNDERFLOW);
        getCurrentMatrix(gl) = stack.back();
        stack.pop_back();
    });
}

void glLoadIdentity() { loadMatrix(glm::mat4(1)); }
void glLoadMatrixf(const GLfloat* m) { loadMatrix(readMatrix(m)); }
void glLoadMatrixd(const GLdouble* m) { loadMatrix(readMatrix(m)); }
void glMultMatrixf(const GLfloat* m) { multiplyMatrix(readMatrix(m)); }
void glMultMatrixd(const GLdouble* m) { multiplyMatrix(readMatrix(m)); }

void glTranslatef(GLfloat x, GLfloat y, GLfloat z) {
    dispatchCommand([=](Context& gl) { getCurrentMatrix(gl)[3] = getCurrentMatrix(gl) * glm::vec4(x, y, z, 1); });
}
void glTranslated(GLdouble x, GLdouble y, GLdouble z) { glTranslatef(GLfloat(x), GLfloat(y), GLfloat(z)); }

void glScalef(GLfloat x, GLfloat y, GLfloat z) {
    dispatchCommand([=](Context& gl) {
        glm::mat4& matrix = getCurrentMatrix(gl);
        matrix[0] *= x;
        matrix[1] *= y;
        matrix[2] *= z;
    });
}
void glScaled(GLdouble x, GLdouble y, GLdouble z) { glScalef(GLfloat(x), GLfloat(y), GLfloat(z)); }

// Computed in double precision, so that a right angle gives 0 and 1 to float precision. A zero axis gives the identity.
void glRotated(GLdouble angle, GLdouble x, GLdouble y, GLdouble z) {
    const glm::dvec3 axis(x, y, z);
    const glm::dmat4 identity(1);
    multiplyMatrix(glm::dot(axis, axis) > 0 ? glm::rotate(identity, glm::radians(angle), axis) : identity);
}
void glRotatef(GLfloat angle, GLfloat x, GLfloat y, GLfloat z) { glRotated(angle, x, y, z); }

void glFrustum(GLdouble left, GLdouble right, GLdouble bottom, GLdouble top, GLdouble zNear, GLdouble zFar) {
    multiplyProjection(left != right && bottom != top && zNear != zFar && zNear > 0 && zFar > 0,
                       glm::frustum(left, right, bottom, top, zNear, zFar));
}

void glOrtho(GLdouble left, GLdouble right, GLdouble bottom, GLdouble top, GLdouble zNear, GLdouble zFar) {
    multiplyProjection(left != right && bottom != top && zNear != zFar,
                       glm::ortho(left, right, bottom, top, zNear, zFar));
}

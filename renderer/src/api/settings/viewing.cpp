// Sections 2.10.1, 2.11 and 4.1.2 of the specification: the viewport, the clip planes and the scissor box.
#include "api/context/entry.h"
#include "api/context/state_registration.h"
#include "api/settings/planes.h"

#include <glm/matrix.hpp>

namespace burnish::gl {
namespace {

ClipPlane& lookUpClipPlane(Context& gl, GLenum name) {
    return gl.state.rasterization
        .clipPlanes[validateEnumRange(name, GL_CLIP_PLANE0, GL_CLIP_PLANE0 + maxClipPlanes - 1) - GL_CLIP_PLANE0];
}

}  // namespace

glm::dvec4 transformPlaneToEye(const Context& gl, const glm::dvec4& plane) {
    return plane * glm::inverse(glm::dmat4(gl.state.matrices.modelView));
}

void registerViewingState(Context& gl) {
    Viewport& view = gl.state.rasterization.viewport;
    gl.table.registerGetter(GL_VIEWPORT, [&view] { return QueryResult(view.x, view.y, view.width, view.height); });
    gl.table.registerGetter(GL_DEPTH_RANGE,
                            [&view] { return QueryResult::makeNormalized(view.nearDepth, view.farDepth); });
    gl.table.registerSavedState(GL_VIEWPORT_BIT, view);
    gl.table.registerConstant(GL_MAX_VIEWPORT_DIMS, {maxViewportSize, maxViewportSize});

    Scissor& box = gl.state.rasterization.scissor;
    gl.table.registerCapability(GL_SCISSOR_TEST, noGroup, box.enabled);
    gl.table.registerGetter(GL_SCISSOR_BOX, [&box] { return QueryResult(box.x, box.y, box.width, box.height); });
    gl.table.registerSavedState(GL_SCISSOR_BIT, box);

    auto& planes = gl.state.rasterization.clipPlanes;
    for (GLenum i = 0; i < maxClipPlanes; ++i)
        gl.table.registerCapability(GL_CLIP_PLANE0 + i, noGroup, planes[i].enabled);
    gl.table.registerSavedState(GL_TRANSFORM_BIT, planes);
    gl.table.registerConstant(GL_MAX_CLIP_PLANES, maxClipPlanes);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glViewport(GLint x, GLint y, GLsizei width, GLsizei height) {
    dispatchCommand([=](Context& gl) {
        require(width >= 0 && height >= 0, GL_INVALID_VALUE);
        Viewport& view = gl.state.rasterization.viewport;
        view = {
            x, y, std::min(width, maxViewportSize), std::min(height, maxViewportSize), view.nearDepth, view.farDepth};
    });
}

void glDepthRange(GLdouble n, GLdouble f) {
    dispatchCommand([=](Context& gl) {
        gl.state.rasterization.viewport.nearDepth = clampToUnitRange(n);
        gl.state.rasterization.viewport.farDepth = clampToUnitRange(f);
    });
}

void glScissor(GLint x, GLint y, GLsizei width, GLsizei height) {
    dispatchCommand([=](Context& gl) {
        require(width >= 0 && height >= 0, GL_INVALID_VALUE);
        Scissor& box = gl.state.rasterization.scissor;
        box = {box.enabled, x, y, width, height};
    });
}

void glClipPlane(GLenum plane, const GLdouble* equation) {
    dispatchCommand([plane, objectPlane = glm::dvec4(equation[0], equation[1], equation[2], equation[3])](Context& gl) {
        lookUpClipPlane(gl, plane).equation = transformPlaneToEye(gl, objectPlane);
    });
}

void glGetClipPlane(GLenum plane, GLdouble* equation) {
    executeImmediately([&](Context& gl) { QueryResult(lookUpClipPlane(gl, plane).equation).writeTo(equation); });
}

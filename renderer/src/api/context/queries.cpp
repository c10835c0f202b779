// Section 6.1 of the specification: commands that query, enable, push and pop the variables in the state table.
#include "api/context/entry.h"
#include "api/context/state_registration.h"

#include <utility>

namespace burnish::gl {
namespace {

constexpr std::size_t maxAttributeStackDepth = 32;

using AttributeStack = std::vector<StateTable::Snapshot>;

template <class T>
void getState(GLenum name, T* out) {
    executeImmediately([&](const Context& gl) { gl.table.getValues(name).writeTo(out); });
}

void setCapability(GLenum name, bool enabled) {
    dispatchCommand([=](Context& gl) {
        gl.table.setEnabled(name, false, enabled);
        if (name == GL_COLOR_MATERIAL) updateColorMaterial(gl);
    });
}

void pushAttributeGroups(const StateTable& table, AttributeStack& stack, AttributeGroups groups) {
    require(stack.size() < maxAttributeStackDepth, GL_STACK_OVERFLOW);
    stack.push_back(table.saveGroups(groups));
}

void popAttributeGroups(StateTable& table, AttributeStack& stack) {
    require(!stack.empty(), GL_STACK_UNDERFLOW);
    table.restoreGroups(stack.back());
    stack.pop_back();
}

const char* getImplementationString(GLenum name) {
    switch (name) {
    case GL_VENDOR: return "Burnish";
    case GL_RENDERER: return "Burnish software renderer";
    case GL_VERSION: return "1.1 Burnish " BURNISH_VERSION;
    case GL_EXTENSIONS:
        return "GL_ARB_texture_non_power_of_two GL_EXT_bgra GL_EXT_separate_specular_color "
               "GL_SGIS_texture_edge_clamp GL_WIN_phong_shading";
    default: throwGlError(GL_INVALID_ENUM);
    }
}

}  // namespace

void registerAttributeStacks(Context& gl) {
    gl.table.registerGetter(GL_ATTRIB_STACK_DEPTH, [&gl] { return gl.attributeStack.size(); });
    gl.table.registerGetter(GL_CLIENT_ATTRIB_STACK_DEPTH, [&gl] { return gl.clientAttributeStack.size(); });
    gl.table.registerConstant(GL_MAX_ATTRIB_STACK_DEPTH, maxAttributeStackDepth);
    gl.table.registerConstant(GL_MAX_CLIENT_ATTRIB_STACK_DEPTH, maxAttributeStackDepth);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glGetBooleanv(GLenum pname, GLboolean* data) { getState(pname, data); }
void glGetIntegerv(GLenum pname, GLint* data) { getState(pname, data); }
void glGetFloatv(GLenum pname, GLfloat* data) { getState(pname, data); }
void glGetDoublev(GLenum pname, GLdouble* data) { getState(pname, data); }

GLenum glGetError() {
    return executeImmediately([](Context& gl) { return std::exchange(gl.error, GL_NO_ERROR); });
}

const GLubyte* glGetString(GLenum name) {
    return executeImmediately(
        [&](Context&) { return reinterpret_cast<const GLubyte*>(getImplementationString(name)); });
}

void glEnable(GLenum cap) { setCapability(cap, true); }
void glDisable(GLenum cap) { setCapability(cap, false); }

GLboolean glIsEnabled(GLenum cap) {
    return executeImmediately([&](const Context& gl) { return gl.table.isEnabled(cap); });
}

void glPushAttrib(GLbitfield mask) {
    dispatchCommand([=](Context& gl) { pushAttributeGroups(gl.table, gl.attributeStack, mask); });
}

void glPopAttrib() {
    dispatchCommand([](Context& gl) {
        popAttributeGroups(gl.table, gl.attributeStack);
        updateColorMaterial(gl);
    });
}

void glPushClientAttrib(GLbitfield mask) {
    executeImmediately(
        [&](Context& gl) { pushAttributeGroups(gl.table, gl.clientAttributeStack, toClientGroups(mask)); });
}

void glPopClientAttrib() {
    executeImmediately([](Context& gl) { popAttributeGroups(gl.table, gl.clientAttributeStack); });
}

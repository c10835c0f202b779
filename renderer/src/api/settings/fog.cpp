// Fog parameters (section 3.10 of the specification).
#include "api/context/entry.h"
#include "api/context/state_registration.h"

namespace burnish::gl {
namespace {

void setFog(GLenum name, const glm::vec4& value) {
    dispatchCommand([=](Context& gl) {
        Fog& fog = gl.state.shading.fog;
        switch (name) {
        case GL_FOG_MODE: fog.mode = validateEnum<FogMode>(toEnum(value.x), GL_LINEAR, GL_EXP, GL_EXP2); break;
        case GL_FOG_DENSITY:
            require(value.x >= 0, GL_INVALID_VALUE);
            fog.density = value.x;
            break;
        case GL_FOG_START: fog.start = value.x; break;
        case GL_FOG_END: fog.end = value.x; break;
        case GL_FOG_INDEX: fog.index = value.x; break;
        case GL_FOG_COLOR: fog.color = clampToUnitRange(value); break;
        default: throwGlError(GL_INVALID_ENUM);
        }
    });
}

template <class T>
void setFogVector(GLenum name, const T* values) {
    setFog(name, name == GL_FOG_COLOR ? readNormalized(values, 4) : readVector(values, 1));
}

}  // namespace

void registerFogState(Context& gl) {
    Fog& fog = gl.state.shading.fog;
    gl.table.registerCapability(GL_FOG, GL_FOG_BIT, fog.enabled);
    gl.table.registerVariable(GL_FOG_MODE, GL_FOG_BIT, fog.mode);
    gl.table.registerVariable(GL_FOG_DENSITY, GL_FOG_BIT, fog.density);
    gl.table.registerVariable(GL_FOG_START, GL_FOG_BIT, fog.start);
    gl.table.registerVariable(GL_FOG_END, GL_FOG_BIT, fog.end);
    gl.table.registerVariable(GL_FOG_INDEX, GL_FOG_BIT, fog.index);
    gl.table.registerNormalized(GL_FOG_COLOR, GL_FOG_BIT, fog.color);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glFogf(GLenum pname, GLfloat param) { setFog(pname == GL_FOG_COLOR ? GL_NONE : pname, glm::vec4(param)); }
void glFogi(GLenum pname, GLint param) { glFogf(pname, GLfloat(param)); }
void glFogfv(GLenum pname, const GLfloat* params) { setFogVector(pname, params); }
void glFogiv(GLenum pname, const GLint* params) { setFogVector(pname, params); }

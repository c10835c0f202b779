// Sections 2.10.4 and 3.8.9 of the specification: texture coordinate generation and the texture environment.
#include "api/context/entry.h"
#include "api/context/state_registration.h"
#include "api/settings/planes.h"

namespace burnish::gl {
namespace {

TexGen& lookUpTexGen(Context& gl, GLenum coordinate) {
    return gl.state.shading.texGen[validateEnumRange(coordinate, GL_S, GL_Q) - GL_S];
}

void setTexGen(GLenum coordinate, GLenum name, const glm::vec4& value) {
    dispatchCommand([=](Context& gl) {
        TexGen& texGen = lookUpTexGen(gl, coordinate);
        const GLenum lastMode = coordinate <= GL_T ? GL_SPHERE_MAP : GL_OBJECT_LINEAR;
        switch (name) {
        case GL_TEXTURE_GEN_MODE:
            texGen.mode = validateEnumRange<TexGenMode>(toEnum(value.x), GL_EYE_LINEAR, lastMode);
            break;
        case GL_OBJECT_PLANE: texGen.objectPlane = value; break;
        case GL_EYE_PLANE: texGen.eyePlane = transformPlaneToEye(gl, value); break;
        default: throwGlError(GL_INVALID_ENUM);
        }
    });
}

template <class T>
void setTexGenVector(GLenum coordinate, GLenum name, const T* values) {
    setTexGen(coordinate, name, readVector(values, name == GL_OBJECT_PLANE || name == GL_EYE_PLANE ? 4 : 1));
}

template <class T>
void getTexGen(GLenum coordinate, GLenum name, T* out) {
    executeImmediately([&](Context& gl) {
        const TexGen& texGen = lookUpTexGen(gl, coordinate);
        switch (name) {
        case GL_TEXTURE_GEN_MODE: QueryResult(texGen.mode).writeTo(out); break;
        case GL_OBJECT_PLANE: QueryResult(texGen.objectPlane).writeTo(out); break;
        case GL_EYE_PLANE: QueryResult(texGen.eyePlane).writeTo(out); break;
        default: throwGlError(GL_INVALID_ENUM);
        }
    });
}

TextureEnvironment& lookUpTexEnv(Context& gl, GLenum target) {
    validateEnum(target, GL_TEXTURE_ENV);
    return gl.state.shading.environment;
}

void setTexEnv(GLenum target, GLenum name, const glm::vec4& value) {
    dispatchCommand([=](Context& gl) {
        TextureEnvironment& environment = lookUpTexEnv(gl, target);
        if (validateEnum(name, GL_TEXTURE_ENV_MODE, GL_TEXTURE_ENV_COLOR) == GL_TEXTURE_ENV_COLOR) {
            environment.color = clampToUnitRange(value);
        } else {
            environment.function =
                validateEnum<TextureFunction>(toEnum(value.x), GL_REPLACE, GL_MODULATE, GL_DECAL, GL_BLEND);
        }
    });
}

template <class T>
void setTexEnvVector(GLenum target, GLenum name, const T* values) {
    setTexEnv(target, name, name == GL_TEXTURE_ENV_COLOR ? readNormalized(values, 4) : readVector(values, 1));
}

template <class T>
void getTexEnv(GLenum target, GLenum name, T* out) {
    executeImmediately([&](Context& gl) {
        const TextureEnvironment& environment = lookUpTexEnv(gl, target);
        const bool isColor = validateEnum(name, GL_TEXTURE_ENV_MODE, GL_TEXTURE_ENV_COLOR) == GL_TEXTURE_ENV_COLOR;
        (isColor ? QueryResult::makeNormalized(environment.color) : QueryResult(environment.function)).writeTo(out);
    });
}

}  // namespace

void registerTextureApplication(Context& gl) {
    Shading& shading = gl.state.shading;
    for (GLenum i = 0; i < 4; ++i)
        gl.table.registerCapability(GL_TEXTURE_GEN_S + i, noGroup, shading.texGen[i].enabled);
    gl.table.registerSavedState(GL_TEXTURE_BIT, shading.texGen);
    gl.table.registerSavedState(GL_TEXTURE_BIT, shading.environment);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glTexGenf(GLenum coord, GLenum pname, GLfloat param) {
    setTexGen(coord, pname == GL_TEXTURE_GEN_MODE ? pname : GL_NONE, glm::vec4(param));
}
void glTexGend(GLenum coord, GLenum pname, GLdouble param) { glTexGenf(coord, pname, GLfloat(param)); }
void glTexGeni(GLenum coord, GLenum pname, GLint param) { glTexGenf(coord, pname, GLfloat(param)); }
void glTexGenfv(GLenum coord, GLenum pname, const GLfloat* params) { setTexGenVector(coord, pname, params); }
void glTexGendv(GLenum coord, GLenum pname, const GLdouble* params) { setTexGenVector(coord, pname, params); }
void glTexGeniv(GLenum coord, GLenum pname, const GLint* params) { setTexGenVector(coord, pname, params); }
void glGetTexGenfv(GLenum coord, GLenum pname, GLfloat* params) { getTexGen(coord, pname, params); }
void glGetTexGendv(GLenum coord, GLenum pname, GLdouble* params) { getTexGen(coord, pname, params); }
void glGetTexGeniv(GLenum coord, GLenum pname, GLint* params) { getTexGen(coord, pname, params); }

void glTexEnvf(GLenum target, GLenum pname, GLfloat param) {
    setTexEnv(target, pname == GL_TEXTURE_ENV_MODE ? pname : GL_NONE, glm::vec4(param));
}
void glTexEnvi(GLenum target, GLenum pname, GLint param) { glTexEnvf(target, pname, GLfloat(param)); }
void glTexEnvfv(GLenum target, GLenum pname, const GLfloat* params) { setTexEnvVector(target, pname, params); }
void glTexEnviv(GLenum target, GLenum pname, const GLint* params) { setTexEnvVector(target, pname, params); }
void glGetTexEnvfv(GLenum target, GLenum pname, GLfloat* params) { getTexEnv(target, pname, params); }
void glGetTexEnviv(GLenum target, GLenum pname, GLint* params) { getTexEnv(target, pname, params); }

// Section 2.13.2 of the specification: lights and the light model.
#include "api/context/entry.h"
#include "api/context/state_registration.h"

#include <glm/mat3x3.hpp>

namespace burnish::gl {
namespace {

Light& lookUpLight(Context& gl, GLenum name) {
    return gl.state.lighting.lights[validateEnumRange(name, GL_LIGHT0, GL_LIGHT0 + maxLights - 1) - GL_LIGHT0];
}

float validateLightValue(float value, float maximum = std::numeric_limits<float>::infinity()) {
    require(isInClosedRange(value, 0, maximum), GL_INVALID_VALUE);
    return value;
}

void setLight(GLenum lightName, GLenum name, const glm::vec4& value) {
    dispatchCommand([=](Context& gl) {
        Light& light = lookUpLight(gl, lightName);
        const glm::mat4& modelView = gl.state.matrices.modelView;
        switch (name) {
        case GL_AMBIENT: light.ambient = value; break;
        case GL_DIFFUSE: light.diffuse = value; break;
        case GL_SPECULAR: light.specular = value; break;
        case GL_POSITION: light.position = modelView * value; break;
        case GL_SPOT_DIRECTION: light.spotDirection = glm::mat3(modelView) * glm::vec3(value); break;
        case GL_SPOT_EXPONENT: light.spotExponent = validateLightValue(value.x, maxExponent); break;
        case GL_SPOT_CUTOFF: light.spotCutoff = value.x == 180 ? value.x : validateLightValue(value.x, 90); break;
        case GL_CONSTANT_ATTENUATION: light.constantAttenuation = validateLightValue(value.x); break;
        case GL_LINEAR_ATTENUATION: light.linearAttenuation = validateLightValue(value.x); break;
        case GL_QUADRATIC_ATTENUATION: light.quadraticAttenuation = validateLightValue(value.x); break;
        default: throwGlError(GL_INVALID_ENUM);
        }
    });
}

bool isLightScalar(GLenum name) { return name >= GL_SPOT_EXPONENT && name <= GL_QUADRATIC_ATTENUATION; }

template <class T>
glm::vec4 readLightValue(GLenum name, const T* values) {
    switch (name) {
    case GL_AMBIENT:
    case GL_DIFFUSE:
    case GL_SPECULAR: return readNormalized(values, 4);
    case GL_POSITION: return readVector(values, 4);
    case GL_SPOT_DIRECTION: return readVector(values, 3);
    default: return readVector(values, 1);
    }
}

QueryResult getLightParameter(const Light& light, GLenum name) {
    switch (name) {
    case GL_AMBIENT: return QueryResult::makeNormalized(light.ambient);
    case GL_DIFFUSE: return QueryResult::makeNormalized(light.diffuse);
    case GL_SPECULAR: return QueryResult::makeNormalized(light.specular);
    case GL_POSITION: return light.position;
    case GL_SPOT_DIRECTION: return light.spotDirection;
    case GL_SPOT_EXPONENT: return light.spotExponent;
    case GL_SPOT_CUTOFF: return light.spotCutoff;
    case GL_CONSTANT_ATTENUATION: return light.constantAttenuation;
    case GL_LINEAR_ATTENUATION: return light.linearAttenuation;
    case GL_QUADRATIC_ATTENUATION: return light.quadraticAttenuation;
    default: throwGlError(GL_INVALID_ENUM);
    }
}

void setLightModel(GLenum name, const glm::vec4& value) {
    dispatchCommand([=](Context& gl) {
        Lighting& lighting = gl.state.lighting;
        switch (name) {
        case GL_LIGHT_MODEL_AMBIENT: lighting.sceneAmbient = value; break;
        case GL_LIGHT_MODEL_LOCAL_VIEWER: lighting.localViewer = value.x != 0; break;
        case GL_LIGHT_MODEL_TWO_SIDE: lighting.twoSided = value.x != 0; break;
        case GL_LIGHT_MODEL_COLOR_CONTROL_EXT:
            lighting.separateSpecular = validateEnum(toEnum(value.x), GL_SINGLE_COLOR_EXT,
                                                     GL_SEPARATE_SPECULAR_COLOR_EXT) != GL_SINGLE_COLOR_EXT;
            break;
        default: throwGlError(GL_INVALID_ENUM);
        }
    });
}

template <class T>
void setLightModelVector(GLenum name, const T* values) {
    setLightModel(name, name == GL_LIGHT_MODEL_AMBIENT ? readNormalized(values, 4) : readVector(values, 1));
}

}  // namespace

void registerLightingState(Context& gl) {
    Lighting& lighting = gl.state.lighting;
    gl.table.registerCapability(GL_LIGHTING, GL_LIGHTING_BIT, lighting.enabled);
    gl.table.registerCapability(GL_NORMALIZE, GL_TRANSFORM_BIT, lighting.normalize);
    for (GLenum i = 0; i < maxLights; ++i)
        gl.table.registerCapability(GL_LIGHT0 + i, noGroup, lighting.lights[i].enabled);
    gl.table.registerSavedState(GL_LIGHTING_BIT, lighting.lights);
    gl.table.registerNormalized(GL_LIGHT_MODEL_AMBIENT, GL_LIGHTING_BIT, lighting.sceneAmbient);
    gl.table.registerVariable(GL_LIGHT_MODEL_LOCAL_VIEWER, GL_LIGHTING_BIT, lighting.localViewer);
    gl.table.registerVariable(GL_LIGHT_MODEL_TWO_SIDE, GL_LIGHTING_BIT, lighting.twoSided);
    gl.table.registerGetter(GL_LIGHT_MODEL_COLOR_CONTROL_EXT, [&lighting] {
        return lighting.separateSpecular ? GL_SEPARATE_SPECULAR_COLOR_EXT : GL_SINGLE_COLOR_EXT;
    });
    gl.table.registerSavedState(GL_LIGHTING_BIT, lighting.separateSpecular);
    gl.table.registerVariable(GL_SHADE_MODEL, GL_LIGHTING_BIT, gl.state.shading.model);
    gl.table.registerConstant(GL_MAX_LIGHTS, maxLights);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glLightf(GLenum light, GLenum pname, GLfloat param) {
    setLight(light, isLightScalar(pname) ? pname : GL_NONE, glm::vec4(param));
}
void glLighti(GLenum light, GLenum pname, GLint param) { glLightf(light, pname, GLfloat(param)); }
void glLightfv(GLenum light, GLenum pname, const GLfloat* params) {
    setLight(light, pname, readLightValue(pname, params));
}
void glLightiv(GLenum light, GLenum pname, const GLint* params) {
    setLight(light, pname, readLightValue(pname, params));
}

void glGetLightfv(GLenum light, GLenum pname, GLfloat* params) {
    executeImmediately([&](Context& gl) { getLightParameter(lookUpLight(gl, light), pname).writeTo(params); });
}

void glGetLightiv(GLenum light, GLenum pname, GLint* params) {
    executeImmediately([&](Context& gl) { getLightParameter(lookUpLight(gl, light), pname).writeTo(params); });
}

void glLightModelf(GLenum pname, GLfloat param) {
    setLightModel(pname == GL_LIGHT_MODEL_AMBIENT ? GL_NONE : pname, glm::vec4(param));
}
void glLightModeli(GLenum pname, GLint param) { glLightModelf(pname, GLfloat(param)); }
void glLightModelfv(GLenum pname, const GLfloat* params) { setLightModelVector(pname, params); }
void glLightModeliv(GLenum pname, const GLint* params) { setLightModelVector(pname, params); }

void glShadeModel(GLenum mode) {
    dispatchCommand([=](Context& gl) {
        gl.state.shading.model = validateEnum<ShadeModel>(mode, GL_FLAT, GL_SMOOTH, GL_PHONG_WIN);
    });
}

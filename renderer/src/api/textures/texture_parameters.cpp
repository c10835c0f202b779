// Texture parameters (section 3.8.3 of the specification).
#include "api/context/entry.h"
#include "api/textures/targets.h"

namespace burnish::gl {
namespace {

TextureWrap toTextureWrap(GLenum name) {
    return validateEnum<TextureWrap>(name, GL_REPEAT, GL_CLAMP, GL_CLAMP_TO_EDGE_SGIS);
}

void applyTexParameter(TextureParameters& parameters, GLenum name, const glm::vec4& value) {
    Sampling& sampling = parameters.sampling;
    const GLenum enumValue = toEnum(value.x);
    switch (name) {
    case GL_TEXTURE_WRAP_S: sampling.wrapS = toTextureWrap(enumValue); break;
    case GL_TEXTURE_WRAP_T: sampling.wrapT = toTextureWrap(enumValue); break;
    case GL_TEXTURE_MIN_FILTER:
        sampling.minification =
            validateEnum<TextureFilter>(enumValue, GL_NEAREST, GL_LINEAR, GL_NEAREST_MIPMAP_NEAREST,
                                        GL_LINEAR_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_LINEAR, GL_LINEAR_MIPMAP_LINEAR);
        break;
    case GL_TEXTURE_MAG_FILTER:
        sampling.magnification = validateEnum<TextureFilter>(enumValue, GL_NEAREST, GL_LINEAR);
        break;
    case GL_TEXTURE_BORDER_COLOR: sampling.borderColor = clampToUnitRange(value); break;
    case GL_TEXTURE_PRIORITY: parameters.priority = clampToUnitRange(value.x); break;
    default: throwGlError(GL_INVALID_ENUM);
    }
}

void setTexParameter(GLenum target, GLenum name, const glm::vec4& value) {
    dispatchCommand([=](Context& gl) {
        gl.textures.getTarget(getTargetDimensions(target)).bound->modifyParameters([&](TextureParameters& parameters) {
            applyTexParameter(parameters, name, value);
        });
    });
}

void setTexParameterScalar(GLenum target, GLenum name, float value) {
    setTexParameter(target, name == GL_TEXTURE_BORDER_COLOR ? GL_NONE : name, glm::vec4(value));
}

template <class T>
void setTexParameterVector(GLenum target, GLenum name, const T* values) {
    if (values == nullptr) return;
    setTexParameter(target, name, name == GL_TEXTURE_BORDER_COLOR ? readNormalized(values, 4) : readVector(values, 1));
}

QueryResult queryTexParameter(const TextureParameters& parameters, GLenum name) {
    const Sampling& sampling = parameters.sampling;
    switch (name) {
    case GL_TEXTURE_WRAP_S: return sampling.wrapS;
    case GL_TEXTURE_WRAP_T: return sampling.wrapT;
    case GL_TEXTURE_MIN_FILTER: return sampling.minification;
    case GL_TEXTURE_MAG_FILTER: return sampling.magnification;
    case GL_TEXTURE_BORDER_COLOR: return QueryResult::makeNormalized(sampling.borderColor);
    case GL_TEXTURE_PRIORITY: return parameters.priority;
    case GL_TEXTURE_RESIDENT: return true;
    default: throwGlError(GL_INVALID_ENUM);
    }
}

template <class T>
void getTexParameter(GLenum target, GLenum name, T* values) {
    executeImmediately([&](Context& gl) {
        require(values != nullptr, GL_INVALID_VALUE);
        queryTexParameter(gl.textures.getTarget(getTargetDimensions(target)).bound->parameters(), name).writeTo(values);
    });
}

}  // namespace
}  // namespace burnish::gl

using namespace burnish::gl;

void glTexParameterf(GLenum target, GLenum pname, GLfloat param) { setTexParameterScalar(target, pname, param); }
void glTexParameteri(GLenum target, GLenum pname, GLint param) { setTexParameterScalar(target, pname, float(param)); }

void glTexParameterfv(GLenum target, GLenum pname, const GLfloat* params) {
    setTexParameterVector(target, pname, params);
}

void glTexParameteriv(GLenum target, GLenum pname, const GLint* params) {
    setTexParameterVector(target, pname, params);
}

void glGetTexParameterfv(GLenum target, GLenum pname, GLfloat* params) { getTexParameter(target, pname, params); }
void glGetTexParameteriv(GLenum target, GLenum pname, GLint* params) { getTexParameter(target, pname, params); }

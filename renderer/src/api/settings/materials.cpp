// Sections 2.13.2 and 2.13.3 of the specification: glMaterial and glColorMaterial.
#include "api/context/entry.h"
#include "api/context/state_registration.h"

namespace burnish::gl {
namespace {

constexpr AttributeSet getFrontMaterialBit(MaterialParameter parameter) {
    return toAttributeBit(toMaterialAttribute(Side::Front, parameter));
}

// Returns the material attributes that `face` and `name` select, or zero if either enumerant is invalid.
constexpr AttributeSet getMaterialBitmask(GLenum face, GLenum name) {
    using enum MaterialParameter;
    AttributeSet front = 0;
    switch (name) {
    case GL_AMBIENT: front = getFrontMaterialBit(Ambient); break;
    case GL_DIFFUSE: front = getFrontMaterialBit(Diffuse); break;
    case GL_AMBIENT_AND_DIFFUSE: front = getFrontMaterialBit(Ambient) | getFrontMaterialBit(Diffuse); break;
    case GL_SPECULAR: front = getFrontMaterialBit(Specular); break;
    case GL_EMISSION: front = getFrontMaterialBit(Emission); break;
    case GL_SHININESS: front = getFrontMaterialBit(Shininess); break;
    case GL_COLOR_INDEXES: front = getFrontMaterialBit(ColorIndexes); break;
    default: break;
    }
    const AttributeSet back = front << materialParameterCount;
    switch (face) {
    case GL_FRONT: return front;
    case GL_BACK: return back;
    case GL_FRONT_AND_BACK: return front | back;
    default: return 0;
    }
}

[[gnu::noinline]] void raiseMaterialError(GLenum error) {
    dispatchVertexCommand([=](Context&) { throwGlError(error); });
}

template <class T>
glm::vec4 readMaterialValue(GLenum name, const T* values) {
    if (name == GL_SHININESS) return readVector(values, 1);
    return name == GL_COLOR_INDEXES ? readVector(values, 3) : readNormalized(values, 4);
}

template <class T>
void setMaterial(GLenum face, GLenum name, const T* values) {
    const AttributeSet materials = getMaterialBitmask(face, name);
    if (materials == 0) {
        raiseMaterialError(GL_INVALID_ENUM);
    } else if (name == GL_SHININESS && !isInClosedRange(float(*values), 0, maxExponent)) {
        raiseMaterialError(GL_INVALID_VALUE);
    } else {
        dispatchVertexCall(VertexCall::Kind::Material, readMaterialValue(name, values), materials);
    }
}

QueryResult getMaterialParameter(const Context& gl, GLenum face, GLenum name) {
    const AttributeSet materials = getMaterialBitmask(face, name);
    require(std::has_single_bit(materials), GL_INVALID_ENUM);
    const glm::vec4& value = gl.state.current[Attribute(std::countr_zero(materials))];
    if (name == GL_SHININESS) return value.x;
    return name == GL_COLOR_INDEXES ? QueryResult(glm::vec3(value)) : QueryResult::makeNormalized(value);
}

}  // namespace

void updateColorMaterial(Context& gl) {
    const ColorMaterial& mode = gl.settings.colorMaterial;
    gl.state.lighting.tracked = mode.enabled ? getMaterialBitmask(mode.face, mode.parameter) : 0;
    applyColorMaterial(gl);
}

void registerMaterialState(Context& gl) {
    ColorMaterial& mode = gl.settings.colorMaterial;
    gl.table.registerCapability(GL_COLOR_MATERIAL, GL_LIGHTING_BIT, mode.enabled);
    gl.table.registerVariable(GL_COLOR_MATERIAL_FACE, GL_LIGHTING_BIT, mode.face);
    gl.table.registerVariable(GL_COLOR_MATERIAL_PARAMETER, GL_LIGHTING_BIT, mode.parameter);
    for (glm::vec4& value : std::span(gl.state.current).subspan(std::size_t(Attribute::FirstMaterial))) {
        gl.table.registerSavedState(GL_LIGHTING_BIT, value);
    }
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glMaterialf(GLenum face, GLenum pname, GLfloat param) {
    setMaterial(face, pname == GL_SHININESS ? pname : GL_NONE, std::array<GLfloat, 4>{param}.data());
}
void glMateriali(GLenum face, GLenum pname, GLint param) { glMaterialf(face, pname, GLfloat(param)); }
void glMaterialfv(GLenum face, GLenum pname, const GLfloat* params) { setMaterial(face, pname, params); }
void glMaterialiv(GLenum face, GLenum pname, const GLint* params) { setMaterial(face, pname, params); }

void glGetMaterialfv(GLenum face, GLenum pname, GLfloat* params) {
    executeImmediately([&](const Context& gl) { getMaterialParameter(gl, face, pname).writeTo(params); });
}

void glGetMaterialiv(GLenum face, GLenum pname, GLint* params) {
    executeImmediately([&](const Context& gl) { getMaterialParameter(gl, face, pname).writeTo(params); });
}

void glColorMaterial(GLenum face, GLenum mode) {
    dispatchCommand([=](Context& gl) {
        require(getMaterialBitmask(face, mode) != 0 && mode != GL_SHININESS && mode != GL_COLOR_INDEXES,
                GL_INVALID_ENUM);
        gl.settings.colorMaterial.face = face;
        gl.settings.colorMaterial.parameter = mode;
        updateColorMaterial(gl);
    });
}

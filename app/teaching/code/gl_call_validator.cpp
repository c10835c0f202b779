#include "teaching/code/gl_call_validator.h"

#include <glm/gtc/type_ptr.hpp>

namespace burnish {
namespace {

class GlRules {
    Q_DECLARE_TR_FUNCTIONS(GlRules)
};

QString getGlErrorName(GLenum error) {
    switch (error) {
    case GL_NO_ERROR: return {};
    case GL_INVALID_ENUM: return "GL_INVALID_ENUM";
    case GL_INVALID_VALUE: return "GL_INVALID_VALUE";
    case GL_OUT_OF_MEMORY: return "GL_OUT_OF_MEMORY";
    default: return "GL_INVALID_OPERATION";
    }
}

}  // namespace

GlCallValidator::Result GlCallValidator::executeCall(const GlCall& call, int component, double literal) {
    const GlContext::Binding binding(context_, image_);
    const GlSource& source = call.source;
    glm::vec4 argument = call.value;
    argument[component] = float(literal);
    glm::vec4 stored(0);
    switch (source.kind) {
    case GlSource::Kind::Side: {
        const GLenum name = sideParameters.at(source.parameter).glName;
        if (call.form == GlForm::Integer) {
            glm::ivec4 integers(0);
            integers[component] = GLint(literal);
            glMaterialiv(GLenum(source.face), name, glm::value_ptr(integers));
        } else {
            glMaterialfv(GLenum(source.face), name, glm::value_ptr(argument));
        }
        glGetMaterialfv(source.face == Face::Back ? GL_BACK : GL_FRONT, name, glm::value_ptr(stored));
        break;
    }
    case GlSource::Kind::Light: {
        const GLenum name = lightParameters.at(source.parameter).glName;
        glLightfv(GL_LIGHT0 + source.light, name, glm::value_ptr(argument));
        glGetLightfv(GL_LIGHT0 + source.light, name, glm::value_ptr(stored));
        break;
    }
    case GlSource::Kind::CurrentColor:
        glColor4fv(glm::value_ptr(argument));
        glGetFloatv(GL_CURRENT_COLOR, glm::value_ptr(stored));
        break;
    case GlSource::Kind::SceneAmbient:
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, glm::value_ptr(argument));
        glGetFloatv(GL_LIGHT_MODEL_AMBIENT, glm::value_ptr(stored));
        break;
    case GlSource::Kind::None: break;
    }
    return {getGlErrorName(glGetError()), stored[component]};
}

QString describeValidRange(const GlCall& call) {
    const int parameterIndex = call.source.parameter;
    const Range allowed = call.source.kind == GlSource::Kind::Light ? lightParameters.at(parameterIndex).validRange
                                                                    : sideParameters.at(parameterIndex).validRange;
    const QString& name = call.symbols.last();
    if (allowed.max == noSpotCutoff)
        return GlRules::tr("%1 must be from 0 to 90, or exactly 180 for no cone.").arg(name);
    if (allowed.max == Range().max) return GlRules::tr("%1 must not be negative.").arg(name);
    return GlRules::tr("%1 must be from %2 to %3.").arg(name).arg(allowed.min).arg(allowed.max);
}

}  // namespace burnish

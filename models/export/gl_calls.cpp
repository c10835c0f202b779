#include "models/export/gl_calls.h"

#include "models/scene/gl_features.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace burnish {
namespace {

constexpr double uint32Range = 4294967295.0;
constexpr const char* ambientAndDiffuseSymbol = "GL_AMBIENT_AND_DIFFUSE";

std::int32_t roundToInt32(double value) {
    using Limits = std::numeric_limits<std::int32_t>;
    return static_cast<std::int32_t>(std::clamp<double>(std::floor(value + 0.5), Limits::min(), Limits::max()));
}

QString toGlFaceSymbol(Face face) {
    if (face == Face::FrontAndBack) return "GL_FRONT_AND_BACK";
    return face == Face::Front ? "GL_FRONT" : "GL_BACK";
}

QString toGlModeSymbol(ColorMaterialMode mode) {
    if (mode == ColorMaterialMode::AmbientAndDiffuse) return ambientAndDiffuseSymbol;
    return std::ranges::find(sideParameters, static_cast<unsigned>(mode), &SideParameter::glName)->glSymbol;
}

GlCall makeEnableCall(const QString& capability, bool enabled) {
    return {enabled ? "glEnable" : "glDisable", {capability}};
}

GlCall makeLightModelFlagCall(const QString& name, bool enabled) {
    return {"glLightModeli", {name, enabled ? "GL_TRUE" : "GL_FALSE"}};
}

template <class Owner>
GlCall makeParameterCall(const QString& functionPrefix, const QString& target, const Parameter<Owner>& parameter,
                         const Owner& owner, const GlSource& source, GlForm form) {
    const QString prefix = target == toGlFaceSymbol(Face::FrontAndBack) ? QString() : target.mid(3) + '_';
    return {.function = functionPrefix + (form == GlForm::Float ? "f" : "i") + (parameter.size() > 1 ? "v" : ""),
            .symbols = {target, parameter.glSymbol},
            .source = source,
            .value = parameter.getValue(owner),
            .componentCount = parameter.size(),
            .arrayName = (prefix + QString(parameter.glSymbol).mid(3)).toLower(),
            .form = form,
            .isColor = parameter.kind == ParameterKind::Color};
}

GlCall makeColorCall(const QString& function, const QStringList& symbols, GlSource::Kind kind, const Color& color,
                     const QString& array) {
    return {function, symbols, {kind}, color, 4, array, GlForm::Float, true};
}

QList<GlCall> buildSideCalls(const Side& side, Face face, GlForm form, bool mergeAmbient) {
    QList<GlCall> calls;
    for (int row = 0; row < std::ssize(sideParameters); ++row) {
        SideParameter parameter = sideParameters.at(row);
        GlSource source{.kind = GlSource::Kind::Side, .face = face, .parameter = row};
        if (mergeAmbient && parameter.glName == unsigned(ColorMaterialMode::Ambient)) continue;
        if (mergeAmbient && parameter.glName == unsigned(ColorMaterialMode::Diffuse)) {
            parameter.glSymbol = ambientAndDiffuseSymbol;
            source.includesAmbient = true;
        }
        calls << makeParameterCall("glMaterial", toGlFaceSymbol(face), parameter, side, source, form);
    }
    return calls;
}

QList<GlCall> buildLightCalls(const Light& light, int lightIndex) {
    const QString name = QString("GL_LIGHT%1").arg(lightIndex);
    QList<GlCall> calls;
    for (int row = 0; row < std::ssize(lightParameters); ++row) {
        const LightParameter& parameter = lightParameters.at(row);
        const QString symbol(parameter.glSymbol);
        const bool isSpotParameter = symbol == "GL_SPOT_DIRECTION" || symbol == "GL_SPOT_EXPONENT";
        if ((isSpotParameter && !light.isSpotlight()) || (symbol.endsWith("ATTENUATION") && light.isDirectional()))
            continue;
        calls << makeParameterCall("glLight", name, parameter, light,
                                   {.kind = GlSource::Kind::Light, .light = lightIndex, .parameter = row},
                                   GlForm::Float);
    }
    return calls << makeEnableCall(name, true);
}

QString formatGlLiteral(const GlCall& call, int component) {
    const float number = call.value[component];
    if (call.form == GlForm::Integer)
        return QString::number(call.isColor ? convertColorToInteger(number) : roundToInt32(number));
    std::array<char, 32> digits{};
    std::to_chars(digits.data(), &digits.back(), number);
    const QString text(digits.data());
    return text + (text.contains('.') || text.contains('e') ? "f" : ".0f");
}

void appendCommaSeparated(GlLine& line, const GlLine& items) {
    for (const GlToken& item : items) {
        if (&item != &items.first()) line << GlToken{GlToken::Kind::Plain, ", "};
        line << item;
    }
}

}  // namespace

QList<GlCall> buildMaterialCalls(const Material& material, GlForm form, std::optional<Face> unmergedFace) {
    // While GL_COLOR_MATERIAL is enabled, glMaterial cannot set the tracked parameters.
    QList<GlCall> calls{makeEnableCall("GL_COLOR_MATERIAL", false)};
    const QList<Face> faces = material.linked ? QList{Face::FrontAndBack} : QList{Face::Front, Face::Back};
    for (const Face face : faces) {
        const Side& side = material.side(face);
        calls << buildSideCalls(side, face, form, face != unmergedFace && isAmbientEqualToDiffuse(side));
    }
    const ColorMaterial& tracking = material.colorMaterial;
    if (!tracking.enabled) return calls;
    return calls << makeColorCall("glColor4fv", {}, GlSource::Kind::CurrentColor, tracking.color, "color")
                 << GlCall{"glColorMaterial", {toGlFaceSymbol(tracking.face), toGlModeSymbol(tracking.mode)}}
                 << makeEnableCall("GL_COLOR_MATERIAL", true);
}

QList<GlCall> buildLightingCalls(const Scene& scene) {
    const Lighting& lighting = scene.lighting;
    const LightModel& model = lighting.model;
    QList<GlCall> calls{
        makeEnableCall("GL_LIGHTING", true),
        makeColorCall("glLightModelfv", {"GL_LIGHT_MODEL_AMBIENT"}, GlSource::Kind::SceneAmbient, model.ambient,
                      "scene_ambient"),
        makeLightModelFlagCall("GL_LIGHT_MODEL_LOCAL_VIEWER", model.localViewer),
        makeLightModelFlagCall("GL_LIGHT_MODEL_TWO_SIDE", model.twoSided),
    };
    if (usesSeparateSpecular(scene)) {
        const QString colorControl = "GL_LIGHT_MODEL_COLOR_CONTROL";
        calls << GlCall{.function = "glLightModeli",
                        .symbols = {colorControl, "GL_SEPARATE_SPECULAR_COLOR"},
                        .guardMacro = colorControl};
    }
    QList<GlCall> eyeSpaceCalls;
    QList<GlCall> disableCalls;
    for (int lightIndex = 0; lightIndex < std::ssize(lighting.lights); ++lightIndex) {
        const Light& light = lighting.lights.at(lightIndex);
        if (light.enabled) {
            (light.anchor == LightAnchor::Camera ? eyeSpaceCalls : calls) << buildLightCalls(light, lightIndex);
        } else {
            disableCalls << makeEnableCall(QString("GL_LIGHT%1").arg(lightIndex), false);
        }
    }
    if (!eyeSpaceCalls.isEmpty()) {
        calls << GlCall{"glMatrixMode", {"GL_MODELVIEW"}} << GlCall{"glPushMatrix"} << GlCall{"glLoadIdentity"}
              << eyeSpaceCalls << GlCall{"glPopMatrix"};
    }
    return calls << disableCalls;
}

QList<GlLine> tokenizeGlCall(const GlCall& call) {
    using enum GlToken::Kind;
    GlLine numbers;
    for (int i = 0; i < call.componentCount; ++i) numbers << GlToken{Number, formatGlLiteral(call, i), i};
    GlLine arguments;
    for (const QString& symbol : call.symbols) arguments << GlToken{Symbol, symbol};

    QList<GlLine> lines;
    if (call.componentCount > 1) {
        GlLine array{{Keyword, call.form == GlForm::Float ? "const GLfloat" : "const GLint"},
                     {Plain, ' ' + call.arrayName + "[] = {"}};
        appendCommaSeparated(array, numbers);
        lines << (array << GlToken{Plain, "};"});
        arguments << GlToken{Plain, call.arrayName};
    } else {
        arguments << numbers;
    }
    GlLine statement{{Function, call.function}, {Plain, "("}};
    appendCommaSeparated(statement, arguments);
    lines << (statement << GlToken{Plain, ");"});
    if (call.guardMacro.isEmpty()) return lines;
    lines.prepend(GlLine{{Keyword, "#ifdef "}, {Symbol, call.guardMacro}});
    return lines << GlLine{{Keyword, "#endif"}};
}

QString formatGlCalls(const QList<GlCall>& calls, const QString& indent) {
    QString text;
    for (const GlCall& call : calls) {
        for (const GlLine& line : tokenizeGlCall(call)) {
            if (!line.first().text.startsWith('#')) text += indent;
            for (const GlToken& token : line) text += token.text;
            text += '\n';
        }
    }
    return text;
}

std::int32_t convertColorToInteger(float component) { return roundToInt32((component * uint32Range - 1) / 2); }

float convertIntegerToColor(std::int32_t integer) { return static_cast<float>((2.0 * integer + 1) / uint32Range); }

}  // namespace burnish

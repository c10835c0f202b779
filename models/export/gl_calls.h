// The OpenGL calls that set a material or the lights, as data and as C.
#pragma once

#include "models/scene/scene.h"

#include <QStringList>

#include <cstdint>
#include <optional>

namespace burnish {

// glMaterialfv or glMaterialiv.
enum class GlForm { Float, Integer };

// Identifies the scene parameter from which a call's numeric arguments come.
struct GlSource {
    enum class Kind { None, Side, Light, CurrentColor, SceneAmbient };

    Kind kind = Kind::None;
    Face face = Face::FrontAndBack;  // Used if `kind` is Side.
    int light = 0;
    int parameter = 0;             // An index into sideParameters or lightParameters.
    bool includesAmbient = false;  // The call is GL_AMBIENT_AND_DIFFUSE, and `parameter` is the diffuse row.

    bool operator==(const GlSource&) const = default;
};

struct GlCall {
    QString function;
    QStringList symbols;  // The enum arguments that precede the numbers, such as GL_FRONT.
    GlSource source;
    glm::vec4 value{0};      // The scene's float value, regardless of `form`.
    int componentCount = 0;  // Components of `value` that are passed. More than one use an array.
    QString arrayName;       // The name of that array, unique within a list of calls.
    GlForm form = GlForm::Float;
    bool isColor = false;
    QString guardMacro;  // For calls newer than GL 1.1: the macro that the header must define.

    bool operator==(const GlCall&) const = default;
};

// Returns the calls that set both sides (together if they are linked) and then colour-material mode. The result does
// not depend on the previous GL state. Equal ambient and diffuse colours become one GL_AMBIENT_AND_DIFFUSE call, except
// on `unmergedFace`.
QList<GlCall> buildMaterialCalls(const Material& material, GlForm form = GlForm::Float,
                                 std::optional<Face> unmergedFace = {});

// Returns the calls that set the light model and all eight lights. Lights anchored to the world are transformed by the
// current model-view matrix.
QList<GlCall> buildLightingCalls(const Scene& scene);

struct GlToken {
    enum class Kind { Plain, Keyword, Function, Symbol, Number };

    Kind kind;
    QString text;
    int component = -1;  // For a Number token: the component index in GlCall::value.
};

using GlLine = QList<GlToken>;

// Returns the call as source lines that are valid C and C++: the array declaration, if any, and the statement.
QList<GlLine> tokenizeGlCall(const GlCall& call);
QString formatGlCalls(const QList<GlCall>& calls, const QString& indent = {});

// The conversions in table 2.6 of the OpenGL specification: the colour range -1 to 1 maps to the full int32 range.
std::int32_t convertColorToInteger(float component);
float convertIntegerToColor(std::int32_t integer);

}  // namespace burnish

// Exports OpenGL 1.1 calls as functions that compile as both C and C++.
#include "models/export/formats/table.h"
#include "models/export/output.h"
#include "models/export/plan.h"
#include "models/scene/name_uniquifier.h"

namespace burnish {
namespace {

constexpr const char* glPreamble = R"(/* Written by Burnish. */
#ifdef _WIN32
#include <windows.h>
#endif
#ifdef __APPLE__
#include <OpenGL/gl.h>
#else
#include <GL/gl.h>
#endif
)";

void applyGlLimits(Material& material, const ExportOptions& options) {
    material.texture.reset();
    if (options.form == GlForm::Float) return;
    for (const SideParameter& parameter : sideParameters) {
        glm::vec4 value = parameter.getValue(material.front);
        for (int i = 0; i < parameter.size(); ++i) {
            const bool color = parameter.kind == ParameterKind::Color;
            value[i] = color ? convertIntegerToColor(convertColorToInteger(value[i])) : std::floor(value[i] + 0.5F);
        }
        parameter.setValue(material.front, value);
    }
}

QString formatGlFunction(QStringList comment, const QString& name, const QList<GlCall>& calls) {
    for (QString& line : comment) line.replace("*/", "* /").replace("/*", "/ *").replace("??", "? ?");
    return "\n/* " + comment.join("\n   ") + " */\nvoid " + name + "(void)\n{\n" + formatGlCalls(calls, "    ") + "}\n";
}

QString formatGlMaterialFunction(const WrittenMaterial& written, const QString& name, const ExportPlan& plan) {
    const Material& material = written.requested;
    QStringList comment{'"' + written.stored.name + '"'};
    if (std::min(material.front.diffuse.a, material.back.diffuse.a) < 1)
        comment << "It is translucent: draw it last, with glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA).";
    QList<GlCall> calls = buildMaterialCalls(material, plan.options().form);
    const ColorMaterial& tracking = material.colorMaterial;
    const bool sidesDiffer =
        material.front != material.back || (tracking.enabled && tracking.face != Face::FrontAndBack);
    if (tracking.enabled) {
        // Mesa 22 does not apply an unchanged current colour, and keeps the value of the last glMaterial call.
        const auto colorMaterialCall = std::ranges::find(calls, "glColorMaterial", &GlCall::function);
        const auto color = std::ranges::find(calls, "glColor4fv", &GlCall::function);
        calls.insert(colorMaterialCall,
                     GlCall{"glMaterialfv", colorMaterialCall->symbols + QStringList(color->arrayName)});
    }
    // GL ignores the back material unless two-sided lighting is enabled.
    if (sidesDiffer && !plan.options().lights && plan.subject().scene.lighting.model.twoSided)
        calls << GlCall{"glLightModeli", {"GL_LIGHT_MODEL_TWO_SIDE", "GL_TRUE"}};
    return formatGlFunction(comment, name, calls);
}

void writeGl(const ExportPlan& plan, Output& output) {
    QString text = glPreamble;
    NameUniquifier names;
    for (const WrittenMaterial& written : plan.materials()) {
        const QString name = names.makeUnique(toAsciiIdentifier("set material " + written.stored.name).toLower());
        text += formatGlMaterialFunction(written, name, plan);
    }
    if (plan.options().lights) {
        text +=
            formatGlFunction({"Call this with the camera's matrix as the model-view matrix. Distances are for a model",
                              "that is centred and has radius 1; if you scale yours, enable GL_NORMALIZE."},
                             "set_lights", buildLightingCalls(plan.subject().scene));
    }
    output.write(text.toUtf8());
}

}  // namespace

ExportFormat makeOpenGlFormat() {
    return {.suffix = "c",
            .title = ExportFormat::tr("OpenGL calls in C"),
            .geometry = ExportFormat::Geometry::Never,
            .supportLevel = ExportFormat::SupportLevel::GlState,
            .applyLimits = applyGlLimits,
            .write = writeGl};
}

}  // namespace burnish

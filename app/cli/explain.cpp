#include "cli/command.h"
#include "models/files/scene_fields.h"
#include "models/palette/fit.h"
#include "preview/probe/worksheet.h"
#include "preview/terms.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <glm/gtc/type_ptr.hpp>

namespace burnish {
namespace {

// Indexed by TermKind.
constexpr std::array termNames{"emission", "sceneAmbient", "ambient", "diffuse", "specular", "unlit"};

QPoint parsePixelOption(const Invocation& invocation) {
    const QString text = invocation.getRequiredOption("pixel");
    const QRegularExpressionMatch match = QRegularExpression(R"(^\s*(\d{1,6})\s*,\s*(\d{1,6})\s*$)").match(text);
    const QPoint pixel(match.captured(1).toInt(), match.captured(2).toInt());
    const QRect imageRect({}, invocation.parseSize());
    if (!match.hasMatch() || !imageRect.contains(pixel)) {
        throw UsageError(Invocation::tr("--pixel takes X,Y from 0,0 to %1,%2, not \"%3\".")
                             .arg(QString::number(imageRect.right()), QString::number(imageRect.bottom()), text));
    }
    return pixel;
}

std::optional<int> parseVertexOption(const Invocation& invocation) {
    if (!invocation.hasOption("vertex")) return {};
    const QString text = invocation.getRequiredOption("vertex");
    for (int vertex = 0; vertex < 3; ++vertex) {
        if (text.trimmed().toUpper() == getVertexName(vertex)) return vertex;
    }
    throw UsageError(Invocation::tr("--vertex takes A, B or C, not \"%1\".").arg(text));
}

double roundForJson(float value) { return std::round(double(value) * 1e5) / 1e5 + 0.0; }

QJsonArray toRoundedArray(std::span<const float> values) {
    QJsonArray array;
    for (const float value : values) array.append(roundForJson(value));
    return array;
}

template <int Size>
QJsonArray toRoundedArray(const glm::vec<Size, float>& vector) {
    return toRoundedArray({glm::value_ptr(vector), Size});
}

// Returns `color` as an array, or in colour-index mode its first component (an index or an intensity).
QJsonValue colorOrIndexToJson(const Explanation& explanation, std::span<const float> color) {
    return explanation.isIndexed() ? QJsonValue(roundForJson(color[0])) : toRoundedArray(color);
}

QString getFaceKey(Face face) { return face == Face::Back ? "back" : "front"; }

QJsonObject lightTermsToJson(const Explanation& explanation, const BurnishLighting& lighting, int light) {
    const BurnishLightTerms& terms = lighting.lights[light];
    QJsonObject json{{"light", light},
                     {"toLight", toRoundedArray(terms.toLight)},
                     {"halfway", toRoundedArray(terms.halfway)},
                     {"attenuation", roundForJson(terms.attenuation)},
                     {"spot", roundForJson(terms.spot)},
                     {"normalDotLight", roundForJson(terms.normalDotLight)},
                     {"normalDotHalfway", roundForJson(terms.normalDotHalfway)},
                     {"highlight", roundForJson(terms.highlight)},
                     {"diffuse", colorOrIndexToJson(explanation, terms.diffuse)},
                     {"specular", colorOrIndexToJson(explanation, terms.specular)}};
    if (!explanation.isIndexed()) json["ambient"] = toRoundedArray(terms.ambient);
    const Light& source = explanation.scene.lighting.lights.at(light);
    const LightVector lightVector = explanation.computeLightVector(lighting, light);
    if (!source.isDirectional()) json["distance"] = roundForJson(lightVector.distance);
    if (source.isSpotlight()) json["spotAngle"] = roundForJson(lightVector.spotAngle);
    return json;
}

QJsonObject equationToJson(const Explanation& explanation, int vertex) {
    const BurnishLighting& lighting = explanation.getLighting(vertex);
    QJsonObject json{{"at", explanation.isLitPerPixel() ? "pixel" : getVertexName(vertex)},
                     {"weight", explanation.isLitPerPixel() ? 1 : roundForJson(explanation.probe().weights[vertex])},
                     {"position", toRoundedArray(lighting.position)},
                     {"color", colorOrIndexToJson(explanation, lighting.color)}};
    if (!explanation.isLit()) return json;
    json["normal"] = toRoundedArray(lighting.normal);
    json["toViewer"] = toRoundedArray(lighting.toViewer);
    json["material"] = toJson(explanation.getEffectiveSide(lighting));
    json["sum"] = colorOrIndexToJson(explanation, lighting.sum);
    QJsonArray lights;
    for (const int light : explanation.listEnabledLights())
        lights.append(lightTermsToJson(explanation, lighting, light));
    json["lights"] = lights;
    if (explanation.isIndexed()) return json;
    json["emission"] = toRoundedArray(lighting.emission);
    json["sceneAmbient"] = toRoundedArray(lighting.sceneAmbient);
    if (explanation.hasSeparateSpecular()) json["separateSpecular"] = toRoundedArray(lighting.separateSpecular);
    return json;
}

QJsonArray termsToJson(const Explanation& explanation) {
    QJsonArray terms;
    for (const Term& term : collectLightingTerms(explanation.scene, *explanation.report.hit)) {
        terms.append(QJsonObject{{"name", termNames.at(std::size_t(term.kind))},
                                 {"light", term.light ? QJsonValue(*term.light) : QJsonValue()},
                                 {explanation.isIndexed() ? "intensity" : "color",
                                  colorOrIndexToJson(explanation, {glm::value_ptr(term.color), 3})}});
    }
    return terms;
}

QJsonObject explanationToJson(const Explanation& explanation) {
    QJsonObject json{{"face", {}},
                     {"material", {}},
                     {"reason", explanation.describeReason()},
                     {"color", toRoundedArray(explanation.report.color)},
                     {"terms", QJsonArray()}};
    if (explanation.isIndexed()) json["index"] = explanation.report.index;
    if (!explanation.report.hit) return json;

    const Hit& hit = *explanation.report.hit;
    json["face"] = getFaceKey(hit.face);
    json["side"] = getFaceKey(hit.side);
    json["material"] = explanation.material().name;
    json["part"] = explanation.scene.model.parts[hit.part].name;
    json["normal"] = toRoundedArray(hit.probe.atPixel.normal);
    json[explanation.isIndexed() ? "indexTerms" : "terms"] = termsToJson(explanation);
    QJsonArray equations;
    for (int vertex = 0; vertex < hit.probe.vertexCount; ++vertex) {
        if (explanation.isInterpolated() || vertex == explanation.chooseVertex())
            equations.append(equationToJson(explanation, vertex));
    }
    json["equations"] = equations;
    if (explanation.isIndexed()) {
        json["exactIndex"] = roundForJson(hit.probe.color[0]);
        return json;
    }

    QJsonArray tracked;
    for (const SideParameter& parameter : sideParameters) {
        if (explanation.isTracked(parameter)) tracked.append(parameter.key);
    }
    json["tracked"] = tracked;
    json["shaded"] = toRoundedArray(hit.probe.shaded);
    if (hit.probe.textured) json["texel"] = toRoundedArray(hit.probe.texel);
    if (explanation.hasSeparateSpecular()) json["separateSpecular"] = toRoundedArray(explanation.interpolateSpecular());
    json["fragment"] = toRoundedArray(hit.probe.color);
    json["color"] = toRoundedArray(Color(glm::vec3(explanation.report.color), hit.probe.color[3]));
    json["clamped"] = explanation.isClamped();
    json["blended"] = explanation.isBlended();
    return json;
}

void runExplainCommand(const Invocation& invocation) {
    const QPoint pixel = parsePixelOption(invocation);
    const std::optional<int> vertex = parseVertexOption(invocation);
    Renderer renderer(Reuse::OneImage);
    const Scene scene = resolvePalette(invocation.openScene().scene);
    requireGeometry(scene.model);
    const Explanation explanation = explainPixel(scene, invocation.parseSize(), pixel, renderer);
    if (invocation.hasOption("json")) {
        printOutput(explanationToJson(explanation));
    } else {
        printOutput(formatWorksheet(makeWorksheet(explanation, vertex)));
    }
}

}  // namespace

Command makeExplainCommand() {
    return {"explain",
            Invocation::tr("[FILE] --pixel X,Y"),
            Invocation::tr("Says why a pixel has its colour."),
            {{"pixel", Invocation::tr("The pixel, counted from the top left."), "X,Y"},
             {"vertex", Invocation::tr("Writes the equation out for this vertex, not the nearest."), "A|B|C"},
             Invocation::makeJsonOption()},
            runExplainCommand};
}

}  // namespace burnish

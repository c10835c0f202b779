// The per-light blocks of a worksheet.
#include "preview/probe/sheet_writer.h"

namespace burnish {
namespace {

const LightParameter& findLightParameter(const QString& key) {
    return *std::ranges::find_if(lightParameters, [&](const LightParameter& row) { return key == row.key; });
}

CellSubject makeAttenuationSubject(int light) {
    return {SheetWriter::tr("Attenuation: how much of the light is left at the distance r"),
            {"light.linearAttenuation", "light.constantAttenuation", "light.quadraticAttenuation", "light.position"},
            "L",
            light};
}

CellSubject makeSpotSubject(int light) {
    return {SheetWriter::tr("Spot factor: how much of the light is left at the angle θ from the spot's direction"),
            {"light.spotExponent", "light.spotCutoff", "light.spotDirection"},
            "L",
            light};
}

}  // namespace

SheetBlock SheetWriter::buildLightBlock(int light) const {
    const Light& source = explanation_.scene.lighting.lights.at(light);
    const BurnishLightTerms& terms = lighting_.lights[light];
    const bool facesLight = terms.normalDotLight > 0;

    const SheetCell cosineCell =
        makeNumberCell(facesLight ? "N·L" : "max(N·L, 0)", std::max(terms.normalDotLight, 0.0F),
                       {tr("The cosine of the angle between the normal and the light, or 0 if that is negative"),
                        {"light.position"},
                        "NL",
                        light});
    SheetCell power =
        makeNumberCell("(N·H)^n", 0,
                       {tr("N·H, raised to the shininess. H lies halfway between the light and the viewer"),
                        {makeControlKey("shininess")},
                        "NHLV",
                        light});
    power.valueText = formatFixed(std::max(terms.normalDotHalfway, 0.0F)) + '^' + formatCompact(side_.shininess);
    const SheetCell highlight = makeNumberCell("(N·H)^n", terms.highlight, power.subject);

    SheetRow diffuse = buildTermRow(light, "diffuse", {cosineCell}, glm::make_vec3(terms.diffuse));
    SheetRow highlightRow{tr("Highlight"),
                          {power, makeSymbolCell("="), makeNumberCell({}, terms.highlight, power.subject)}};
    if (!facesLight) {
        highlightRow.cells = {makeNumberCell({}, terms.highlight, power.subject)};
        highlightRow.remark = tr("N·L is %1: the light is behind the surface.").arg(formatFixed(terms.normalDotLight));
    }
    SheetRow specular = buildTermRow(light, "specular", {highlight}, glm::make_vec3(terms.specular));

    QString title = source.isSpotlight() ? tr("Light %1, spot") : tr("Light %1, point");
    if (source.isDirectional()) title = tr("Light %1, directional");
    SheetBlock block{title.arg(light), {buildAttenuationRow(light), buildSpotRow(light), highlightRow}, light};
    QList<SheetRow> sums{diffuse, specular};
    if (!explanation_.isIndexed()) sums.prepend(buildTermRow(light, "ambient", {}, glm::make_vec3(terms.ambient)));
    for (const SheetRow& row : std::as_const(sums)) {
        SheetCell result = row.cells.last();
        result.kind = SheetCell::Kind::Swatch;
        if (explanation_.isIndexed()) result.color = glm::vec3(result.color.x);
        block.summary.append(result);
    }
    block.rows += sums;
    return block;
}

SheetRow SheetWriter::buildAttenuationRow(int light) const {
    const Light& source = explanation_.scene.lighting.lights.at(light);
    const CellSubject subject = makeAttenuationSubject(light);
    const float attenuation = lighting_.lights[light].attenuation;
    if (source.isDirectional()) {
        return {
            tr("Attenuation"), {makeNumberCell({}, attenuation, subject)}, tr("A directional light does not fade.")};
    }
    const QString distance = formatFixed(explanation_.computeLightVector(lighting_, light).distance);
    const SheetCell fraction{
        .kind = SheetCell::Kind::Reciprocal,
        .symbol = "k_c + k_l r + k_q r^2",
        .valueText = QString("%1 + %2 × %4 + %3 × %4^2")
                         .arg(formatCompact(source.constantAttenuation), formatCompact(source.linearAttenuation),
                              formatCompact(source.quadraticAttenuation), distance),
        .subject = subject};
    return {tr("Attenuation"), {fraction, makeSymbolCell("="), makeNumberCell("att", attenuation, subject)}};
}

SheetRow SheetWriter::buildSpotRow(int light) const {
    const Light& source = explanation_.scene.lighting.lights.at(light);
    const CellSubject subject = makeSpotSubject(light);
    const float spot = lighting_.lights[light].spot;
    if (!source.isSpotlight()) return {tr("Spot"), {makeNumberCell({}, spot, subject)}, tr("It has no cone.")};

    const float angle = explanation_.computeLightVector(lighting_, light).spotAngle;
    const QString degrees = QString::number(angle, 'f', 1);
    if (spot == 0 && angle >= source.spotCutoff) {
        return {tr("Spot"),
                {makeNumberCell({}, spot, subject)},
                tr("θ is %1°, outside the cut-off of %2°.").arg(degrees, formatCompact(source.spotCutoff))};
    }
    const SheetCell power{.kind = SheetCell::Kind::Number,
                          .symbol = "(cos θ)^p",
                          .valueText = QString("(cos %1°)^%2").arg(degrees, formatCompact(source.spotExponent)),
                          .subject = subject};
    return {tr("Spot"),
            {power, makeSymbolCell("="), makeNumberCell("spot", spot, subject)},
            tr("Inside the cut-off of %1°.").arg(formatCompact(source.spotCutoff))};
}

// Factors that are always 1 for this kind of light are omitted.
SheetRow SheetWriter::buildTermRow(int light, const QString& key, const QList<SheetCell>& angularFactors,
                                   const glm::vec3& result) const {
    const Light& source = explanation_.scene.lighting.lights.at(light);
    const LightParameter& parameter = findLightParameter(key);
    QList<SheetCell> factors;
    if (!source.isDirectional())
        factors << makeNumberCell("att", lighting_.lights[light].attenuation, makeAttenuationSubject(light));
    if (source.isSpotlight()) factors << makeNumberCell("spot", lighting_.lights[light].spot, makeSpotSubject(light));
    factors << angularFactors;
    if (!explanation_.isIndexed()) factors << makeMaterialColorCell(key);
    factors << makeRgbCell(key.left(1) + '_' + QString::number(light), parameter.getValue(source),
                           {tr("%1 of light %2").arg(parameter.getLabel()).arg(light), {"light." + key}, {}, light});

    const CellSubject termSubject{tr("%1: what light %2 adds").arg(parameter.getLabel()).arg(light),
                                  (explanation_.isIndexed() ? QStringList() : makeMaterialSubject(key, {}).controls)
                                      << "light." + key,
                                  angularFactors.value(0).subject.vectors, light};
    SheetRow row{parameter.getLabel()};
    for (const SheetCell& factor : std::as_const(factors)) row.cells << factor << makeSymbolCell("×");
    row.cells.last() = makeSymbolCell("=");
    if (explanation_.isIndexed()) {
        const SheetCell weights{.kind = SheetCell::Kind::Number,
                                .valueText = "(.30 .59 .11)",
                                .subject = {tr("A light's colour counts as one intensity: .30 R + .59 G + .11 B")}};
        row.cells.insert(row.cells.size() - 2, weights);
        row.cells.insert(row.cells.size() - 2, makeSymbolCell("·"));
    }
    row.cells << makeColorOrIndexCell({}, result, termSubject);
    return row;
}

}  // namespace burnish

// The first blocks of a worksheet: the surface that was hit, and the terms that do not depend on a light.
#include "preview/probe/sheet_writer.h"

#include <QColor>

namespace burnish {
namespace {

const SideParameter& findSideParameter(const QString& key) {
    return *std::ranges::find_if(sideParameters, [&](const SideParameter& row) { return key == row.key; });
}

}  // namespace

Worksheet makeWorksheet(const Explanation& explanation, std::optional<int> vertex) {
    if (explanation.report.hit) return SheetWriter(explanation, explanation.chooseVertex(vertex)).buildWorksheet();
    return {{SheetWriter::tr("Background"),
             {{.cells = {SheetWriter::makePixelSwatch(explanation)}}, {.remark = explanation.describeReason()}}}};
}

SheetWriter::SheetWriter(const Explanation& explanation, int vertex)
    : explanation_(explanation),
      vertex_(vertex),
      lighting_(explanation.getLighting(vertex)),
      side_(explanation.getEffectiveSide(lighting_)) {}

Worksheet SheetWriter::buildWorksheet() const {
    Worksheet blocks{buildOverviewBlock()};
    if (explanation_.isLit()) {
        blocks.append(buildEquationBlock());
        for (const int light : explanation_.listEnabledLights()) blocks.append(buildLightBlock(light));
    }
    blocks.append(explanation_.isIndexed() ? buildIndexStepsBlock() : buildColorStepsBlock());
    return blocks;
}

QString SheetWriter::formatFixed(float value) {
    if (std::abs(value) >= 1000) return formatCompact(value);
    // Adding zero turns a rounded -0 into 0.
    return QString::number(std::round(double(value) * 1000) / 1000 + 0.0, 'f', 3).replace('-', u'−');
}

QString SheetWriter::formatCompact(float value) { return QString::number(value, 'g', 4).replace('-', u'−'); }

SheetCell SheetWriter::makeSymbolCell(const QString& symbol, const CellSubject& subject) {
    return {.symbol = symbol, .subject = subject};
}

SheetCell SheetWriter::makeNumberCell(const QString& symbol, float value, const CellSubject& subject) {
    return {.kind = SheetCell::Kind::Number, .symbol = symbol, .valueText = formatFixed(value), .subject = subject};
}

SheetCell SheetWriter::makeRgbCell(const QString& symbol, const glm::vec3& color, const CellSubject& subject) {
    return {.kind = SheetCell::Kind::Rgb, .symbol = symbol, .color = color, .subject = subject};
}

SheetCell SheetWriter::makePixelSwatch(const Explanation& explanation) {
    const Color& color = explanation.report.color;
    return {SheetCell::Kind::Swatch,
            tr("Pixel"),
            explanation.isIndexed() ? QString::number(explanation.report.index)
                                    : QColor::fromRgbF(color.r, color.g, color.b).name().toUpper(),
            color,
            {tr("The pixel as it is drawn, before antialiasing")}};
}

SheetBlock SheetWriter::buildOverviewBlock() const {
    const QString title = explanation_.report.hit->side == Face::Back ? tr("%1, back side") : tr("%1, front side");
    SheetBlock block{title.arg(explanation_.material().name)};
    const QString remark = (explanation_.describeReason() + ' ' + describeColorTracking()).trimmed();
    if (explanation_.isIndexed()) {
        block.rows = {buildRampRow(), {.remark = remark}};
        return block;
    }
    QList<SheetCell> cells;
    for (const Total& total : explanation_.isLit() ? interpolateTermSums() : QList<Total>()) {
        if (!cells.isEmpty()) cells.append(makeSymbolCell("+"));
        cells.append({SheetCell::Kind::Swatch, total.name, {}, total.color, total.subject});
    }
    const bool isExactSum = !explanation_.isClamped() && !explanation_.probe().textured && !explanation_.isBlended();
    if (!cells.isEmpty())
        cells.append(isExactSum ? makeSymbolCell("=")
                                : makeSymbolCell("→", {tr("The sum is clamped, textured or blended")}));
    block.rows = {{.cells = cells << makePixelSwatch(explanation_)}, {.remark = remark}};
    return block;
}

QString SheetWriter::describeColorTracking() const {
    QStringList names;
    for (const SideParameter& parameter : sideParameters) {
        if (explanation_.isLit() && explanation_.isTracked(parameter)) names.append(parameter.getLabel().toLower());
    }
    if (names.isEmpty()) return {};
    const QString list = names.size() == 1 ? names.first() : tr("%1 and %2").arg(names.first(), names.last());
    return (explanation_.isTrackingVertexColors() ? tr("The colour material takes %1 from the vertex colours.")
                                                  : tr("The colour material takes %1 from the current colour."))
        .arg(list);
}

SheetBlock SheetWriter::buildEquationBlock() const {
    const QString title = explanation_.isLitPerPixel() ? tr("The equation at the pixel")
                                                       : tr("The equation at vertex %1").arg(getVertexName(vertex_));
    if (explanation_.isIndexed()) return {title, buildIndexFormula()};

    const SheetCell emission = makeMaterialColorCell("emission");
    const SheetCell sceneAmbient =
        makeRgbCell("a_scene", explanation_.scene.lighting.model.ambient,
                    {tr("The scene's ambient light, which comes from no light in particular"), {"lightModel.ambient"}});
    return {title,
            buildColorFormula() << SheetRow{tr("Emission"), {emission}, tr("What it gives off with no light at all.")}
                                << SheetRow{
                                       tr("Scene ambient"),
                                       {makeMaterialColorCell("ambient"), makeSymbolCell("×"), sceneAmbient,
                                        makeSymbolCell("="), makeRgbCell({}, glm::make_vec3(lighting_.sceneAmbient))}}};
}

QList<SheetRow> SheetWriter::buildColorFormula() const {
    const auto makeTermCell = [this](const QString& symbol, const QString& key, const QString& description,
                                     const QString& otherControl, const QString& vectors = {}) {
        return makeSymbolCell(symbol, {description, makeMaterialSubject(key, {}).controls << otherControl, vectors});
    };
    const CellSubject falloffSubject{tr("For each light: how it fades with distance, and away from its spot's middle"),
                                     {"light.linearAttenuation", "light.constantAttenuation",
                                      "light.quadraticAttenuation", "light.spotExponent", "light.spotCutoff"},
                                     "L"};
    return {{.cells = {makeSymbolCell("e_m", makeMaterialColorCell("emission").subject), makeSymbolCell("+"),
                       makeTermCell("a_m a_scene", "ambient", tr("Scene ambient"), "lightModel.ambient"),
                       makeSymbolCell("+"), makeSymbolCell("∑", {tr("The sum over the lights")}),
                       makeSymbolCell("att_i spot_i", falloffSubject), makeSymbolCell("("),
                       makeTermCell("a_m a_i", "ambient", tr("Ambient"), "light.ambient"), makeSymbolCell("+"),
                       makeTermCell("max(N·L, 0) d_m d_i", "diffuse", tr("Diffuse"), "light.diffuse", "NL"),
                       makeSymbolCell("+"),
                       makeTermCell("(N·H)^n s_m s_i", "specular", tr("Specular"), makeControlKey("shininess"), "NH"),
                       makeSymbolCell(")")}}};
}

QList<SheetRow> SheetWriter::buildIndexFormula() const {
    const CellSubject diffuse{tr("How much diffuse light arrives"), {"light.diffuse"}, "NL"};
    const CellSubject specular{
        tr("How much specular light arrives, and at most 1"), {makeControlKey("shininess")}, "NH"};
    const CellSubject ambientIndex = makeMaterialIndexCell(0).subject;
    return {
        {.cells = {makeSymbolCell("c"), makeSymbolCell("="), makeSymbolCell("a_m", ambientIndex), makeSymbolCell("+"),
                   makeSymbolCell("d (1 − s)", diffuse),
                   makeSymbolCell("(d_m − a_m)", makeMaterialIndexCell(1).subject), makeSymbolCell("+"),
                   makeSymbolCell("s", specular), makeSymbolCell("(s_m − a_m)", makeMaterialIndexCell(2).subject)}},
        {.cells = {makeSymbolCell("d"), makeSymbolCell("="), makeSymbolCell("∑"),
                   makeSymbolCell("att_i spot_i max(N·L, 0) d_i", diffuse), makeSymbolCell("   "), makeSymbolCell("s"),
                   makeSymbolCell("="), makeSymbolCell("∑"), makeSymbolCell("att_i spot_i (N·H)^n s_i", specular)}}};
}

QString SheetWriter::makeControlKey(const QString& key) const {
    return (explanation_.report.hit->side == Face::Back ? "back." : "front.") + key;
}

CellSubject SheetWriter::makeMaterialSubject(const QString& key, const QString& description) const {
    return {description,
            {explanation_.isTracked(findSideParameter(key)) ? "colorMaterial.color" : makeControlKey(key)}};
}

SheetCell SheetWriter::makeMaterialColorCell(const QString& key) const {
    const SideParameter& parameter = findSideParameter(key);
    const bool tracked = explanation_.isTracked(parameter);
    const QString description =
        tracked ? tr("%1 of the material, taken over by the colour material") : tr("%1 of the material");
    SheetCell cell = makeRgbCell(key.left(1) + "_m", parameter.getValue(side_),
                                 makeMaterialSubject(key, description.arg(parameter.getLabel())));
    cell.tracked = tracked;
    return cell;
}

SheetCell SheetWriter::makeMaterialIndexCell(int component) const {
    const QStringList symbols{"a_m", "d_m", "s_m"};
    const QStringList descriptions{tr("The material's ambient index"), tr("The material's diffuse index"),
                                   tr("The material's specular index")};
    const QString key = component == 0 ? "colorIndexes" : QString("colorIndexes.%1").arg(component);
    return {.kind = SheetCell::Kind::Number,
            .symbol = symbols[component],
            .valueText = formatCompact(side_.colorIndexes[component]),
            .subject = {descriptions[component], {makeControlKey(key)}}};
}

}  // namespace burnish

// The last block of a worksheet, which combines the lighting terms into the pixel colour.
#include "preview/probe/sheet_writer.h"

namespace burnish {
namespace {

QString formatPercent(float numerator, float denominator) {
    return QString::number(denominator == 0 ? 0 : qRound(100 * numerator / denominator));
}

}  // namespace

QList<SheetWriter::Total> SheetWriter::sumTerms(const BurnishLighting& lighting) const {
    const auto makeTotal = [this](const QString& name, const QString& key, const QString& vectors) {
        return Total{name, glm::vec3(0), {name, makeMaterialSubject(key, {}).controls, vectors}};
    };
    QList<Total> sums{makeTotal(tr("Emission"), "emission", {}), makeTotal(tr("Ambient"), "ambient", {}),
                      makeTotal(tr("Diffuse"), "diffuse", "NL"), makeTotal(tr("Specular"), "specular", "NHLV")};
    sums[0].color = glm::make_vec3(lighting.emission);
    sums[1].color = glm::make_vec3(lighting.sceneAmbient);
    for (const BurnishLightTerms& light : lighting.lights) {
        sums[1].color += glm::make_vec3(light.ambient);
        sums[2].color += glm::make_vec3(light.diffuse);
        sums[3].color += glm::make_vec3(light.specular);
    }
    return sums;
}

QList<SheetWriter::Total> SheetWriter::interpolateTermSums() const {
    QList<Total> interpolated = sumTerms({});
    for (int vertex = 0; vertex < explanation_.probe().vertexCount; ++vertex) {
        const QList<Total> vertexTotals = sumTerms(explanation_.getLighting(vertex));
        for (int i = 0; i < vertexTotals.size(); ++i)
            interpolated[i].color += explanation_.probe().weights[vertex] * vertexTotals[i].color;
    }
    return interpolated;
}

SheetBlock SheetWriter::buildColorStepsBlock() const {
    const BurnishProbe& probe = explanation_.probe();
    QList<SheetRow> rows;
    if (explanation_.isLit()) {
        SheetRow sum{tr("Sum")};
        for (const Total& total : sumTerms(lighting_)) {
            sum.cells << makeRgbCell(total.name.toLower(), total.color, total.subject) << makeSymbolCell("+");
        }
        sum.cells.last() = makeSymbolCell("=");
        sum.cells << makeRgbCell({}, glm::make_vec3(lighting_.sum));
        rows << sum << buildClampRow();
    }
    rows << buildInterpolationRow(tr("Interpolation"), "c", &BurnishLighting::color, glm::make_vec3(probe.shaded));
    if (explanation_.hasSeparateSpecular() && explanation_.isInterpolated()) {
        rows << buildInterpolationRow({}, "h", &BurnishLighting::separateSpecular, explanation_.interpolateSpecular());
    }
    if (probe.textured || explanation_.hasSeparateSpecular()) rows << buildFragmentRow();
    if (explanation_.isBlended()) {
        rows << SheetRow{
            tr("Blending"),
            {makeNumberCell("α", probe.color[3], {tr("Opacity"), {makeControlKey("diffuse.3")}})},
            tr("The pixel is %1% this colour. The rest is what lies behind.").arg(formatPercent(probe.color[3], 1))};
    }
    rows << SheetRow{tr("Pixel"), {makeRgbCell({}, explanation_.report.color)}, tr("In whole steps of 1/255.")};
    return {tr("From the terms to the pixel"), rows};
}

SheetRow SheetWriter::buildClampRow() const {
    SheetRow row{tr("Clamping"), {makeRgbCell(addVertexSubscript("c"), glm::make_vec3(lighting_.color))}};
    row.remark =
        isLightingClamped(lighting_) ? tr("What lay outside 0 to 1 is cut off.") : tr("Nothing lay outside 0 to 1.");
    if (explanation_.hasSeparateSpecular()) {
        row.cells << makeSymbolCell(" ")
                  << makeRgbCell(addVertexSubscript("h"), glm::make_vec3(lighting_.separateSpecular),
                                 {tr("The highlight, kept apart so that no texture tints it"),
                                  {"lightModel.separateSpecular"}});
        row.remark = tr("The sum is split: h is the specular term, and c is the rest.") + ' ' +
                     (isLightingClamped(lighting_) ? tr("What lay outside 0 to 1 in either is cut off.")
                                                   : tr("Neither is outside 0 to 1 on its own."));
    }
    return row;
}

SheetRow SheetWriter::buildFragmentRow() const {
    const BurnishProbe& probe = explanation_.probe();
    SheetRow row{probe.textured ? tr("Texture") : tr("Together"), {makeRgbCell("c", glm::make_vec3(probe.shaded))}};
    glm::vec3 unclamped = glm::make_vec3(probe.shaded);
    if (probe.textured) {
        row.cells << makeSymbolCell("×")
                  << makeRgbCell(tr("texel"), glm::make_vec3(probe.texel),
                                 {tr("The texture's colour here"), {"material.texture"}});
        unclamped *= glm::make_vec3(probe.texel);
    }
    if (explanation_.hasSeparateSpecular()) {
        row.cells << makeSymbolCell("+") << makeRgbCell("h", explanation_.interpolateSpecular());
        unclamped += explanation_.interpolateSpecular();
    }
    const bool wasClamped = std::max({unclamped.r, unclamped.g, unclamped.b}) > 1.001F;
    row.cells << makeSymbolCell(wasClamped ? "→" : "=") << makeRgbCell({}, glm::make_vec3(probe.color));
    if (wasClamped) row.remark = tr("Cut off at 1.");
    return row;
}

SheetBlock SheetWriter::buildIndexStepsBlock() const {
    QList<SheetRow> rows;
    if (explanation_.isLit()) {
        const QList<Total> sums = sumTerms(lighting_);
        const float diffuse = sums[2].color.x;
        const float specular = sums[3].color.x;
        rows << SheetRow{tr("Sums"),
                         {makeNumberCell("d", diffuse, {tr("The lights' diffuse terms together"), {}, "NL"}),
                          makeSymbolCell(" "),
                          makeNumberCell("s", specular, {tr("The lights' specular terms together"), {}, "NHLV"})},
                         specular > 1 ? tr("s is cut off at 1.") : QString()}
             << buildIndexRow(diffuse, std::min(specular, 1.0F));
    }
    rows << buildInterpolationRow(tr("Interpolation"), "c", &BurnishLighting::color,
                                  glm::make_vec3(explanation_.probe().color));
    rows << SheetRow{tr("Pixel"),
                     {{SheetCell::Kind::Number, tr("index"), QString::number(explanation_.report.index)},
                      makeSymbolCell("→"),
                      makeRgbCell({}, explanation_.report.color)},
                     explanation_.scene.palette.dither
                         ? tr("Dithering picks one of the two nearest entries of the palette.")
                         : tr("The nearest entry of the palette.")};
    return {tr("From the terms to the pixel"), rows};
}

SheetRow SheetWriter::buildIndexRow(float diffuseSum, float specularSum) const {
    const auto makeDeltaCell = [this](int which) {
        SheetCell cell = makeMaterialIndexCell(which);
        cell.symbol += " − a_m";
        cell.valueText = formatCompact(side_.colorIndexes[which] - side_.colorIndexes.x);
        return cell;
    };
    const bool isCapped = lighting_.sum[0] == side_.colorIndexes.z;
    const bool wrapped = lighting_.color[0] != lighting_.sum[0];
    SheetRow row{
        tr("Index"),
        {makeMaterialIndexCell(0), makeSymbolCell("+"), makeNumberCell("d", diffuseSum), makeSymbolCell("×"),
         makeNumberCell("1 − s", 1 - specularSum), makeSymbolCell("×"), makeDeltaCell(1), makeSymbolCell("+"),
         makeNumberCell("s", specularSum), makeSymbolCell("×"), makeDeltaCell(2),
         makeSymbolCell(isCapped || wrapped ? "→" : "="), makeNumberCell(addVertexSubscript("c"), lighting_.color[0])}};
    if (isCapped) row.remark = tr("It never passes the specular index.");
    if (wrapped) row.remark = tr("%1 lies outside the palette, and wraps round.").arg(formatFixed(lighting_.sum[0]));
    return row;
}

SheetRow SheetWriter::buildRampRow() const {
    const glm::vec3 indexes = side_.colorIndexes;
    const float index = explanation_.probe().color[0];
    QString remark = tr("Index %1 lies outside the material's ramp.").arg(formatFixed(index));
    if (index >= indexes.x && index <= indexes.y) {
        remark = tr("Index %1 lies %2% of the way from the ambient index, %3, to the diffuse index, %4.")
                     .arg(formatFixed(index), formatPercent(index - indexes.x, indexes.y - indexes.x),
                          formatCompact(indexes.x), formatCompact(indexes.y));
    } else if (index >= indexes.y && index <= indexes.z) {
        remark = tr("Index %1 lies %2% of the way from the diffuse index, %3, to the specular index, %4.")
                     .arg(formatFixed(index), formatPercent(index - indexes.y, indexes.z - indexes.y),
                          formatCompact(indexes.y), formatCompact(indexes.z));
    }
    return {.remark = remark, .ramp = RampPosition{explanation_.scene.palette.computeEntries(), indexes, index}};
}

SheetRow SheetWriter::buildInterpolationRow(const QString& name, const QString& symbol,
                                            const std::function<const float*(const BurnishLighting&)>& value,
                                            const glm::vec3& result) const {
    if (!explanation_.isInterpolated()) {
        QString remark = tr("None: flat shading gives the whole of it the colour of its last vertex.");
        if (explanation_.probe().vertexCount == 1) remark = tr("None: a point has one vertex.");
        if (explanation_.isLitPerPixel())
            remark = tr("Of the normal and the position, before lighting: shading is per pixel.");
        return {.name = name, .remark = remark};
    }
    SheetRow row{name};
    for (int vertex = 0; vertex < explanation_.probe().vertexCount; ++vertex) {
        const QString suffix = '_' + getVertexName(vertex);
        row.cells << makeNumberCell(
            "w" + suffix, explanation_.probe().weights[vertex],
            {tr("The weight of vertex %1: the nearer the pixel, the greater").arg(getVertexName(vertex))});
        if (explanation_.isIndexed()) row.cells << makeSymbolCell("×");
        row.cells << makeColorOrIndexCell(symbol + suffix, glm::make_vec3(value(explanation_.getLighting(vertex))))
                  << makeSymbolCell("+");
    }
    row.cells.last() = makeSymbolCell("=");
    row.cells << makeColorOrIndexCell(symbol, result);
    return row;
}

SheetCell SheetWriter::makeColorOrIndexCell(const QString& symbol, const glm::vec3& value,
                                            const CellSubject& subject) const {
    SheetCell cell =
        explanation_.isIndexed() ? makeNumberCell(symbol, value.x, subject) : makeRgbCell(symbol, value, subject);
    cell.color = value;
    return cell;
}

QString SheetWriter::addVertexSubscript(const QString& symbol) const {
    return explanation_.isInterpolated() ? symbol + '_' + getVertexName(vertex_) : symbol;
}

}  // namespace burnish

#include "preview/probe/worksheet.h"
#include "preview/terms.h"
#include "quad_scenes.h"
#include "random_scene_generator.h"
#include "support/suite.h"

#include <glm/gtc/type_ptr.hpp>

namespace burnish::test {
namespace {

constexpr float colorTolerance = 1.0F / 255;

// Recomputes the pixel colour from the lighting terms, the vertex weights and the texel.
glm::vec3 sumLightingTerms(const Explanation& explanation) {
    glm::vec3 primaryColor(0);
    glm::vec3 secondaryColor(0);
    for (int vertex = 0; vertex < explanation.probe().vertexCount; ++vertex) {
        const BurnishLighting& vertexLighting = explanation.getLighting(vertex);
        glm::vec3 vertexPrimary = glm::make_vec3(vertexLighting.emission) + glm::make_vec3(vertexLighting.sceneAmbient);
        if (!explanation.isLit()) vertexPrimary = glm::make_vec3(vertexLighting.currentColor);
        glm::vec3 vertexSecondary(0);
        for (const BurnishLightTerms& light : vertexLighting.lights) {
            vertexPrimary += glm::make_vec3(light.ambient) + glm::make_vec3(light.diffuse);
            (explanation.hasSeparateSpecular() ? vertexSecondary : vertexPrimary) += glm::make_vec3(light.specular);
        }
        primaryColor += explanation.probe().weights[vertex] * glm::clamp(vertexPrimary, 0.0F, 1.0F);
        secondaryColor += explanation.probe().weights[vertex] * glm::clamp(vertexSecondary, 0.0F, 1.0F);
    }
    return glm::min(primaryColor * glm::make_vec3(explanation.probe().texel) + secondaryColor, 1.0F);
}

// Returns the value of `cell`. A numeric cell is parsed from its displayed text, so it includes the rounding.
glm::vec3 evaluateCell(const SheetCell& cell) {
    if (cell.kind == SheetCell::Kind::Rgb || cell.kind == SheetCell::Kind::Swatch) return cell.color;
    const auto parseFactor = [](QString text) {
        const QStringList power = text.replace(u'−', '-').remove('(').remove("°)").split('^');
        const float base =
            power[0].startsWith("cos") ? std::cos(glm::radians(power[0].mid(4).toFloat())) : power[0].toFloat();
        return std::pow(base, power.value(1, "1").toFloat());
    };
    if (cell.valueText == "(.30 .59 .11)") return {0.30F, 0.59F, 0.11F};
    float sum = 0;
    for (const QString& term : cell.valueText.split(" + ")) {
        float product = 1;
        for (const QString& factor : term.split(" × ")) product *= parseFactor(factor);
        sum += product;
    }
    return glm::vec3(cell.kind == SheetCell::Kind::Reciprocal ? 1 / sum : sum);
}

// Evaluates the expression to the left of the last operator in `row`.
glm::vec3 evaluateLeftSide(const SheetRow& row) {
    glm::vec3 sum(0);
    glm::vec3 product(1);
    bool hasDotProduct = false;
    for (const SheetCell& cell : row.cells.first(row.cells.size() - 2)) {
        if (cell.symbol == "+") sum += std::exchange(product, glm::vec3(1));
        if (cell.kind != SheetCell::Kind::Symbol) product *= evaluateCell(cell);
        hasDotProduct = hasDotProduct || cell.symbol == "·";
    }
    return sum + (hasDotProduct ? glm::vec3(product.r + product.g + product.b) : product);
}

QString formatProbeWorksheet(const Scene& scene, Renderer& renderer) {
    return formatWorksheet(makeWorksheet(explainPixel(scene, {40, 40}, {15, 22}, renderer)));
}

}  // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

    Renderer renderer_{Reuse::ManyImages};

    static void addModeRows() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("shading");
        for (int mode = 0; mode < 2; ++mode) {
            for (int shading = 0; shading < 3; ++shading) {
                QTest::addRow("%s, %s", std::array{"RGBA", "index"}.at(mode),
                              std::array{"flat", "smooth", "per pixel"}.at(shading))
                    << mode << shading;
            }
        }
    }

    // Calls `check` for each random pixel that hits the model. Returns the number of hits.
    int probeRandomScenes(int sceneCount, int pixelsPerScene,
                          const std::function<void(const Explanation&, const QImage&)>& check) {
        QFETCH(int, mode);
        QFETCH(int, shading);
        RandomSceneGenerator generator(8 + 3 * mode + shading);
        int hitCount = 0;
        for (int trial = 0; trial < sceneCount; ++trial) {
            const Scene scene = generator.generateScene(ColorMode(mode), Shading(shading));
            const QImage frame =
                renderer_.drawFrame(scene, {40 + generator.generateInt(120), 40 + generator.generateInt(120)});
            for (int i = 0; i < pixelsPerScene && !QTest::currentTestFailed(); ++i) {
                const QPoint pixel{generator.generateInt(frame.width()), generator.generateInt(frame.height())};
                const Explanation explanation = explainPixel(scene, frame.size(), pixel, renderer_);
                if (!explanation.report.hit) continue;
                ++hitCount;
                check(explanation, frame);
            }
        }
        return hitCount;
    }

private slots:
    void resultMatchesRenderedPixel_data() { addModeRows(); }

    void resultMatchesRenderedPixel() {
        const int hitCount = probeRandomScenes(60, 40, [](const Explanation& explanation, const QImage& frame) {
            if (explanation.isIndexed()) {
                const int drawn = frame.pixelIndex(explanation.pixel);
                float interpolatedIndex = 0;
                for (int i = 0; i < explanation.probe().vertexCount; ++i)
                    interpolatedIndex += explanation.probe().weights[i] * explanation.getLighting(i).color[0];
                QCOMPARE(explanation.report.index, drawn);
                QCOMPARE_LT(std::abs(interpolatedIndex - explanation.probe().color[0]), 0.01F);
                QCOMPARE_LE(std::abs(interpolatedIndex - float(drawn)),
                            explanation.scene.palette.dither ? 1.0F : 0.51F);
                return;
            }
            const QRgb pixel = frame.pixel(explanation.pixel);
            const glm::vec3 drawn = glm::vec3(qRed(pixel), qGreen(pixel), qBlue(pixel)) * colorTolerance;
            QCOMPARE_LE(computeMaxChannelError(explanation.report.color, drawn), colorTolerance * 1.001F);
            QCOMPARE_LE(computeMaxChannelError(glm::make_vec3(explanation.probe().color), drawn), colorTolerance);
            QCOMPARE_LE(computeMaxChannelError(sumLightingTerms(explanation), drawn), colorTolerance);
            QVERIFY(!explanation.isBlended());
            if (explanation.isClamped() || explanation.probe().textured) return;
            glm::vec3 sum(0);
            for (const Term& term : collectLightingTerms(explanation.scene, *explanation.report.hit)) sum += term.color;
            QCOMPARE_LE(computeMaxChannelError(sum, drawn), colorTolerance);
        });
        QCOMPARE_GT(hitCount, 800);
    }

    void everyPrintedEquationHolds_data() { addModeRows(); }

    void everyPrintedEquationHolds() {
        int equationCount = 0;
        probeRandomScenes(25, 6, [&](const Explanation& explanation, const QImage&) {
            for (const SheetBlock& block : makeWorksheet(explanation, explanation.pixel.x() % 3)) {
                for (const SheetRow& row : block.rows) {
                    if (row.cells.value(row.cells.size() - 2).symbol != "=") continue;
                    const glm::vec3 result = evaluateCell(row.cells.last());
                    // Values are printed with three decimals, and an exponent or a long ramp amplifies the rounding
                    // error.
                    const float tolerance = row.name == "Highlight" ? 0.04F : 0.005F;
                    const bool isIndexEquation = explanation.isIndexed() && !block.light;
                    QVERIFY2(
                        computeMaxChannelError(evaluateLeftSide(row), result) < (isIndexEquation ? 0.3F : tolerance),
                        qPrintable(formatWorksheet({{block.title, {row}}})));
                    ++equationCount;
                }
            }
        });
        QCOMPARE_GT(equationCount, 300);
    }

    void worksheetReportsSideAndReason() {
        Scene scene = makeTestScene({flipFaces(makeQuad())}, {{.name = "<b>a_b</b> %1"}});
        QVERIFY(formatProbeWorksheet(scene, renderer_).startsWith("<b>a_b</b> %1, back side"));
        QVERIFY(formatProbeWorksheet(scene, renderer_).contains("with N reversed"));
        scene.lighting.model.twoSided = false;
        QVERIFY(formatProbeWorksheet(scene, renderer_).contains("front side"));
        QVERIFY(formatProbeWorksheet(scene, renderer_).contains("lighting is one-sided"));
        scene.camera.pan({2, 0});
        QVERIFY(formatProbeWorksheet(scene, renderer_).contains("background"));
    }

    void worksheetReportsColorMaterialOverrides() {
        Mesh colored = makeQuad();
        colored.colors.assign(4, {0.125F, 0.25F, 0.5F, 1});
        Scene scene = makeTestScene({colored}, {{.colorMaterial = {.enabled = true, .color = {0.75F, 0, 0, 1}}}});
        QVERIFY(formatProbeWorksheet(scene, renderer_).contains("takes ambient and diffuse from the current colour"));
        QVERIFY(formatProbeWorksheet(scene, renderer_).contains("(0.750 0.000 0.000) × (0.200"));
        scene.model.materials[0].colorMaterial.source = ColorSource::VertexColors;
        QVERIFY(formatProbeWorksheet(scene, renderer_).contains("from the vertex colours"));
        QVERIFY(formatProbeWorksheet(scene, renderer_).contains("(0.125 0.250 0.500) × (0.200"));
        scene.model.materials[0].colorMaterial.face = Face::Back;
        QVERIFY(!formatProbeWorksheet(scene, renderer_).contains("colour material"));
    }

    void nearestBlendedSurfaceIsExplained() {
        const Scene scene = makeTestScene({makeQuad(), makeQuad(0.5F)},
                                          {makeEmissiveMaterial(blue), makeEmissiveMaterial({2, 0, 0, 0.25F})});
        const Explanation explanation = explainPixel(scene, {40, 40}, {15, 22}, renderer_);
        QVERIFY(explanation.isBlended() && explanation.isClamped());
        QCOMPARE_LE(computeMaxChannelError(explanation.report.color, {0.25F, 0, 0.75F}), colorTolerance);
        QVERIFY(formatProbeWorksheet(scene, renderer_).contains("The pixel is 25% this colour"));
        QVERIFY(formatProbeWorksheet(scene, renderer_).contains("is cut off"));
    }

    void clampingNoteMatchesTheSum() {
        Material material = makeEmissiveMaterial({0.6F, 0.6F, 0.6F, 1});
        material.front.diffuse = {0, 0, 0, 1};
        material.front.specular = {0.6F, 0.6F, 0.6F, 1};
        Scene scene = makeTestScene({makeQuad()}, {material});
        scene.lighting.lights[0].enabled = true;
        const Explanation untextured = explainPixel(scene, {40, 40}, {15, 22}, renderer_);
        QVERIFY(!untextured.hasSeparateSpecular());
        QCOMPARE(untextured.interpolateSpecular(), glm::vec3(0));
        QVERIFY(formatProbeWorksheet(scene, renderer_).contains("What lay outside 0 to 1 is cut off."));

        QImage pixels(1, 1, QImage::Format_RGBA8888);
        pixels.fill(Qt::white);
        scene.model.materials[0].texture = Texture{.image = std::make_shared<TextureImage>(pixels)};
        const QString text = formatProbeWorksheet(scene, renderer_);
        QVERIFY(text.contains("Neither is outside 0 to 1 on its own.") && text.contains("Cut off at 1."));
        QVERIFY(!text.contains("Nothing lay outside"));
    }
};

BURNISH_SUITE(ExplanationTest)

}  // namespace burnish::test

#include "explanation_test.moc"

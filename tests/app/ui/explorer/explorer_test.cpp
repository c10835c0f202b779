#include "explorer_helpers.h"
#include "ui/explorer/math_text.h"
#include "ui/explorer/plots/line_plot.h"
#include "ui/explorer/plots/lobe_plot.h"
#include "ui/explorer/probe/vector_overlay.h"
#include "ui/explorer/terms/term_row.h"

#include <QClipboard>
#include <QMenu>
#include <QPainter>
#include <QToolButton>
#include <QXmlStreamReader>
#include <glm/gtc/type_ptr.hpp>

namespace burnish::test {
namespace {

constexpr QPoint frontFaceOffset(-110, -20);
constexpr QPoint backFaceOffset(60, -20);

// Returns the object names of the controls that have a visible highlight outline.
QStringList findHighlightedControls(WindowFixture& editor) {
    QStringList names;
    for (const QWidget* outline : editor.window().findChildren<QWidget*>("spotlight")) {
        const QWidget* control = outline->parentWidget();
        while (control->objectName().isEmpty()) control = control->parentWidget();
        if (!outline->visibleRegion().isEmpty()) names.append(control->objectName());
    }
    return names;
}

double measureVectorCoverage(WindowFixture& editor, QChar vector) {
    const QRgb color = getVectorColor(vector, true).rgb();
    return computePixelFraction(editor.viewport().grab().toImage(), [=](QRgb pixel) { return pixel == color; });
}

double findCurvePeakX(const PlotCurve& curve) { return std::ranges::max(curve.points, {}, &QPointF::y).x(); }

QString saveFigure(WindowFixture& editor, const QString& title, const QString& name) {
    const QString path = editor.getTempPath(name);
    editor.queueDialogText(path);
    editor.findWidget<QToolButton>("Save figure: " + title).menu()->actions().at(name.endsWith("svg"))->trigger();
    return QTest::qWaitFor([&] { return QFile::exists(path); }, 30000) ? path : QString();
}

class ExplorerTest : public QObject {
    Q_OBJECT

private slots:
    void probeResultForClosedModelIsDiscarded() {
        WindowFixture editor;
        clickAndProbe(editor, {});
        const auto& probe = *editor.window().findChild<ProbeTool*>();
        editor.document().editSelectedMaterials("Edit", [](Material& material) { material.front.shininess = 3; });
        editor.window().setLearning(false);
        QVERIFY(!probe.isUpToDate());
        editor.document().reset(makeDefaultScene());
        QTRY_VERIFY(probe.isUpToDate());
        QVERIFY(!probe.explanation());
    }

    void learnModeReplacesLeftPanels() {
        WindowFixture editor;
        const QWidget& presets = editor.findWidget("Presets");
        const int viewportWidth = editor.viewport().width();
        QVERIFY(!findWorksheetView(editor).isVisible());
        editor.pressKeys(Qt::Key_F4);
        QVERIFY(waitForExplanation(editor).report.hit);
        QVERIFY(!presets.isVisible() && !findWorksheetView(editor).visibleRegion().isEmpty());
        QVERIFY(editor.viewport().width() > 500 && measureVectorCoverage(editor, 'N') > 0);
        editor.click("Learn");
        QTRY_COMPARE(editor.viewport().width(), viewportWidth);
        QVERIFY(presets.isVisible() && !findWorksheetView(editor).isVisible());
        QCOMPARE(measureVectorCoverage(editor, 'N'), 0);
    }

    void theProbeStartsOnTheModel() {
        Scene scene = makeDefaultScene();
        scene.camera.zoom(0.2F);
        WindowFixture editor(scene);
        editor.pressKeys(Qt::Key_F4);
        QVERIFY(waitForExplanation(editor).report.hit);
        editor.openViaDialog(writeQuadRowModel(editor, 9));
        QVERIFY(waitForExplanation(editor).report.hit &&
                waitForExplanation(editor).material().name.startsWith("paint"));
    }

    void aClickExplainsThatPixel() {
        WindowFixture editor;
        const Explanation explanation = clickAndProbe(editor, backFaceOffset);
        QCOMPARE(explanation.pixel, editor.viewport().rect().center() + backFaceOffset);
        QVERIFY(std::abs(editor.waitForImage().pixelColor(explanation.pixel).redF() - explanation.report.color.r) <
                0.02);
        editor.click("Copy the equation as text");
        QCOMPARE(QGuiApplication::clipboard()->text(), formatWorksheet(makeWorksheet(explanation)));
        QVERIFY(QGuiApplication::clipboard()->text().contains("back side"));
        for (const QString vertex : {"A", "C"}) {
            editor.click(editor.findWidget(vertex, &editor.findWidget("Vertex")));
            QVERIFY(findWorksheetView(editor).accessibleDescription().contains("at vertex " + vertex));
        }
        editor.enterText(editor.findWidget("Probed pixel, X"), "2");
        QVERIFY(!waitForExplanation(editor).report.hit);
        QVERIFY(!editor.document().isModified());
    }

    void probeUpdatesOnEditAndCameraChange() {
        WindowFixture editor;
        const Explanation before = clickAndProbe(editor, frontFaceOffset);
        setColor(editor, "Emission, front", "800000");
        QVERIFY(std::abs(waitForExplanation(editor).report.color.r - before.report.color.r - 0.5F) < 0.01F);

        const auto getProbedPosition = [](const Explanation& explanation) {
            return glm::inverse(explanation.scene.camera.computeViewMatrix()) *
                   glm::vec4(glm::make_vec3(explanation.probe().atPixel.position), 1);
        };
        editor.drag(editor.viewport(), {30, 300}, {90, 300});
        QVERIFY(waitForExplanation(editor).pixel.x() > before.pixel.x() + 20);
        QVERIFY(glm::distance(getProbedPosition(waitForExplanation(editor)), getProbedPosition(before)) < 0.01F);

        const QPoint marker = waitForExplanation(editor).pixel;
        const Camera camera = editor.scene().camera;
        editor.drag(editor.viewport(), marker, marker + QPoint(0, 40));
        QCOMPARE(waitForExplanation(editor).pixel, marker + QPoint(0, 40));
        QVERIFY(editor.scene().camera == camera);

        editor.click("Colour index");
        QVERIFY(waitForExplanation(editor).report.index > 0);
        QVERIFY(findWorksheetView(editor).sheet().first().rows.first().ramp);
    }

    void hoveredTermHighlightsControlAndVector() {
        WindowFixture editor;
        editor.window().resize(1366, 1100);
        clickAndProbe(editor, backFaceOffset);
        const double normal = measureVectorCoverage(editor, 'N');
        QVERIFY(normal > 0 && measureVectorCoverage(editor, 'H') > 0);
        editor.hover(findWorksheetView(editor), findTermCenter(editor, "d_m"));
        QTRY_COMPARE(findHighlightedControls(editor), QStringList{"back.diffuse"});
        editor.hover(findWorksheetView(editor), findTermCenter(editor, "N·L"));
        QTRY_COMPARE(findHighlightedControls(editor), QStringList{"light.position"});
        QVERIFY(measureVectorCoverage(editor, 'N') > normal && measureVectorCoverage(editor, 'H') == 0);

        editor.click(findWorksheetView(editor), findTermCenter(editor, "Light 0, directional"));
        editor.click(findWorksheetView(editor), findTermCenter(editor, "Light 1, directional"));
        QCOMPARE(editor.document().selection().light, 1);
        editor.hover(findWorksheetView(editor), findTermCenter(editor, "s_1"));
        QTRY_COMPARE(findHighlightedControls(editor), QStringList{"light.specular"});
        editor.hover(editor.viewport());
        QTRY_COMPARE(findHighlightedControls(editor), QStringList());
    }

    void angleIsDrawnToFirstVectorOtherThanN() {
        WindowFixture editor;
        const Explanation explanation = clickAndProbe(editor, frontFaceOffset);
        const auto hasWedge = [&](const QString& vectorNames, QChar secondVector) {
            QImage drawn(editor.viewport().size(), QImage::Format_ARGB32);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            VectorOverlay(explanation, explanation.scene.camera, drawn.size()).paint(painter, 0, 0, vectorNames);
            painter.end();
            int wedgePixelCount = 0;
            for (int i = 0; i < drawn.width() * drawn.height(); ++i) {
                const QColor pixel = drawn.pixelColor(i % drawn.width(), i / drawn.width());
                wedgePixelCount +=
                    pixel.alpha() == 110 && std::abs(pixel.hue() - getVectorColor(secondVector, true).hue()) < 5 ? 1
                                                                                                                 : 0;
            }
            return wedgePixelCount > 10;
        };
        QVERIFY(hasWedge("NHLV", 'H') && hasWedge("LN", 'L'));
        // The plane of the angle between N and V is viewed edge-on.
        QVERIFY(!hasWedge("NV", 'H'));
    }

    void everyTermHasItsControl() {
        Scene scene = makeDefaultScene();
        scene.lighting.lights[0] = {.enabled = true, .position = {0, 0, 0, 1}, .spotCutoff = 60};
        Material& material = scene.model.materials[0];
        material.colorMaterial = {.enabled = true, .color = {1, 1, 1, 0.5F}};
        QImage pixels(1, 1, QImage::Format_RGBA8888);
        pixels.fill(Qt::gray);
        material.texture = {.image = std::make_shared<TextureImage>(TextureImage{pixels})};
        WindowFixture editor(scene);
        QSet<QString> controls;
        for (const char* mode : {"RGBA", "Colour index"}) {
            editor.click(mode);
            clickAndProbe(editor, frontFaceOffset);
            for (const SheetLayout::HitTarget& target : findWorksheetView(editor).targets()) {
                for (const QString& control : target.subject.controls) controls.insert(control);
                QVERIFY2(target.box.right() <= findWorksheetView(editor).width(), qPrintable(target.name));
            }
        }
        QCOMPARE_GT(controls.size(), 18);
        for (const QString& control : controls)
            QVERIFY2(editor.window().findChild<QWidget*>(control), qPrintable(control));
    }

    void aTermFillsTheViewportWithoutAnEdit() {
        WindowFixture editor;
        showTermsPanel(editor);
        const QImage allTermsImage = editor.waitForImage();
        const auto isBlack = [](QRgb pixel) { return qGray(pixel) < 4; };
        QVERIFY(computePixelFraction(editor.findWidget<TermButton>("Emission alone").image(), isBlack) > 0.2);
        editor.click("Specular alone");
        QVERIFY(computePixelFraction(editor.waitForImage(), isBlack) > 0.1);
        editor.click("N·L of light 0");
        const QImage firstLightImage = editor.waitForImage();
        QVERIFY(computePixelFraction(firstLightImage, [](QRgb pixel) { return pixel == qRgb(253, 231, 37); }) > 0.005);
        editor.findWidget("Light to study").setFocus();
        editor.pressKeys(Qt::Key_Down);
        QVERIFY(editor.waitForImage() != firstLightImage);
        editor.click("Clamped pixels");
        QTRY_VERIFY(computePixelFraction(editor.viewport().grab().toImage(),
                                         [](QRgb pixel) { return pixel == qRgb(255, 0, 0); }) > 0.005);
        editor.click("Show the whole image");
        QCOMPARE(editor.waitForImage(), allTermsImage);
        QVERIFY(!editor.document().isModified());

        setColor(editor, "Emission, front", "ff0000");
        showTermsPanel(editor);
        QVERIFY(computePixelFraction(editor.findWidget<TermButton>("Emission alone").image(), isRed) > 0.1);
        editor.click("Emission alone");
        editor.click("Colour index");
        QVERIFY(!editor.findWidget("Show the whole image").isVisible());
    }

    void plotsUpdateOnMaterialEditAndLightDrag() {
        WindowFixture editor;
        auto& lobes = editor.findWidget<LobePlot>("Lobes");
        editor.hover(lobes);
        QCOMPARE(findCurvePeakX(lobes.curves().at(1)), 40);
        editor.drag(lobes, lobes.getLightHandlePosition().toPoint(), {lobes.width() - 60, 100});
        QVERIFY(lobes.lightAngle() > 45);
        QCOMPARE(findCurvePeakX(lobes.curves().at(1)), -lobes.lightAngle());
        QVERIFY(!editor.document().isModified());

        editor.click(editor.findWidget("Both", &editor.findWidget("Sides to plot")));
        QCOMPARE(lobes.curves().size(), 4);
        editor.enterText(editor.findWidget("Shininess, back"), "2");
        waitForPlots(editor);
        const auto& highlight = editor.findWidget<LinePlot>("Highlight");
        QVERIFY(std::abs(highlight.curves().at(1).points.at(120).y() - 0.25) < 1e-3);

        editor.click("Spot");
        editor.enterText(editor.findWidget("Linear attenuation"), "0.5");
        waitForPlots(editor);
        const QPointF probedPoint = editor.findWidget<LinePlot>("Attenuation").probedPoint().value();
        QVERIFY(std::abs(probedPoint.y() - 1 / (1 + 0.5 * probedPoint.x())) < 1e-3);
        QCOMPARE(editor.findWidget<LinePlot>("Spot falloff").curves().first().points.last().y(), 0);
    }

    void figuresAreSavedAsPngAndSvg() {
        WindowFixture editor;
        const auto isSaturated = [](QRgb pixel) { return QColor(pixel).saturation() > 100; };
        for (const auto& [panel, title] : {std::pair("probe", "Equation"), {"terms", "Terms"}, {"plots", "Lobes"}}) {
            editor.window().showPanel(panel);
            editor.waitForImage();
            const QImage image(saveFigure(editor, title, panel + QString(".png")));
            QVERIFY(image.width() > 1600 && computePixelFraction(image.scaledToWidth(400), isSaturated) > 0.002);

            QFile svgFile(saveFigure(editor, title, panel + QString(".svg")));
            QVERIFY(svgFile.open(QIODevice::ReadOnly));
            QXmlStreamReader xml(&svgFile);
            QString text;
            while (!xml.atEnd()) text += xml.readNext() == QXmlStreamReader::Characters ? xml.text() : QStringView();
            QVERIFY(!xml.hasError() && text.contains("Specular"));
        }
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(ExplorerTest)

}  // namespace burnish::test

#include "explorer_test.moc"

// Generates the images of docs/lighting.md. Run by docs/images/remake.sh, not as a test.
#include "explorer_helpers.h"
#include "models/shapes/shapes.h"
#include "models/shapes/surface.h"
#include "ui/explorer/plots/plot.h"
#include "ui/explorer/terms/term_row.h"

namespace burnish::test {
namespace {

constexpr QSize lightingWindowSize(1440, 900);

void saveLightingImage(const QImage& image, const QString& name) {
    QVERIFY(image.save(qEnvironmentVariable("BURNISH_IMAGE_DIRECTORY") + "/lighting-" + name + ".png", nullptr, 0));
}

// Saves `figure` at half of its exported size.
void saveLightingFigure(WindowFixture& editor, const Figure& figure, const QString& name) {
    writeFigure(figure, editor.getTempPath("figure.png"), FigureFormat::Png);
    const QImage image(editor.getTempPath("figure.png"));
    saveLightingImage(image.scaledToWidth(image.width() / 2, Qt::SmoothTransformation), name);
}

void saveTermsFigure(WindowFixture& editor, const QList<TermView>& views, bool isSum, const QString& name) {
    Renderer renderer(Reuse::ManyImages);
    Scene scene = editor.scene();
    scene.camera.zoom(1.05F);
    QList<QImage> images;
    for (const TermView& view : views)
        images.append(drawTermView(scene, view, QSize(figureScale, figureScale) * termFigureSide, renderer));
    saveLightingFigure(editor, makeTermRowFigure(views, images, isSum), name);
}

// Saves a screenshot of the window, after a delay for the thumbnails to render.
void saveLightingScreenshot(WindowFixture& editor, const QString& name) {
    QTest::qWait(2500);
    saveLightingImage(editor.window().grab().toImage(), name);
}

// Unlike WindowFixture::hover(), leaves the worksheet scrolled to the top.
void hoverOverTerm(WindowFixture& editor, const QString& name) {
    QTest::mouseMove(editor.window().windowHandle(),
                     findWorksheetView(editor).mapTo(&editor.window(), findTermCenter(editor, name)));
}

Scene makeCoarseSphereScene() {
    Mesh mesh;
    addSurface(mesh,
               revolveProfile([](double v) { return glm::dvec2(std::sin(v * twoPi / 2), -std::cos(v * twoPi / 2)); }),
               10, 6);
    Model model{.parts = {{.mesh = makeSharedMesh(std::move(mesh))}},
                .materials = {makeDefaultScene().model.materials.first()}};
    model.updateBounds();
    return makeSceneWithModel(model);
}

Scene makeSpotlitCubeScene() {
    Scene scene = makeSceneWithModel(*makeShape("cube"));
    scene.model.materials[0].setSide(Face::FrontAndBack, makeDefaultScene().model.materials[0].back);
    scene.display.shading = Shading::PerPixel;
    scene.lighting.lights = {};
    scene.lighting.lights[0] = {.enabled = true,
                                .position = {-0.9F, 0.7F, -2, 1},
                                .spotDirection = {0.45F, -0.45F, -1},
                                .spotExponent = 14,
                                .spotCutoff = 20,
                                .linearAttenuation = 0.1F,
                                .quadraticAttenuation = 0.04F};
    return scene;
}

class LightingImages : public QObject {
    Q_OBJECT

private slots:
    void captureProbe() {
        WindowFixture editor;
        editor.window().resize(lightingWindowSize);
        clickAndProbe(editor, {-95, -62});
        hoverOverTerm(editor, "(N·H)^n");
        saveLightingScreenshot(editor, "probe");
    }

    void captureTerms() {
        using enum TermView::Kind;
        Scene scene = makeDefaultScene();
        scene.model.materials[0].back.emission = {0.3F, 0.04F, 0, 1};
        scene.lighting.model.ambient = {0.45F, 0.45F, 0.45F, 1};
        WindowFixture editor(scene);
        saveTermsFigure(editor, makeTermViews({}), true, "terms");
        saveTermsFigure(editor, {{Result, 0}, {NormalDotLight, 0}, {NormalDotHalfway, 0}, {Clamped}}, false,
                        "false-color");
    }

    void capturePlots() {
        WindowFixture editor;
        clickAndProbe(editor, {-80, -60});
        editor.click(editor.findWidget("Both", &editor.findWidget("Sides to plot")));
        saveLightingFigure(editor, editor.findWidget<Plot>("Lobes").toFigure(), "lobes");
        saveLightingFigure(editor, editor.findWidget<Plot>("Highlight").toFigure(), "highlight");
    }

    void captureSpotLight() {
        WindowFixture editor(makeSpotlitCubeScene());
        editor.window().resize(lightingWindowSize);
        clickAndProbe(editor, {0, 60});
        hoverOverTerm(editor, "(cos θ)^p");
        saveLightingScreenshot(editor, "spot");
        editor.hover(editor.findWidget<Plot>("Lobes"));
        saveLightingFigure(editor, editor.findWidget<Plot>("Attenuation").toFigure(), "attenuation");
        saveLightingFigure(editor, editor.findWidget<Plot>("Spot falloff").toFigure(), "falloff");
    }

    void captureVertices() {
        WindowFixture editor(makeCoarseSphereScene());
        editor.window().resize(lightingWindowSize);
        clickAndProbe(editor, {-55, -35});
        editor.click(findWorksheetView(editor), findTermCenter(editor, "Light 0, directional"));
        editor.hover(editor.viewport(), {5, 5});
        emit findWorksheetView(editor).scrollRequested({});
        saveLightingScreenshot(editor, "vertices");
    }

    void captureColorIndex() {
        WindowFixture editor;
        editor.window().resize(lightingWindowSize);
        editor.click("Colour index");
        clickAndProbe(editor, {-90, -75});
        editor.window().showPanel("palette");
        saveLightingScreenshot(editor, "index");
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(LightingImages)

}  // namespace burnish::test

#include "lighting_images.moc"

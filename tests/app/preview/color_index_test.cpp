#include "models/library/default_scene.h"
#include "models/library/presets.h"
#include "models/palette/fit.h"
#include "models/shapes/shapes.h"
#include "preview/image_job.h"
#include "preview/renderer.h"
#include "quad_scenes.h"
#include "support/suite.h"

namespace burnish::test {

class ColorIndexTest : public QObject {
    Q_OBJECT

    static Scene convertToIndexMode(Scene scene) {
        scene.display.colorMode = ColorMode::Index;
        return resolvePalette(scene);
    }

    QImage drawScene(const Scene& scene) { return renderer_.drawFrame(scene, {64, 64}); }

    Renderer renderer_{Reuse::ManyImages};

private slots:
    void fittedPaletteApproximatesRgbaImage() {
        Scene scene = makeSceneWithModel(*makeShape("sphere"));
        QList<Material> materials{{}};
        for (const Preset& preset : getBuiltInPresets()) {
            if (preset.material.front.diffuse.a == 1) materials.append(preset.material);
        }
        double total = 0;
        for (const Material& material : std::as_const(materials)) {
            scene.model.materials[0] = material;
            const double error = computeMeanImageError(drawScene(scene), drawScene(convertToIndexMode(scene)));
            QVERIFY2(error < 10, qPrintable(material.name + ' ' + QString::number(error)));
            total += error;
        }
        QVERIFY(total / double(materials.size()) < 4);
    }

    void fittingPreservesRgbaImage() {
        Scene scene = makeDefaultScene();
        scene.model.materials[0].setSide(Face::Front, {});
        const QImage before = drawScene(scene);
        freezePalette(scene);
        QCOMPARE(drawScene(scene), before);
    }

    void excessMaterialsShareRamps() {
        Scene scene = makeTestScene({makeQuad()}, {makeEmissiveMaterial(red)});
        QVERIFY(getRampSharingWarning(scene).isEmpty());
        for (int i = 0; i < 500; ++i) scene.model.materials.prepend(makeEmissiveMaterial({0, float(i) / 500, 0.5F, 1}));
        scene.model.parts[0].material = 500;
        QVERIFY(getRampSharingWarning(scene).contains("501"));
        QCOMPARE(convertToIndexMode(scene).palette.ramps.size(), maxFittedRamps + 1);
        QVERIFY(isNearColor(drawScene(convertToIndexMode(scene)).pixel(32, 30), red));
    }

    void freezingKeepsTheImage() {
        Scene scene = makeDefaultScene();
        scene.model.materials[0].setSide(Face::Front, {});
        const QImage automatic = drawScene(convertToIndexMode(scene));
        freezePalette(scene);
        QVERIFY(!scene.palette.automatic);
        QCOMPARE(drawScene(convertToIndexMode(scene)), automatic);
    }

    void tiledImageMatchesFrameIndexes() {
        const Scene scene = convertToIndexMode(makeDefaultScene());
        // The dither pattern starts at the bottom row, so the images match only if their height is a multiple of the
        // pattern's height.
        const QImage tiled = renderImage(scene, {.size = {75, 68}, .maxTileSize = 32}, renderer_);
        QCOMPARE(tiled.format(), QImage::Format_Indexed8);
        QVERIFY(computeMeanImageError(tiled, renderer_.drawFrame(scene, tiled.size())) < 0.2);
    }
};

BURNISH_SUITE(ColorIndexTest)

}  // namespace burnish::test

#include "color_index_test.moc"

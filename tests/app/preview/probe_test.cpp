#include "models/library/default_scene.h"
#include "models/library/rigs.h"
#include "models/palette/fit.h"
#include "preview/terms.h"
#include "quad_scenes.h"
#include "support/suite.h"

namespace burnish::test {

class ProbeTest : public QObject {
    Q_OBJECT

    Renderer renderer_{Reuse::ManyImages};

private slots:
    void probeFindsNearestPartAndSide() {
        Scene scene = makeTestScene({makeQuad(), flipFaces(makeQuad(0.5F))},
                                    {makeEmissiveMaterial(red), makeEmissiveMaterial(green)});
        scene.display.wireframe = true;
        QVERIFY(!renderer_.probePixel(scene, {40, 40}, {2, 2}).hit);
        std::optional<Hit> hit = renderer_.probePixel(scene, {40, 40}, {15, 20}).hit;
        QVERIFY(hit && hit->part == 1 && hit->material == 1 && hit->face == Face::Back && hit->side == Face::Back);
        scene.lighting.model.twoSided = false;
        hit = renderer_.probePixel(scene, {40, 40}, {15, 20}).hit;
        QVERIFY(hit && hit->face == Face::Back && hit->side == Face::Front);
        scene.display.cutaway = {.enabled = true};
        QCOMPARE(renderer_.probePixel(scene, {40, 40}, {15, 20}).hit.value().part, 0);
    }

    void probeMatchesRenderedPixel() {
        Scene scene = makeDefaultScene();
        int trial = 0;
        int checkedSumCount = 0;
        for (const Rig& rig : getBuiltInRigs()) {
            for (int variant = 0; variant < 6; ++variant) {
                scene.lighting = rig.lighting;
                scene.display = {ColorMode(variant % 2), Shading(variant / 2)};
                scene = resolvePalette(scene);
                const QImage image = renderer_.drawFrame(scene, {90, 70});
                for (int i = 0; i < 6; ++i, ++trial) {
                    const QPoint pixel(20 + trial * 13 % 50, trial * 29 % 70);
                    const PixelReport report = renderer_.probePixel(scene, image.size(), pixel);
                    QVERIFY(isNearColor(image.pixel(pixel), report.color));
                    if (!report.hit || variant % 2 == 1) continue;
                    glm::vec3 sum(0);
                    for (const Term& term : collectLightingTerms(scene, *report.hit)) sum += term.color;
                    if (std::max({sum.r, sum.g, sum.b}) > 0.8F) continue;  // A vertex colour may be clamped.
                    QVERIFY(isNearColor(image.pixel(pixel), sum));
                    ++checkedSumCount;
                }
            }
        }
        QVERIFY(checkedSumCount > 20);
    }
};

BURNISH_SUITE(ProbeTest)

}  // namespace burnish::test

#include "probe_test.moc"

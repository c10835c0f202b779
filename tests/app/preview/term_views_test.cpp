#include "preview/probe/term_views.h"
#include "preview/probe/explanation.h"
#include "preview/probe/lighting_sampler.h"
#include "preview/terms.h"
#include "quad_scenes.h"
#include "random_scene_generator.h"
#include "support/suite.h"

namespace burnish::test {

class TermViewsTest : public QObject {
    Q_OBJECT

    static constexpr QSize size{64, 48};
    Renderer renderer_{Reuse::ManyImages};

    void probeRandomPixels(const std::function<void(const Explanation&)>& check) {
        RandomSceneGenerator generator(21);
        for (int trial = 0; trial < 60; ++trial) {
            const Scene scene = generator.generateScene(ColorMode::Rgba, Shading(trial % 3));
            for (int i = 0; i < 4 && !QTest::currentTestFailed(); ++i) {
                const QPoint pixel{16 + generator.generateInt(32), 8 + generator.generateInt(32)};
                const Explanation explanation = explainPixel(scene, size, pixel, renderer_);
                if (explanation.report.hit) check(explanation);
            }
        }
    }

    Color probeTermView(const TermView& view, const Explanation& explanation) {
        return renderer_.probePixel(makeTermScene(explanation.scene, view), size, explanation.pixel).color;
    }

    static void verifyCurve(const QPolygonF& curve, const std::function<double(double)>& expected) {
        QCOMPARE_GT(curve.size(), 100);
        for (const QPointF point : curve) QCOMPARE_LT(std::abs(point.y() - expected(point.x())), 2e-3);
    }

    static double computeCosDegrees(double degrees) { return std::cos(glm::radians(degrees)); }

private slots:
    void eachViewShowsItsTermsAndNoOthers() {
        using enum TermView::Kind;
        int checkedCount = 0;
        probeRandomPixels([&](const Explanation& explanation) {
            if (explanation.isClamped() || explanation.probe().textured) return;
            // Indexed by TermKind.
            constexpr std::array viewKindByTerm{Emission, Ambient, Ambient, Diffuse, Specular, Emission};
            for (const std::optional<int> light :
                 {std::optional<int>(), std::optional(explanation.listEnabledLights().value(0))}) {
                for (const TermView::Kind kind : {Emission, Ambient, Diffuse, Specular, Result}) {
                    if (!TermView{kind, light}.isAvailable(explanation.scene)) continue;
                    glm::vec3 sum(0);
                    for (const Term& term : collectLightingTerms(explanation.scene, *explanation.report.hit)) {
                        if ((kind == Result || viewKindByTerm.at(int(term.kind)) == kind) &&
                            (!light || term.light == light))
                            sum += term.color;
                    }
                    QCOMPARE_LE(computeMaxChannelError(probeTermView({kind, light}, explanation), sum), 1.0F / 255);
                    ++checkedCount;
                }
            }
        });
        QCOMPARE_GT(checkedCount, 300);
    }

    void falseColorsShowTheDotProducts() {
        int checkedCount = 0;
        probeRandomPixels([&](const Explanation& explanation) {
            if (explanation.isInterpolated() || !explanation.isLit() || explanation.listEnabledLights().isEmpty())
                return;
            const int light = explanation.listEnabledLights().last();
            const BurnishLightTerms& terms = explanation.getLighting(explanation.chooseVertex()).lights[light];
            const auto showsValue = [&](TermView::Kind kind, float value) {
                const glm::vec3 actual = probeTermView({kind, light}, explanation);
                // The value is quantised to a palette entry, which may be in the adjacent colour band.
                return std::ranges::any_of(std::array{-0.003F, 0.003F}, [&](float offset) {
                    return glm::distance(actual, toFalseColor(value + offset)) < 0.01F;
                });
            };
            QVERIFY(showsValue(TermView::Kind::NormalDotLight, terms.normalDotLight));
            QVERIFY(
                showsValue(TermView::Kind::NormalDotHalfway, terms.normalDotLight > 0 ? terms.normalDotHalfway : 0));
            ++checkedCount;
        });
        QCOMPARE_GT(checkedCount, 60);
    }

    void onlyClampedPixelsAreMarked() {
        int markedCount = 0;
        probeRandomPixels([&](const Explanation& explanation) {
            const bool hasMark =
                qAlpha(drawClampOverlay(explanation.scene, size, renderer_).pixel(explanation.pixel)) == 255;
            QVERIFY(!hasMark || explanation.isClamped());
            markedCount += hasMark;
        });
        QCOMPARE_GT(markedCount, 10);

        const auto drawClampMarkPixel = [&](const Color& emission) {
            return drawClampOverlay(makeTestScene({makeQuad()}, {makeEmissiveMaterial(emission)}), size, renderer_)
                .pixel(32, 24);
        };
        QCOMPARE_LT(qAlpha(drawClampMarkPixel({1, 1, 1, 1})), 255);
        QCOMPARE(drawClampMarkPixel({1.03F, 0.99F, 0, 1}), qRgb(255, 0, 0));
        QCOMPARE(drawClampMarkPixel({0.5F, 9, 1.5F, 1}), qRgb(0, 255, 255));
    }

    void measuredCurvesMatchSpecification() {
        LightingSampler sampler;
        const Side side{.diffuse = {0.2F, 0.6F, 0.1F, 1}, .specular = {3, 0, 0, 1}, .shininess = 12};
        const LightingSampler::Lobes lobes = sampler.sampleLobes(side, {}, ColorMode::Rgba, -30);
        verifyCurve(lobes.diffuse, [](double) { return 0.6 * computeCosDegrees(30); });
        verifyCurve(lobes.specular, [](double angle) { return 3 * std::pow(computeCosDegrees((angle - 30) / 2), 12); });
        verifyCurve(sampler.sampleLobes(side, {.diffuse = green}, ColorMode::Index, 60).diffuse,
                    [](double) { return 0.59 / 2; });
        verifyCurve(sampler.sampleHighlight(side), [](double angle) { return std::pow(computeCosDegrees(angle), 12); });
        verifyCurve(sampler.sampleHighlight({}), [](double) { return 1; });

        Light light{.position = {1, 2, 3, 1},
                    .spotExponent = 5,
                    .spotCutoff = 40.2F,
                    .linearAttenuation = 0.5F,
                    .quadraticAttenuation = 0.25F};
        verifyCurve(sampler.sampleAttenuation(light, 6), [](double r) { return 1 / (1 + 0.5 * r + 0.25 * r * r); });
        verifyCurve(sampler.sampleSpotFactor(light),
                    [](double angle) { return angle > 40.2 ? 0 : std::pow(computeCosDegrees(angle), 5); });
        light.position.w = 0;
        verifyCurve(sampler.sampleAttenuation(light, 6), [](double) { return 1; });
    }
};

BURNISH_SUITE(TermViewsTest)

}  // namespace burnish::test

#include "term_views_test.moc"

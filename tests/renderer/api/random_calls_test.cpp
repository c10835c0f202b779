#include "random_calls.h"
#include "offscreen/offscreen_context.h"
#include "offscreen/simd_target_fixture.h"
#include "support/suite.h"

namespace burnish::test {
namespace {

std::vector<std::uint8_t> renderRandomCalls(quint32 seed) {
    Rng rng(seed);
    const OffscreenContext context{
        rng.pickOne({1, 33, 150}), rng.pickOne({1, 20, 70}),
        rng.pickOne<GLenum>({OSMESA_RGBA, OSMESA_RGBA, OSMESA_COLOR_INDEX, OSMESA_BGR, OSMESA_RGB_565})};
    RandomCallGenerator calls(seed);
    for (int step = 0; step < 600; ++step) {
        if (rng.isOneIn(10)) calls.drawRandomPrimitive();
        calls.callRandomEntryPoint();
    }
    glEnd();
    glEndList();
    glEnd();
    return context.getBytes();
}

}  // namespace

// These tests detect more defects with sanitizers enabled. Set BURNISH_SEEDS=100000 to run more seeds.
class RandomCallsTest : public SimdTargetFixture {
    Q_OBJECT

private slots:
    void anySequenceTerminatesAndIsDeterministic() {
        const int seedCount = std::max(qEnvironmentVariableIntValue("BURNISH_SEEDS"), 100);
        int nonBlankCount = 0;
        for (int seed = 0; seed < seedCount; ++seed) {
            const std::vector<std::uint8_t> image = renderRandomCalls(seed);
            QVERIFY2(image == renderRandomCalls(seed), qPrintable(QString("Seed %1").arg(seed)));
            nonBlankCount += std::ranges::max(image) != 0;
        }
        QVERIFY(nonBlankCount > seedCount / 2);
    }

    void callsWithNoContextDoNothing() {
        const OffscreenContext context;
        QVERIFY(OSMesaMakeCurrent(nullptr, nullptr, 0, 0, 0));
        RandomCallGenerator calls(1);
        for (const QString& name : getGlRegistry().commands.keys()) calls.callEntryPoint(name);
        QCOMPARE(context.countDrawnPixels(), 0);
        QVERIFY(glGetString(GL_VERSION) == nullptr);
        QCOMPARE(glGenLists(1), 0U);
        QCOMPARE(getInteger(GL_MAX_LIGHTS), -1);
    }
};

BURNISH_SUITE(RandomCallsTest)

}  // namespace burnish::test

#include "random_calls_test.moc"

#include "images.h"
#include "support/suite.h"

namespace burnish::test {

class AccumulationTest : public QObject {
    Q_OBJECT

private slots:
    void eachOperationUpdatesTheAccumulationBuffer() {
        const PixelContext context;
        drawColors({{200, 100, 0, 40}});
        glAccum(GL_ADD, .7F);
        glAccum(GL_LOAD, .5F);
        drawColors({{40, 40, 240, 0}});
        glAccum(GL_ACCUM, -.25F);
        glAccum(GL_ADD, .2F);
        glAccum(GL_MULT, .5F);
        glAccum(GL_RETURN, 4);
        QCOMPARE(context.getPixel(0, 0), (Rgba{255, 182, 0, 142}));
    }

    void manySmallWeightsAccumulateAccurately() {
        const PixelContext context;
        drawColors({{1, 77, 254, 255}});
        glClear(GL_ACCUM_BUFFER_BIT);
        for (int pass = 0; pass < 1000; ++pass) glAccum(GL_ACCUM, .001F);
        glClear(GL_COLOR_BUFFER_BIT);
        glAccum(GL_RETURN, 1);
        QCOMPARE(context.getPixel(0, 0), (Rgba{1, 77, 254, 255}));
    }

    void onlyTheScissorAndColorMaskApply() {
        const PixelContext context(4, 1);
        glClearAccum(.2F, 5, 0, -5);
        QCOMPARE(getFloats(GL_ACCUM_CLEAR_VALUE, 4), (std::vector<float>{.2F, 1, 0, -1}));
        glClear(GL_ACCUM_BUFFER_BIT);
        glEnable(GL_SCISSOR_TEST);
        glScissor(2, 0, 9, 9);
        glAccum(GL_MULT, 2);
        glScissor(1, 0, 2, 1);
        glColorMask(GL_TRUE, GL_FALSE, GL_TRUE, GL_TRUE);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_NEVER);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ZERO, GL_ONE);
        glAccum(GL_RETURN, 1);
        QCOMPARE(context.getRow(0), (IntList{0, 51, 102, 0}));
        QCOMPARE(context.getPixel(1, 0), (Rgba{51, 0, 0, 0}));
    }

    void invalidCallsAreRejected() {
        const OffscreenContext context;
        glAccum(GL_NEVER, 1);
        COMPARE_ERROR(GL_INVALID_ENUM);
        const OffscreenContext indexed(4, 4, OSMESA_COLOR_INDEX);
        glAccum(GL_LOAD, 1);
        COMPARE_ERROR(GL_INVALID_OPERATION);
    }
};

BURNISH_SUITE(AccumulationTest)

}  // namespace burnish::test

#include "accumulation_test.moc"

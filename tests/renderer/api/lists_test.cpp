#include "offscreen/drawing.h"
#include "state_dump.h"
#include "support/rng.h"
#include "support/suite.h"

#include <climits>

namespace burnish::test {
namespace {

void setRandomAttribute(Rng& rng) {
    const auto pickComponent = [&] { return rng.pickOne({0.F, .5F, 1.F}); };
    const std::array value{pickComponent(), pickComponent(), pickComponent(), 1.F};
    switch (rng.pickInt(5)) {
    case 0: glColor4fv(value.data()); break;
    case 1: glIndexi(rng.pickInt(256)); break;
    case 2: glNormal3fv(value.data()); break;
    case 3: glEdgeFlag(rng.isOneIn(2)); break;
    default:
        const GLenum name = rng.pickOne({GL_DIFFUSE, GL_EMISSION});
        setMaterial(rng.pickOne({GL_FRONT, GL_FRONT_AND_BACK}), name, value);
    }
}

// `afterPair` is called after each glEnd, and can flush to prevent batching.
void drawRandomBeginEndPairs(Rng rng, void (*afterPair)()) {
    for (int pairCount = 1 + rng.pickInt(6); pairCount > 0; --pairCount) {
        while (rng.isOneIn(2)) setRandomAttribute(rng);
        if (rng.isOneIn(8)) glTranslatef(.125F, 0, 0);
        glBegin(rng.pickInt(GL_POLYGON + 1));
        for (int vertexCount = rng.pickInt(9); vertexCount > 0; --vertexCount) {
            while (rng.isOneIn(4)) setRandomAttribute(rng);
            glVertex2fv(std::array{rng.pickFloat(-1, 1), rng.pickFloat(-1, 1)}.data());
        }
        if (rng.isOneIn(4)) setRandomAttribute(rng);
        glEnd();
        afterPair();
    }
}

void setRandomCallerState(Rng rng) {
    glDisable(GL_DITHER);
    glEnable(GL_LIGHT0);
    if (rng.isOneIn(2)) glEnable(GL_LIGHTING);
    if (rng.isOneIn(2)) glEnable(GL_COLOR_MATERIAL);
    if (rng.isOneIn(2)) glShadeModel(GL_FLAT);
    if (rng.isOneIn(2)) glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    for (int i = 0; i < 6; ++i) setRandomAttribute(rng);
}

struct DrawResult {
    std::vector<std::uint8_t> image;
    StateDump state;
};

template <class Draw>
DrawResult captureDrawResult(quint32 seed, const OffscreenContext& shareContext, Draw draw) {
    const OffscreenContext context(24, 24, seed % 3 == 0 ? OSMESA_COLOR_INDEX : OSMESA_RGBA, &shareContext);
    setRandomCallerState(Rng(~seed));
    draw();
    return {context.getBytes(), dumpState()};
}

bool isEqualWithinRounding(const DrawResult& a, const DrawResult& b) {
    return std::ranges::equal(a.image, b.image, [](int x, int y) { return std::abs(x - y) <= 1; });
}

void defineLineWidthList(GLuint name, float width) {
    glNewList(name, GL_COMPILE);
    glLineWidth(width);
    glEndList();
}

}  // namespace

class ListsTest : public QObject {
    Q_OBJECT

private slots:
    void batchedAndCompiledPrimitivesMatchUnbatched() {
        for (quint32 seed = 0; seed < 600; ++seed) {
            const OffscreenContext compileContext(1, 1, seed % 4 == 0 ? OSMESA_COLOR_INDEX : OSMESA_RGBA);
            glNewList(1, GL_COMPILE);
            drawRandomBeginEndPairs(Rng(seed), [] {});
            glEndList();

            const DrawResult unbatched =
                captureDrawResult(seed, compileContext, [&] { drawRandomBeginEndPairs(Rng(seed), glFinish); });
            const DrawResult batched =
                captureDrawResult(seed, compileContext, [&] { drawRandomBeginEndPairs(Rng(seed), [] {}); });
            const DrawResult fromList = captureDrawResult(seed, compileContext, [] { glCallList(1); });
            QVERIFY2(isEqualWithinRounding(unbatched, batched), qPrintable(QString::number(seed)));
            QVERIFY2(isEqualWithinRounding(unbatched, fromList), qPrintable(QString::number(seed)));
            QCOMPARE(listStateDifferences(unbatched.state, fromList.state), "");
        }
    }

    void onlyCompileAndExecuteModeExecutes() {
        const OffscreenContext context;
        for (const GLenum mode : {GL_COMPILE, GL_COMPILE_AND_EXECUTE}) {
            glNewList(7, mode);
            glColor3f(1, 0, 0);
            drawFrontFacingQuad();
            QCOMPARE(getInteger(GL_LIST_INDEX), 7);
            glEndList();
            QCOMPARE(context.getPixel(8, 8), mode == GL_COMPILE ? transparentBlack : pureRed);
        }
    }

    void aPrimitiveMaySpanLists() {
        const OffscreenContext context;
        glNewList(1, GL_COMPILE);
        glBegin(GL_TRIANGLES);
        glVertex2f(-1, -1);
        glEndList();
        glNewList(2, GL_COMPILE);
        glVertex2f(3, -1);
        glEndList();
        glNewList(3, GL_COMPILE);
        glVertex2f(-1, 3);
        glEnd();
        glEndList();
        glCallLists(3, GL_UNSIGNED_BYTE, "\1\2\3");
        COMPARE_ERROR(GL_NO_ERROR);
        QCOMPARE(context.countDrawnPixels(), 16 * 16);
    }

    void aListKeepsItsOwnCopyOfTheArguments() {
        const OffscreenContext context;
        Floats values{1, 2, 3, 4};
        glNewList(1, GL_COMPILE);
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, values.data());
        glEndList();
        values.assign(4, 0);
        glCallList(1);
        QCOMPARE(getFloats(GL_LIGHT_MODEL_AMBIENT, 4), Floats({1, 2, 3, 4}));
    }

    void oldListIsUsedUntilEndList() {
        const OffscreenContext context;
        defineLineWidthList(1, 5);
        glNewList(1, GL_COMPILE_AND_EXECUTE);
        glCallList(1);
        QCOMPARE(getInteger(GL_LINE_WIDTH), 5);
        glTranslatef(1, 0, 0);
        glEndList();

        glLoadIdentity();
        glCallList(1);
        QCOMPARE(getFloats(GL_MODELVIEW_MATRIX, 16)[12], float(getInteger(GL_MAX_LIST_NESTING)));
        COMPARE_ERROR(GL_NO_ERROR);
    }

    void callListsAddsTheBaseToEveryTypeOfOffset() {
        const OffscreenContext context;
        defineLineWidthList(1000 - 2, 2);
        defineLineWidthList(1000 + 0x010203, 3);
        defineLineWidthList(1000 + 4, 4);
        glListBase(1000);
        glCallLists(1, GL_SHORT, std::array<GLshort, 1>{-2}.data());
        QCOMPARE(getInteger(GL_LINE_WIDTH), 2);
        glCallLists(1, GL_3_BYTES, "\1\2\3");
        QCOMPARE(getInteger(GL_LINE_WIDTH), 3);
        glCallLists(2, GL_FLOAT, Floats({-2, 4}).data());
        QCOMPARE(getInteger(GL_LINE_WIDTH), 4);
    }

    void listNamesAreAllocatedFirstFit() {
        const OffscreenContext context;
        QCOMPARE(glGenLists(0), 0U);
        QCOMPARE(glGenLists(10), 1U);
        defineLineWidthList(13, 2);
        glDeleteLists(4, 2);
        QVERIFY(glIsList(3) && !glIsList(4) && !glIsList(5) && glIsList(6) && !glIsList(0));
        QCOMPARE(glGenLists(3), 14U);
        QCOMPARE(glGenLists(2), 4U);
        QCOMPARE(glGenLists(INT_MAX), 17U);
        QCOMPARE(glGenLists(INT_MAX), 0U);
        glDeleteLists(2, INT_MAX);
        glCallList(13);
        QCOMPARE(getInteger(GL_LINE_WIDTH), 1);
        QCOMPARE(glGenLists(1), 2U);
    }
};

BURNISH_SUITE(ListsTest)

}  // namespace burnish::test

#include "lists_test.moc"

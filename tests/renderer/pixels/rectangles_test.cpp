#include "images.h"
#include "support/suite.h"

#include <climits>

namespace burnish::test {
namespace {

void drawRedRow(const std::vector<GLubyte>& reds) { drawRow(GL_RED, GL_UNSIGNED_BYTE, reds); }

// Uses glBitmap, which keeps the raster position valid even outside the framebuffer.
void moveRasterPosition(float x, float y) { glBitmap(0, 0, 0, 0, x, y, nullptr); }

}  // namespace

class RectanglesTest : public QObject {
    Q_OBJECT

private slots:
    void rasterPositionIsTransformedAndClipped() {
        const PixelContext context;
        glColor4f(2, .5F, 0, 1);
        glTexCoord2f(3, 4);
        glRasterPos4f(4, 6, 1, 2);
        QCOMPARE(getFloats(GL_CURRENT_RASTER_POSITION, 4), (std::vector<float>{2, 3, .5F, 2}));
        QCOMPARE(getFloats(GL_CURRENT_RASTER_COLOR, 4), (std::vector<float>{1, .5F, 0, 1}));
        QCOMPARE(getFloats(GL_CURRENT_RASTER_TEXTURE_COORDS, 4), (std::vector<float>{3, 4, 0, 1}));

        glPushAttrib(GL_CURRENT_BIT);
        for (const float x : {-1.F, NAN, INFINITY}) {
            glRasterPos2f(x, 0);
            QCOMPARE(getInteger(GL_CURRENT_RASTER_POSITION_VALID), 0);
            drawRedRow({1, 2, 3});
        }
        QCOMPARE(context.countDrawnPixels(), 0);
        glPopAttrib();
        QCOMPARE(getInteger(GL_CURRENT_RASTER_POSITION_VALID), 1);
    }

    void zoomCoversPixelCentres_data() {
        QTest::addColumn<float>("x");
        QTest::addColumn<float>("zoom");
        QTest::addColumn<IntList>("expected");
        QTest::newRow("on a centre") << 1.5F << 1.F << IntList{0, 1, 2, 3, 4, 0, 0, 0};
        QTest::newRow("past a centre") << 1.6F << 1.F << IntList{0, 0, 1, 2, 3, 4, 0, 0};
        QTest::newRow("off the left") << -2.F << 1.F << IntList{3, 4, 0, 0, 0, 0, 0, 0};
        QTest::newRow("enlarged") << -1.F << 3.F << IntList{1, 1, 2, 2, 2, 3, 3, 3};
        QTest::newRow("reduced") << 0.F << .5F << IntList{2, 4, 0, 0, 0, 0, 0, 0};
        QTest::newRow("mirrored") << 5.5F << -1.F << IntList{0, 4, 3, 2, 1, 0, 0, 0};
        QTest::newRow("huge") << 6.F << 1e38F << IntList{0, 0, 0, 0, 0, 0, 1, 1};
        QTest::newRow("zero") << 1.5F << 0.F << IntList(8);
        QTest::newRow("NaN") << 1.F << NAN << IntList(8);
        QTest::newRow("far away") << 1e30F << 1.F << IntList(8);
    }

    void zoomCoversPixelCentres() {
        QFETCH(const float, x);
        QFETCH(const float, zoom);
        const PixelContext context;
        moveRasterPosition(x, 0);
        glPixelZoom(zoom, 1);
        drawRedRow({1, 2, 3, 4});
        QTEST(context.getRow(0), "expected");
    }

    void aLargeZoomedImageHasNoSeams() {
        const PixelContext context(1000, 300);
        const std::vector<GLubyte> ones(1000 * 3000, 1);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        moveRasterPosition(0, 300);
        glPixelZoom(1, -.1F);
        glDrawPixels(1000, 3000, GL_RED, GL_UNSIGNED_BYTE, ones.data());
        std::vector<GLubyte> reds(1000 * 300);
        glReadPixels(0, 0, 1000, 300, GL_RED, GL_UNSIGNED_BYTE, reds.data());
        QCOMPARE(std::ranges::count(reds, 1), 1000 * 300);
    }

    void fragmentsUseTheRasterColorAndDepth() {
        const PixelContext context;
        glEnable(GL_DEPTH_TEST);
        glColor3f(0, 1, 0);
        glRasterPos3f(0, 0, .4F);
        glColor3f(1, 1, 1);
        drawColors({red, red});
        drawRow<GLfloat>(GL_DEPTH_COMPONENT, GL_FLOAT, {.2F, .6F});
        QCOMPARE(context.getPixel(0, 0), green);
        QCOMPARE(context.getPixel(1, 0), red);
        QCOMPARE(readRow<GLubyte>(GL_DEPTH_COMPONENT, GL_UNSIGNED_BYTE, 3), (QList<GLubyte>{51, 102, 255}));
    }

    void copiesMayOverlapAndStartOutOfBounds() {
        const PixelContext context(6, 1);
        drawRedRow({1, 2, 3, 4, 5, 6});
        glRasterPos2i(1, 0);
        glCopyPixels(-1, 0, 4, INT_MAX, GL_COLOR);
        QCOMPARE(context.getRow(0).mid(2), (IntList{1, 2, 3, 6}));

        drawRow<GLubyte>(GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, {7, 8});
        glPixelZoom(2, 1);
        glCopyPixels(1, 0, 2, 1, GL_STENCIL);
        QCOMPARE(readRow<GLint>(GL_STENCIL_INDEX, GL_INT, 5).mid(1), (IntList{7, 7, 8, 8}));
    }

    void readPixelsSkipsOutOfBoundsPixels() {
        const PixelContext context(2, 1);
        drawRedRow({1, 2});
        QList<GLubyte> reds(8, 9);
        glReadPixels(-1, -1, 4, 2, GL_RED, GL_UNSIGNED_BYTE, reds.data());
        glReadPixels(INT_MAX, INT_MIN, INT_MAX, INT_MAX, GL_RED, GL_UNSIGNED_BYTE, reds.data());
        QCOMPARE(reds, (QList<GLubyte>{9, 9, 9, 9, 9, 1, 2, 9}));
    }

    void bitmapsDrawAndAdvanceTheRasterPosition() {
        const PixelContext context(8, 2, OSMESA_COLOR_INDEX);
        glIndexi(7);
        glRasterPos2f(2.9F, 1);
        QCOMPARE(getInteger(GL_CURRENT_RASTER_INDEX), 7);
        const QList<GLubyte> bits{0b1010'0110, 0b0100'0010};
        glPixelZoom(3, 3);
        glPixelTransferi(GL_INDEX_OFFSET, 1);
        glBitmap(3, 2, 2, 1, 4, 0, bits.data());
        glPixelStorei(GL_UNPACK_LSB_FIRST, GL_TRUE);
        glPixelStorei(GL_UNPACK_SKIP_PIXELS, 1);
        glBitmap(3, 2, 2, 1, 4, 0, bits.data());
        QCOMPARE(context.getRow(0), (IntList{7, 0, 7, 0, 7, 7, 0, 0}));
        QCOMPARE(context.getRow(1), (IntList{0, 7, 0, 0, 7, 0, 0, 0}));
        QCOMPARE(getFloats(GL_CURRENT_RASTER_POSITION, 1)[0], 10.9F);
    }

    void stippleIsUnpackedAndPacked() {
        const PixelContext context(4, 2);
        QList<GLubyte> mask(128);
        mask[0] = 0b1100'0000;
        mask[4] = 0b0001'0000;
        glPolygonStipple(mask.data());
        glEnable(GL_POLYGON_STIPPLE);
        glRecti(0, 0, 4, 2);
        QCOMPARE(context.getRow(0) + context.getRow(1), (IntList{255, 255, 0, 0, 0, 0, 0, 255}));
        glPixelStorei(GL_PACK_LSB_FIRST, GL_TRUE);
        glGetPolygonStipple(mask.data());
        QCOMPARE(mask.first(5), (QList<GLubyte>{0b11, 0, 0, 0, 0b1000}));
    }

    void nullImagesDoNothing() {
        const PixelContext context;
        glDrawPixels(INT_MAX, INT_MAX, GL_RGBA, GL_FLOAT, nullptr);
        glReadPixels(0, 0, 8, 8, GL_RGBA, GL_FLOAT, nullptr);
        glBitmap(8, 8, 0, 0, 0, 0, nullptr);
        glPolygonStipple(nullptr);
        glGetPolygonStipple(nullptr);
        COMPARE_ERROR(GL_NO_ERROR);
        QCOMPARE(context.countDrawnPixels(), 0);
    }

    void invalidCallsAreRejected() {
        const PixelContext context;
        GLfloat element = 0;
        glDrawPixels(-1, 1, GL_RED, GL_FLOAT, &element);
        COMPARE_ERROR(GL_INVALID_VALUE);
        glDrawPixels(1, 1, GL_RED, GL_BITMAP, &element);
        COMPARE_ERROR(GL_INVALID_ENUM);
        glReadPixels(0, 0, 1, 1, GL_INTENSITY, GL_FLOAT, &element);
        COMPARE_ERROR(GL_INVALID_ENUM);
        glReadPixels(0, 0, 1, 1, GL_RED, GL_DOUBLE, &element);
        COMPARE_ERROR(GL_INVALID_ENUM);
        glReadPixels(0, 0, 1, 1, GL_COLOR_INDEX, GL_FLOAT, &element);
        COMPARE_ERROR(GL_INVALID_OPERATION);
        glCopyPixels(0, 0, 1, 1, GL_RGBA);
        COMPARE_ERROR(GL_INVALID_ENUM);
        glCopyPixels(0, 0, 1, -1, GL_COLOR);
        COMPARE_ERROR(GL_INVALID_VALUE);
        glReadBuffer(GL_BACK);
        COMPARE_ERROR(GL_INVALID_OPERATION);
        glReadBuffer(GL_FRONT_AND_BACK);
        COMPARE_ERROR(GL_INVALID_ENUM);

        const PixelContext indexed(8, 8, OSMESA_COLOR_INDEX);
        glDrawPixels(1, 1, GL_LUMINANCE, GL_FLOAT, &element);
        COMPARE_ERROR(GL_INVALID_OPERATION);
    }

    void accessToMissingBuffersIsRejected() {
        GLuint pixel = 0;
        OSMesaContext colorOnlyContext = OSMesaCreateContextExt(OSMESA_RGBA, 0, 0, 0, nullptr);
        const auto contextGuard = qScopeGuard([&] { OSMesaDestroyContext(colorOnlyContext); });
        QVERIFY(OSMesaMakeCurrent(colorOnlyContext, &pixel, GL_UNSIGNED_BYTE, 1, 1));
        drawRow<GLubyte>(GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, {1});
        COMPARE_ERROR(GL_INVALID_OPERATION);
        readRow<GLfloat>(GL_DEPTH_COMPONENT, GL_FLOAT, 1);
        COMPARE_ERROR(GL_INVALID_OPERATION);
        glCopyPixels(0, 0, 1, 1, GL_DEPTH);
        COMPARE_ERROR(GL_INVALID_OPERATION);
        glAccum(GL_LOAD, 1);
        COMPARE_ERROR(GL_INVALID_OPERATION);
    }
};

BURNISH_SUITE(RectanglesTest)

}  // namespace burnish::test

#include "rectangles_test.moc"

#include "images.h"
#include "support/suite.h"

namespace burnish::test {
namespace {

void setPixelMap(GLenum map, const QList<float>& entries) { glPixelMapfv(map, int(entries.size()), entries.data()); }

}  // namespace

class TransferTest : public QObject {
    Q_OBJECT

private slots:
    void colorsAreScaledBiasedThenMapped() {
        const PixelContext context;
        glPixelTransferf(GL_RED_SCALE, 2);
        glPixelTransferf(GL_GREEN_BIAS, .2F);
        glPixelTransferi(GL_BLUE_SCALE, -1);
        drawColors({{100, 100, 100, 100}});
        QCOMPARE(context.getPixel(0, 0), (Rgba{200, 151, 0, 100}));
        QCOMPARE(readRow<GLubyte>(GL_RGB, GL_UNSIGNED_BYTE, 1, 3), (QList<GLubyte>{255, 202, 0}));

        setPixelMap(GL_PIXEL_MAP_R_TO_R, {0, .2F, .4F});
        setPixelMap(GL_PIXEL_MAP_G_TO_G, {0, .6F, 1});
        setPixelMap(GL_PIXEL_MAP_B_TO_B, {5});
        glPixelTransferi(GL_MAP_COLOR, GL_TRUE);
        drawColors({{100, 100, 100, 100}});
        QCOMPARE(context.getPixel(0, 0), (Rgba{102, 153, 255, 0}));
    }

    void indexesAreConvertedToColors() {
        const PixelContext context(3, 1);
        setPixelMap(GL_PIXEL_MAP_I_TO_R, {0, .2F, .4F, .6F});
        setPixelMap(GL_PIXEL_MAP_I_TO_A, {1});
        glPixelTransferi(GL_INDEX_SHIFT, -1);
        glPixelTransferi(GL_INDEX_OFFSET, 1);
        glPixelTransferf(GL_RED_SCALE, 0);  // Does not apply to colours converted from indexes.
        drawRow<GLubyte>(GL_COLOR_INDEX, GL_UNSIGNED_BYTE, {1, 5, 10});
        QCOMPARE(context.getRow(0), (IntList{51, 153, 102}));
        QCOMPARE(context.getPixel(0, 0), (Rgba{51, 0, 0, 255}));
    }

    void indexesAreMappedInAnIndexContext() {
        const PixelContext context(3, 1, OSMESA_COLOR_INDEX);
        setPixelMap(GL_PIXEL_MAP_I_TO_I, {10, 20, 30, 301});
        glPixelTransferi(GL_MAP_COLOR, GL_TRUE);
        drawRow<GLfloat>(GL_COLOR_INDEX, GL_FLOAT, {0, 5, 3});
        QCOMPARE(context.getRow(0), (IntList{10, 20, 45}));
        setPixelMap(GL_PIXEL_MAP_I_TO_G, {0, 1});
        QCOMPARE(readRow<GLubyte>(GL_GREEN, GL_UNSIGNED_BYTE, 3), (QList<GLubyte>{0, 0, 255}));
        QCOMPARE(readRow<GLint>(GL_COLOR_INDEX, GL_INT, 3), (IntList{30, 10, 20}));
    }

    void stencilIndexesAreShiftedAndMapped() {
        const PixelContext context;
        glPixelTransferi(GL_INDEX_SHIFT, 2);
        drawRow<GLubyte>(GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, {1, 66});
        glPixelTransferi(GL_INDEX_SHIFT, 0);
        QCOMPARE(readRow<GLint>(GL_STENCIL_INDEX, GL_INT, 2), (IntList{4, 8}));
        setPixelMap(GL_PIXEL_MAP_S_TO_S, {7, 0, 0, 0, 9, 0, 0, 0});
        glPixelTransferi(GL_MAP_STENCIL, GL_TRUE);
        QCOMPARE(readRow<GLint>(GL_STENCIL_INDEX, GL_INT, 2), (IntList{9, 7}));
    }

    void anyShiftIsSafe() {
        const PixelContext context(1, 1, OSMESA_COLOR_INDEX);
        glPixelTransferi(GL_INDEX_OFFSET, 3);
        for (const float shift : {1e30F, -1e30F, 60.F}) {
            glPixelTransferf(GL_INDEX_SHIFT, shift);
            drawRow<GLubyte>(GL_COLOR_INDEX, GL_UNSIGNED_BYTE, {77});
            QCOMPARE(context.getIndex(0, 0), 3);
        }
    }

    void depthsAreScaledAndClamped() {
        const PixelContext context;
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_ALWAYS);
        glPixelTransferf(GL_DEPTH_SCALE, 2);
        glPixelTransferf(GL_DEPTH_BIAS, -.2F);
        drawRow<GLfloat>(GL_DEPTH_COMPONENT, GL_FLOAT, {0, .2F, .9F});
        QCOMPARE(readRow<GLubyte>(GL_DEPTH_COMPONENT, GL_UNSIGNED_BYTE, 3), (QList<GLubyte>{0, 51, 255}));
        QCOMPARE(readRow<GLuint>(GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 3)[2], ~0U);
    }

    void listsStorePixelsButNotTransferState() {
        const PixelContext context(2, 1);
        QList<GLubyte> pixels{1, 2, 3};
        glPixelStorei(GL_UNPACK_SKIP_PIXELS, 1);
        glNewList(1, GL_COMPILE);
        glDrawPixels(2, 1, GL_RED, GL_UNSIGNED_BYTE, pixels.data());
        glEndList();
        pixels.fill(0);
        glPixelStorei(GL_UNPACK_SKIP_PIXELS, 0);
        glPixelTransferi(GL_RED_SCALE, 10);
        glCallList(1);
        QCOMPARE(context.getRow(0), (IntList{20, 30}));
    }

    void mapsAreQueriedInEachType() {
        const OffscreenContext context;
        const QList<GLushort> entries{13107, 65535};
        glPixelMapusv(GL_PIXEL_MAP_A_TO_A, 2, entries.data());
        glPixelMapusv(GL_PIXEL_MAP_I_TO_I, 2, entries.data());
        QCOMPARE(getInteger(GL_PIXEL_MAP_A_TO_A_SIZE), 2);
        QCOMPARE(getInteger(GL_PIXEL_MAP_B_TO_B_SIZE), 1);
        QList<GLfloat> floats(2);
        glGetPixelMapfv(GL_PIXEL_MAP_A_TO_A, floats.data());
        QCOMPARE(floats, (QList<GLfloat>{.2F, 1}));
        QList<GLuint> integers(2);
        glGetPixelMapuiv(GL_PIXEL_MAP_A_TO_A, integers.data());
        QCOMPARE(integers, (QList<GLuint>{~0U / 5, ~0U}));
        glGetPixelMapuiv(GL_PIXEL_MAP_I_TO_I, integers.data());
        QCOMPARE(integers, (QList<GLuint>{13107, 65535}));
    }

    void invalidMapsAreRejected() {
        const OffscreenContext context;
        setPixelMap(GL_PIXEL_MAP_I_TO_A, {0, 0, 0});
        COMPARE_ERROR(GL_INVALID_VALUE);
        setPixelMap(GL_PIXEL_MAP_R_TO_R, {});
        COMPARE_ERROR(GL_INVALID_VALUE);
        setPixelMap(GL_PIXEL_MAP_R_TO_R, QList<float>(getInteger(GL_MAX_PIXEL_MAP_TABLE) + 1));
        COMPARE_ERROR(GL_INVALID_VALUE);
        setPixelMap(GL_MAP_COLOR, {0});
        COMPARE_ERROR(GL_INVALID_ENUM);
        glPixelTransferf(GL_ZOOM_X, 2);
        COMPARE_ERROR(GL_INVALID_ENUM);
        QCOMPARE(getInteger(GL_PIXEL_MAP_I_TO_A_SIZE), 1);
    }
};

BURNISH_SUITE(TransferTest)

}  // namespace burnish::test

#include "transfer_test.moc"

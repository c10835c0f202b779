#include "feedback_capture.h"
#include "images.h"
#include "support/suite.h"

namespace burnish::test {
namespace {

void drawVertices(GLenum mode, const FloatList& coordinates) {
    glBegin(mode);
    for (int i = 0; i < coordinates.size(); i += 3) glVertex3fv(&coordinates[i]);
    glEnd();
}

void drawPoint() { drawVertices(GL_POINTS, {1, 2, .5F}); }

}  // namespace

class FeedbackTest : public QObject {
    Q_OBJECT

private slots:
    void eachFeedbackTypeWritesItsValues() {
        const PixelContext context;
        glColor4f(1, .5F, 0, .25F);
        glTexCoord4f(5, 6, 7, 8);
        QCOMPARE(captureFeedback(GL_2D, drawPoint), (FloatList{GL_POINT_TOKEN, 1, 2}));
        QCOMPARE(captureFeedback(GL_3D, drawPoint), (FloatList{GL_POINT_TOKEN, 1, 2, .5F}));
        QCOMPARE(captureFeedback(GL_3D_COLOR, drawPoint), (FloatList{GL_POINT_TOKEN, 1, 2, .5F, 1, .5F, 0, .25F}));
        QCOMPARE(captureFeedback(GL_3D_COLOR_TEXTURE, drawPoint).mid(4), (FloatList{1, .5F, 0, .25F, 5, 6, 7, 8}));
        QCOMPARE(captureFeedback(GL_4D_COLOR_TEXTURE, drawPoint).mid(3),
                 (FloatList{.5F, 1, 1, .5F, 0, .25F, 5, 6, 7, 8}));
        QCOMPARE(context.countDrawnPixels(), 0);

        const PixelContext indexed(8, 8, OSMESA_COLOR_INDEX);
        glIndexi(9);
        QCOMPARE(captureFeedback(GL_3D_COLOR, drawPoint), (FloatList{GL_POINT_TOKEN, 1, 2, .5F, 9}));
    }

    void primitivesAreClippedAndCulled() {
        const PixelContext context;
        glEnable(GL_CULL_FACE);
        glEnable(GL_LINE_STIPPLE);
        const FloatList values = captureFeedback(GL_2D, [] {
            drawVertices(GL_LINE_STRIP, {1, 1, .5F, 2, 1, .5F, 20, 1, .5F});
            glPassThrough(7);
            drawVertices(GL_TRIANGLES, {1, 1, .5F, 1, 2, .5F, 2, 1, .5F, 1, 1, .5F, 2, 1, .5F, 1, 2, .5F});
        });
        QCOMPARE(values, (FloatList{GL_LINE_RESET_TOKEN,
                                    1,
                                    1,
                                    2,
                                    1,
                                    GL_LINE_TOKEN,
                                    2,
                                    1,
                                    8,
                                    1,
                                    GL_PASS_THROUGH_TOKEN,
                                    7,
                                    GL_POLYGON_TOKEN,
                                    3,
                                    1,
                                    1,
                                    2,
                                    1,
                                    1,
                                    2}));
    }

    void imagesReportTheRasterPosition() {
        const PixelContext context;
        const FloatList values = captureFeedback(GL_2D, [] {
            glRasterPos2i(1, 2);
            glBitmap(0, 0, 0, 0, 2, 2, nullptr);
            drawColors({red});
            glCopyPixels(0, 0, 1, 1, GL_COLOR);
            glRasterPos2i(-1, 0);
            drawColors({red});
        });
        QCOMPARE(values, (FloatList{GL_BITMAP_TOKEN, 1, 2, GL_DRAW_PIXEL_TOKEN, 3, 4, GL_COPY_PIXEL_TOKEN, 3, 4}));
        QCOMPARE(context.countDrawnPixels(), 0);
    }

    void bufferOverflowIsReported() {
        const PixelContext context;
        FloatList values(3, -1);
        glFeedbackBuffer(2, GL_2D, values.data());
        glRenderMode(GL_FEEDBACK);
        drawPoint();
        QList<GLuint> hits(3, 7);
        glSelectBuffer(2, hits.data());
        QCOMPARE(glRenderMode(GL_SELECT), -1);
        drawPoint();
        QCOMPARE(glRenderMode(GL_RENDER), -1);
        QCOMPARE(values, (FloatList{GL_POINT_TOKEN, 1, -1}));
        QCOMPARE(hits[0], 0);
        QCOMPARE(hits[2], 7);
    }

    void hitRecordsContainNamesAndDepths() {
        const PixelContext context;
        QList<GLuint> hits(9);
        glSelectBuffer(9, hits.data());
        glRenderMode(GL_SELECT);
        glPushName(10);
        drawPoint();
        drawVertices(GL_LINES, {1, 1, .75F, 2, 2, -4});
        glLoadName(11);
        drawVertices(GL_POINTS, {-1, 0, .5F});
        glPushName(12);
        QCOMPARE(getInteger(GL_NAME_STACK_DEPTH), 2);
        glRasterPos3i(1, 1, 1);
        QCOMPARE(glRenderMode(GL_RENDER), 2);
        QCOMPARE_LE(hits.takeAt(1), 1000U);
        QCOMPARE(hits, (QList<GLuint>{1, 0xBFFFFFFF, 10, 2, ~0U, ~0U, 11, 12}));
        QCOMPARE(context.countDrawnPixels(), 0);
    }

    void invalidCallsAreRejected() {
        const OffscreenContext context;
        glPopName();
        COMPARE_ERROR(GL_NO_ERROR);
        for (const GLenum mode : {GL_SELECT, GL_FEEDBACK}) {
            glRenderMode(mode);
            COMPARE_ERROR(GL_INVALID_OPERATION);
        }
        GLfloat value = 0;
        glFeedbackBuffer(1, GL_RGBA, &value);
        COMPARE_ERROR(GL_INVALID_ENUM);
        GLuint hit = 0;
        glSelectBuffer(-1, &hit);
        COMPARE_ERROR(GL_INVALID_VALUE);
        glSelectBuffer(1, &hit);
        glRenderMode(GL_SELECT);
        glSelectBuffer(1, &hit);
        COMPARE_ERROR(GL_INVALID_OPERATION);
        glLoadName(1);
        COMPARE_ERROR(GL_INVALID_OPERATION);
        glPopName();
        COMPARE_ERROR(GL_STACK_UNDERFLOW);
        for (int depth = getInteger(GL_MAX_NAME_STACK_DEPTH); depth > 0; --depth) glPushName(1);
        COMPARE_ERROR(GL_NO_ERROR);
        glPushName(1);
        COMPARE_ERROR(GL_STACK_OVERFLOW);
    }
};

BURNISH_SUITE(FeedbackTest)

}  // namespace burnish::test

#include "feedback_test.moc"

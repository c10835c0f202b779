#include "feedback_capture.h"
#include "images.h"
#include "support/suite.h"

#include <climits>

namespace burnish::test {
namespace {

// Defines and enables a 1D map over [0, 1] with tightly packed control points.
void enableCurveMap(GLenum target, int componentCount, const FloatList& points) {
    glMap1f(target, 0, 1, componentCount, int(points.size()) / componentCount, points.data());
    glEnable(target);
}

void enableBilinearPatch(GLenum target, int componentCount, const FloatList& points) {
    glMap2f(target, 0, 1, componentCount, 2, 0, 1, 2 * componentCount, 2, points.data());
    glEnable(target);
}

void enableSquarePatch() { enableBilinearPatch(GL_MAP2_VERTEX_3, 3, {2, 2, .5F, 6, 2, .5F, 2, 6, .5F, 6, 6, .5F}); }

FloatList capturePointFeedback(GLenum type, const std::function<void()>& evaluate) {
    return captureFeedback(type, [&] {
        glBegin(GL_POINTS);
        evaluate();
        glEnd();
    });
}

}  // namespace

class EvaluatorsTest : public QObject {
    Q_OBJECT

private slots:
    void curvesFollowTheBernsteinPolynomials() {
        const PixelContext context;
        const QList<double> points{0, 0, .5, -1, 0, 8, .5, -1, 8, 8, .5, -1, 8, 0, .5};
        glMap1d(GL_MAP1_VERTEX_3, 10, 2, 4, 4, points.data());
        QCOMPARE(capturePointFeedback(GL_2D, [] { glEvalCoord1f(8); }), FloatList());
        glEnable(GL_MAP1_VERTEX_3);
        QCOMPARE(capturePointFeedback(GL_2D, [] { glEvalCoord1f(8); }), (FloatList{GL_POINT_TOKEN, 1.25F, 4.5F}));
        enableCurveMap(GL_MAP1_VERTEX_4, 4, {2, 4, 1, 2});
        QCOMPARE(capturePointFeedback(GL_2D, [] { glEvalCoord1d(8); }), (FloatList{GL_POINT_TOKEN, 1, 2}));
    }

    void currentValuesAreUnchanged() {
        const PixelContext context;
        enableCurveMap(GL_MAP1_VERTEX_3, 3, {1, 1, .5F});
        enableCurveMap(GL_MAP1_COLOR_4, 4, {0, 0, 0, 1, 1, .5F, 0, 1});
        enableCurveMap(GL_MAP1_TEXTURE_COORD_1, 1, {9});
        enableCurveMap(GL_MAP1_TEXTURE_COORD_2, 2, {0, 0, 4, 6});
        const FloatList values = capturePointFeedback(GL_3D_COLOR_TEXTURE, [] {
            glEvalCoord1f(.5F);
            glVertex3f(1, 1, .5F);
        });
        QCOMPARE(values.mid(4, 8), (FloatList{.5F, .25F, 0, 1, 2, 3, 0, 1}));
        QCOMPARE(values.mid(16), (FloatList{1, 1, 1, 1, 0, 0, 0, 1}));
    }

    void indexesAreEvaluated() {
        const PixelContext context(4, 1, OSMESA_COLOR_INDEX);
        enableCurveMap(GL_MAP1_VERTEX_3, 3, {.5F, .5F, .5F, 3.5F, .5F, .5F});
        enableCurveMap(GL_MAP1_INDEX, 1, {10, 40});
        glMapGrid1f(3, 0, 1);
        glEvalMesh1(GL_POINT, 1, 3);
        QCOMPARE(context.getRow(0), (IntList{0, 20, 30, 40}));
    }

    void autoNormalsAreDerivedFromTheSurface() {
        const PixelContext context;
        glEnable(GL_LIGHTING);
        glEnable(GL_LIGHT0);
        glEnable(GL_AUTO_NORMAL);
        enableBilinearPatch(GL_MAP2_NORMAL, 3, FloatList(12, 0));
        // A plane whose normal is (-.8, 0, .6), with non-uniform homogeneous weights.
        enableBilinearPatch(GL_MAP2_VERTEX_4, 4, {1, 1, .1F, 1, 3.2F, 2, 1.8F, 2, 3, 6, .3F, 3, 1.6F, 2, .9F, 1});
        const FloatList values = capturePointFeedback(GL_3D_COLOR, [] { glEvalCoord2f(.3F, .6F); });
        QCOMPARE_LT(std::abs(values.value(4) - (.04F + .8F * .6F)), .002F);
    }

    void meshesCoverTheGrid() {
        const PixelContext context;
        enableSquarePatch();
        glMapGrid2f(2, 0, 1, 1, 1, 0);
        QCOMPARE(capturePointFeedback(GL_2D, [] { glEvalPoint2(1, 0); }), (FloatList{GL_POINT_TOKEN, 4, 6}));
        QCOMPARE(captureFeedback(GL_2D, [] { glEvalMesh2(GL_POINT, 0, 2, 0, 1); }).count(GL_POINT_TOKEN), 6);
        QCOMPARE(captureFeedback(GL_2D, [] { glEvalMesh2(GL_LINE, 0, 2, 0, 1); }).size(), 7 * 5);
        glEnable(GL_CULL_FACE);
        glEvalMesh2(GL_FILL, 0, 2, 0, 1);
        QCOMPARE(context.countDrawnPixels(), 16);
    }

    void listsEvaluateWhenCalled() {
        const PixelContext context;
        glNewList(1, GL_COMPILE);
        glBegin(GL_QUADS);
        glVertex3f(2, 2, .5F);
        glEvalPoint2(1, 0);
        glEvalCoord2f(1, 1);
        glVertex3f(2, 6, .5F);
        glEnd();
        glEndList();
        enableSquarePatch();
        glCallList(1);
        QCOMPARE(context.countDrawnPixels(), 16);
    }

    void mapsAndGridsAreQueried() {
        const OffscreenContext context;
        FloatList values(4);
        glGetMapfv(GL_MAP2_COLOR_4, GL_COEFF, values.data());
        QCOMPARE(values, FloatList(4, 1));
        glMap2f(GL_MAP2_INDEX, 1, 2, 1, 2, 3, 4.6F, 2, 3, FloatList{1, 2, 3, 4, 5, 6}.data());
        IntList numbers(6);
        glGetMapiv(GL_MAP2_INDEX, GL_ORDER, numbers.data());
        QCOMPARE(numbers, (IntList{2, 3, 0, 0, 0, 0}));
        glGetMapiv(GL_MAP2_INDEX, GL_DOMAIN, numbers.data());
        QCOMPARE(numbers, (IntList{1, 2, 3, 5, 0, 0}));
        glGetMapiv(GL_MAP2_INDEX, GL_COEFF, numbers.data());
        QCOMPARE(numbers, (IntList{1, 3, 5, 2, 4, 6}));
        glMapGrid2d(5, 1, 2, 6, 3, 4);
        QCOMPARE(getFloats(GL_MAP2_GRID_DOMAIN, 4), (std::vector<float>{1, 2, 3, 4}));
        QCOMPARE(getFloats(GL_MAP2_GRID_SEGMENTS, 2), (std::vector<float>{5, 6}));
    }

    void invalidCallsAreRejected() {
        const OffscreenContext context;
        const FloatList points(3);
        glMap1f(GL_MAP2_NORMAL, 0, 1, 3, 1, points.data());
        COMPARE_ERROR(GL_INVALID_ENUM);
        glMap1f(GL_MAP1_NORMAL, 1, 1, 3, 1, points.data());
        COMPARE_ERROR(GL_INVALID_VALUE);
        glMap1f(GL_MAP1_NORMAL, 0, 1, 2, 1, points.data());
        COMPARE_ERROR(GL_INVALID_VALUE);
        glMap2f(GL_MAP2_NORMAL, 0, 1, 3, 1, 0, 1, 3, getInteger(GL_MAX_EVAL_ORDER) + 1, points.data());
        COMPARE_ERROR(GL_INVALID_VALUE);
        glMapGrid1f(0, 0, 1);
        COMPARE_ERROR(GL_INVALID_VALUE);
        glEvalMesh1(GL_FILL, 0, 1);
        COMPARE_ERROR(GL_INVALID_ENUM);
    }

    void oversizedMeshesAreRejectedImmediately() {
        const OffscreenContext context;
        enableSquarePatch();
        glEvalMesh2(GL_LINE, 1, 0, INT_MIN, INT_MAX);
        COMPARE_ERROR(GL_NO_ERROR);
        glEvalMesh2(GL_FILL, INT_MIN, INT_MAX, 0, 1);
        COMPARE_ERROR(GL_OUT_OF_MEMORY);
    }
};

BURNISH_SUITE(EvaluatorsTest)

}  // namespace burnish::test

#include "evaluators_test.moc"

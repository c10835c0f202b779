#include "offscreen/drawing.h"
#include "offscreen/simd_target_fixture.h"
#include "support/suite.h"

#include <climits>

namespace burnish::test {
namespace {

// Enables light 0 with a black material, so that only the terms that a test sets contribute to the colour.
void enableLightingWithBlackMaterial() {
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glDisable(GL_DITHER);
    setMaterial(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, {0, 0, 0, 1});
}

void setRedFrontGreenBackEmission() {
    enableLightingWithBlackMaterial();
    setMaterial(GL_FRONT, GL_EMISSION, {1, 0, 0, 1});
    setMaterial(GL_BACK, GL_EMISSION, {0, 1, 0, 1});
}

}  // namespace

class LightingRulesTest : public SimdTargetFixture {
    Q_OBJECT

private slots:
    void materialsStartWithTheirDefaults() {
        const OffscreenContext context;
        for (const GLenum face : {GL_FRONT, GL_BACK}) {
            QCOMPARE(getMaterial(face, GL_AMBIENT), Floats({.2F, .2F, .2F, 1}));
            QCOMPARE(getMaterial(face, GL_DIFFUSE), Floats({.8F, .8F, .8F, 1}));
            QCOMPARE(getMaterial(face, GL_SPECULAR), Floats({0, 0, 0, 1}));
            QCOMPARE(getMaterial(face, GL_EMISSION), Floats({0, 0, 0, 1}));
            QCOMPARE(getMaterial(face, GL_SHININESS, 1), Floats{0});
            QCOMPARE(getMaterial(face, GL_COLOR_INDEXES, 3), Floats({0, 1, 1}));
        }
    }

    void backMaterialNeedsTwoSidedLightingAndABackFace() {
        const OffscreenContext context;
        setRedFrontGreenBackEmission();
        drawBackFacingQuad();
        QCOMPARE(context.getPixel(8, 8), pureRed);
        glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, GL_TRUE);
        drawBackFacingQuad();
        QCOMPARE(context.getPixel(8, 8), pureGreen);
        drawFrontFacingQuad();
        QCOMPARE(context.getPixel(8, 8), pureRed);
    }

    void frontMaterialShadesPointsLinesAndBitmaps() {
        const OffscreenContext context;
        context.usePixelCoordinates();
        setRedFrontGreenBackEmission();
        glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, GL_TRUE);
        glFrontFace(GL_CW);
        glNormal3f(0, 0, -1);
        glBegin(GL_POINTS);
        glVertex2f(1.5F, 1.5F);
        glEnd();
        glBegin(GL_LINES);
        glVertex2f(0, 4.5F);
        glVertex2f(9, 4.5F);
        glEnd();
        glRasterPos2f(1, 8);
        const std::array<GLubyte, 4> bitmap{0x80};
        glBitmap(1, 1, 0, 0, 0, 0, bitmap.data());
        for (const int y : {1, 4, 8}) QCOMPARE(context.getPixel(1, y), pureRed);
    }

    void backFaceInLineModeUsesTheBackMaterial() {
        const OffscreenContext context;
        context.usePixelCoordinates();
        setRedFrontGreenBackEmission();
        glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, GL_TRUE);
        glPolygonMode(GL_BACK, GL_LINE);
        glRectf(12.5F, 2.5F, 2.5F, 12.5F);
        QCOMPARE(context.getPixel(6, 2), pureGreen);
        QCOMPARE(context.getPixel(6, 5), transparentBlack);
    }

    void aBackFaceReversesItsNormal() {
        const OffscreenContext context;
        enableLightingWithBlackMaterial();
        glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, GL_TRUE);
        setMaterial(GL_BACK, GL_DIFFUSE, {0, 0, 1, 1});
        drawBackFacingQuad();
        QCOMPARE(context.getPixel(8, 8), Rgba(0, 0, 0));
        glNormal3f(0, 0, -1);
        drawBackFacingQuad();
        QCOMPARE(context.getPixel(8, 8), pureBlue);
    }

    void integerColorsAreMappedAndOtherIntegersAreNot() {
        const OffscreenContext context;
        glMaterialiv(GL_FRONT, GL_DIFFUSE, std::array{INT_MAX, INT_MIN, 0, 1 << 30}.data());
        QCOMPARE(getMaterial(GL_FRONT, GL_DIFFUSE), Floats({1, -1, float(1 / 4294967295.), .5F}));
        std::array<GLint, 4> integers{};
        glGetMaterialiv(GL_FRONT, GL_DIFFUSE, integers.data());
        QCOMPARE(integers, (std::array{INT_MAX, INT_MIN, 0, (1 << 30) - 1}));

        glMateriali(GL_FRONT, GL_SHININESS, 100);
        glMaterialiv(GL_FRONT, GL_COLOR_INDEXES, std::array{3, 40, 500}.data());
        QCOMPARE(getMaterial(GL_FRONT, GL_SHININESS, 1), Floats{100});
        QCOMPARE(getMaterial(GL_FRONT, GL_COLOR_INDEXES, 3), Floats({3, 40, 500}));
    }

    void materialColorsAreNotClamped() {
        const OffscreenContext context;
        enableLightingWithBlackMaterial();
        setMaterial(GL_FRONT, GL_DIFFUSE, {2, 2, 0, 1});
        setMaterial(GL_FRONT, GL_EMISSION, {-1.8F, 0, -1, 1});
        drawFrontFacingQuad();
        QCOMPARE(getMaterial(GL_FRONT, GL_DIFFUSE), Floats({2, 2, 0, 1}));
        QCOMPARE(context.getPixel(8, 8), Rgba(51, 255, 0));
    }

    void ambientAndDiffuseSetsBoth() {
        const OffscreenContext context;
        setMaterial(GL_BACK, GL_AMBIENT_AND_DIFFUSE, {1, 2, 3, 4});
        QCOMPARE(getMaterial(GL_BACK, GL_AMBIENT), Floats({1, 2, 3, 4}));
        QCOMPARE(getMaterial(GL_BACK, GL_DIFFUSE), Floats({1, 2, 3, 4}));
        QCOMPARE(getMaterial(GL_FRONT, GL_DIFFUSE), Floats({.8F, .8F, .8F, 1}));
    }

    void aMaterialMayChangeBetweenVertices() {
        const OffscreenContext context;
        context.usePixelCoordinates();
        setRedFrontGreenBackEmission();
        glBegin(GL_POINTS);
        glVertex2f(.5F, .5F);
        setMaterial(GL_FRONT, GL_EMISSION, {0, 0, 1, 1});
        glVertex2f(1.5F, .5F);
        glEnd();
        COMPARE_ERROR(GL_NO_ERROR);
        QCOMPARE(context.getPixel(0, 0), pureRed);
        QCOMPARE(context.getPixel(1, 0), pureBlue);
        QCOMPARE(getMaterial(GL_FRONT, GL_EMISSION), Floats({0, 0, 1, 1}));
    }

    void trackedParametersKeepTheColor() {
        const OffscreenContext context;
        enableLightingWithBlackMaterial();
        glColor3f(0, 1, 0);
        glColorMaterial(GL_FRONT, GL_EMISSION);
        glEnable(GL_COLOR_MATERIAL);
        QCOMPARE(getMaterial(GL_FRONT, GL_EMISSION), Floats({0, 1, 0, 1}));
        glColor3f(0, 0, 1);
        setMaterial(GL_FRONT, GL_EMISSION, {1, 1, 1, 1});
        glDisable(GL_COLOR_MATERIAL);
        glColor3f(1, 0, 0);
        drawFrontFacingQuad();
        QCOMPARE(context.getPixel(8, 8), pureBlue);
        QCOMPARE(getMaterial(GL_BACK, GL_EMISSION), Floats({0, 0, 0, 1}));
    }

    void zeroToThePowerOfZeroIsOne() {
        const OffscreenContext context;
        enableLightingWithBlackMaterial();
        setMaterial(GL_FRONT, GL_SPECULAR, {1, 0, 0, 1});
        setLight(GL_LIGHT0, GL_POSITION, {1, 0, -1, 0});
        glNormal3f(0, 0, -1);  // Towards the light, and away from the halfway vector.
        drawFrontFacingQuad();
        QCOMPARE(context.getPixel(8, 8), pureRed);
    }

    void specularIsZeroUnlessTheLightIsInFront() {
        const OffscreenContext context;
        enableLightingWithBlackMaterial();
        setMaterial(GL_FRONT, GL_SPECULAR, {1, 1, 1, 1});
        for (const float z : {0.F, -.1F}) {
            setLight(GL_LIGHT0, GL_POSITION, {1, 0, z, 0});
            drawFrontFacingQuad();
            QCOMPARE(context.getPixel(8, 8), Rgba(0, 0, 0));
        }
    }

    void alphaIsTheDiffuseAlpha() {
        const OffscreenContext context;
        enableLightingWithBlackMaterial();
        setMaterial(GL_FRONT, GL_DIFFUSE, {0, 0, 0, .2F});
        setLight(GL_LIGHT0, GL_DIFFUSE, {1, 1, 1, .5F});
        glColor4f(1, 1, 1, .9F);
        drawFrontFacingQuad();
        QCOMPARE(context.getPixel(8, 8).alpha, 51);
    }

    void indexLightingSumsOverTheLights() {
        const OffscreenContext context(16, 16, OSMESA_COLOR_INDEX);
        setRedFrontGreenBackEmission();
        glEnable(GL_LIGHT1);
        setMaterial(GL_FRONT, GL_COLOR_INDEXES, {10, 110, 210});
        setLight(GL_LIGHT0, GL_DIFFUSE, {1, 0, 0, 1});
        setLight(GL_LIGHT0, GL_SPECULAR, {0, 0, 0, 1});
        setLight(GL_LIGHT1, GL_DIFFUSE, {0, 0, 1, 1});
        drawFrontFacingQuad();
        QCOMPARE(context.getIndex(8, 8), 10 + 30 + 11);

        setLight(GL_LIGHT1, GL_SPECULAR, {0, 1, 0, 1});
        drawFrontFacingQuad();
        QCOMPARE(context.getIndex(8, 8), qRound(10 + .41 * (1 - .59) * 100 + .59 * 200));

        setLight(GL_LIGHT0, GL_SPECULAR, {1, 1, 1, 1});
        drawFrontFacingQuad();
        QCOMPARE(context.getIndex(8, 8), 210);
    }

    void indexIsClampedToTheSpecularIndex() {
        const OffscreenContext context(16, 16, OSMESA_COLOR_INDEX);
        enableLightingWithBlackMaterial();
        setMaterial(GL_FRONT, GL_COLOR_INDEXES, {10, 110, 120});
        setLight(GL_LIGHT0, GL_DIFFUSE, {2, 2, 2, 1});
        setLight(GL_LIGHT0, GL_SPECULAR, {0, 0, 0, 1});
        drawFrontFacingQuad();
        QCOMPARE(context.getIndex(8, 8), 120);
    }

    void separateSpecularIsAddedAfterTexturing() {
        const OffscreenContext context;
        enableLightingWithBlackMaterial();
        setMaterial(GL_FRONT, GL_SPECULAR, {0, 1, 0, 1});
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_FLOAT, Floats(3).data());
        glEnable(GL_TEXTURE_2D);
        drawFrontFacingQuad();
        QCOMPARE(context.getPixel(8, 8), Rgba(0, 0, 0));
        glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL_EXT, GL_SEPARATE_SPECULAR_COLOR_EXT);
        drawFrontFacingQuad();
        QCOMPARE(context.getPixel(8, 8), pureGreen);
    }
};

BURNISH_SUITE(LightingRulesTest)

}  // namespace burnish::test

#include "lighting_rules_test.moc"

#include "offscreen/drawing.h"
#include "random_calls.h"
#include "state_dump.h"
#include "support/suite.h"

#include <QRegularExpression>

#include <climits>

namespace burnish::test {
namespace {

void changeRandomAttributes(RandomCallGenerator& calls) {
    static const QStringList names = getGlRegistry().commands.keys().filter(QRegularExpression(
        "^gl(Enable|Disable|Light|Material|Color|Normal|Index|TexCoord|EdgeFlag|Fog|Tex(Gen|Env|Parameter)|Clear|Depth|"
        "Stencil|Alpha|Blend|Logic|Polygon|Line|Point|Cull|Front|Shade|Hint|Scissor|Viewport|Clip|MatrixMode|ListBase|"
        "(Draw|Read)Buffer|RasterPos|Pixel(Store|Transfer|Zoom)|MapGrid|VertexPointer|Interleaved)"));
    for (const QString& name : names + names) calls.callEntryPoint(name);
    for (int i = 0; i < 40; ++i) calls.callEntryPoint("glEnable");
}

void changeOneAttributePerGroup() {
    glTexCoord1f(2);
    glPointSize(2);
    glLineStipple(3, 0xFFFF);
    glCullFace(GL_FRONT);
    glMaterialf(GL_BACK, GL_SHININESS, 2);
    glFogf(GL_FOG_END, 2);
    glDepthMask(GL_FALSE);
    glClearStencil(2);
    glDepthRange(0, .5);
    glMatrixMode(GL_TEXTURE);
    glEnable(GL_BLEND);
    glHint(GL_FOG_HINT, GL_NICEST);
    glListBase(2);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_DECAL);
    glScissor(1, 2, 3, 4);
}

}  // namespace

class StateTest : public QObject {
    Q_OBJECT

private slots:
    void everyRegistryVariableCanBeQueried() {
        const OffscreenContext context;
        const QList<GLenum> names = getGlRegistry().commands["glGetFloatv"].first().enumValues;
        for (const GLenum name : names) {
            getFloats(name, 16);
            QVERIFY2(glGetError() == GL_NO_ERROR, qPrintable(getGlRegistry().enumerators.key(name)));
        }
    }

    void onlyDitheringStartsEnabled() {
        const OffscreenContext context;
        const QList<GLenum> names = getGlRegistry().commands["glIsEnabled"].first().enumValues;
        for (const GLenum name : names) {
            QCOMPARE(bool(glIsEnabled(name)), name == GL_DITHER);
        }
        COMPARE_ERROR(GL_NO_ERROR);
    }

    void queryResultsAreConvertedToTheRequestedType() {
        const OffscreenContext context;
        glLineWidth(2.6F);
        QCOMPARE(getInteger(GL_LINE_WIDTH), 3);
        QCOMPARE(getInteger(GL_DEPTH_CLEAR_VALUE), INT_MAX);
        QCOMPARE(getInteger(GL_STENCIL_WRITEMASK), -1);
        glClearColor(2, 0, -1, .5F);
        std::array<GLboolean, 4> flags{};
        glGetBooleanv(GL_COLOR_CLEAR_VALUE, flags.data());
        QCOMPARE(flags, (std::array<GLboolean, 4>{1, 0, 0, 1}));
        QCOMPARE(getFloats(GL_COLOR_CLEAR_VALUE, 4), Floats({1, 0, 0, .5F}));
    }

    void variantsConvertTheirComponents() {
        const OffscreenContext context;
        glColor3b(127, -128, 127);
        QCOMPARE(getFloats(GL_CURRENT_COLOR, 4), Floats({1, -1, 1, 1}));
        glColor4usv(std::array<GLushort, 4>{0, 65535, 13107, 0}.data());
        QCOMPARE(getFloats(GL_CURRENT_COLOR, 4), Floats({0, 1, .2F, 0}));
        glNormal3s(32767, -32768, 32767);
        QCOMPARE(getFloats(GL_CURRENT_NORMAL, 3), Floats({1, -1, 1}));
        glTexCoord2i(7, -3);
        QCOMPARE(getFloats(GL_CURRENT_TEXTURE_COORDS, 4), Floats({7, -3, 0, 1}));
    }

    void bothModesKeepAColorAndAnIndex() {
        for (const GLenum format : {OSMESA_RGBA, OSMESA_COLOR_INDEX}) {
            const OffscreenContext context(4, 4, format);
            QCOMPARE(getInteger(GL_CURRENT_INDEX), 1);
            QCOMPARE(getInteger(GL_INDEX_BITS), format == OSMESA_RGBA ? 0 : 8);
            glEnable(GL_COLOR_MATERIAL);
            glColor3f(0, 1, 0);
            glIndexub(200);
            QCOMPARE(getInteger(GL_CURRENT_INDEX), 200);
            QCOMPARE(getFloats(GL_CURRENT_COLOR, 4), Floats({0, 1, 0, 1}));
            QCOMPARE(getMaterial(GL_BACK, GL_DIFFUSE), Floats({0, 1, 0, 1}));
        }
    }

    void matricesMultiplyOnTheRight() {
        const OffscreenContext context;
        glTranslatef(1, 2, 3);
        glRotated(90, 0, 0, 5);
        glScalef(2, 3, 4);
        glRotatef(30, 0, 0, 0);
        const Floats expected{0, 2, 0, 0, -3, 0, 0, 0, 0, 0, 4, 0, 1, 2, 3, 1};
        const Floats matrix = getFloats(GL_MODELVIEW_MATRIX, 16);
        for (int i = 0; i < 16; ++i) QCOMPARE(matrix[i], expected[i]);

        glMatrixMode(GL_PROJECTION);
        glFrustum(-1, 3, -1, 1, 1, 3);
        QCOMPARE(getFloats(GL_PROJECTION_MATRIX, 16), Floats({.5F, 0, 0, 0, 0, 1, 0, 0, .5F, 0, -2, -1, 0, 0, -3, 0}));
    }

    void lightsAndPlanesAreStoredInEyeCoordinates() {
        const OffscreenContext context;
        glTranslatef(0, 0, -5);
        glScalef(2, 2, 2);
        setLight(GL_LIGHT0, GL_POSITION, {1, 0, 0, 1});
        setLight(GL_LIGHT0, GL_SPOT_DIRECTION, {0, 1, 0});
        glClipPlane(GL_CLIP_PLANE0, std::array{0., 0., 2., 0.}.data());
        glTexGenfv(GL_S, GL_EYE_PLANE, Floats({0, 0, 2, 0}).data());
        const StateDump state = dumpState();
        QCOMPARE(state["GL_LIGHT0.GL_POSITION"].first(4), QList<double>({2, 0, -5, 1}));
        QCOMPARE(state["GL_LIGHT0.GL_SPOT_DIRECTION"].first(3), QList<double>({0, 2, 0}));
        QCOMPARE(state["plane"].first(4), QList<double>({0, 0, 1, 5}));
        QCOMPARE(state["GL_S.GL_EYE_PLANE"].first(4), QList<double>({0, 0, 1, 5}));
    }

    void stacksOverflowAtTheirMaxDepth() {
        const OffscreenContext context;
        for (int i = 1; i < getInteger(GL_MAX_MODELVIEW_STACK_DEPTH); ++i) glPushMatrix();
        for (int i = 0; i < getInteger(GL_MAX_ATTRIB_STACK_DEPTH); ++i) glPushAttrib(0);
        COMPARE_ERROR(GL_NO_ERROR);
        glPushMatrix();
        COMPARE_ERROR(GL_STACK_OVERFLOW);
        glPushAttrib(0);
        COMPARE_ERROR(GL_STACK_OVERFLOW);
        QCOMPARE(getInteger(GL_MODELVIEW_STACK_DEPTH), 32);
        QCOMPARE(getInteger(GL_PROJECTION_STACK_DEPTH), 1);
    }

    void poppingAllAttributeGroupsRestoresAllState() {
        const OffscreenContext context;
        RandomCallGenerator calls(4);
        for (int iteration = 0; iteration < 20; ++iteration) {
            changeRandomAttributes(calls);
            const StateDump before = dumpState();
            glPushAttrib(GL_ALL_ATTRIB_BITS);
            glPushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS);
            changeRandomAttributes(calls);
            QVERIFY(listStateDifferences(before, dumpState()).count(' ') > 30);
            glPopAttrib();
            glPopClientAttrib();
            QCOMPARE(listStateDifferences(before, dumpState()), "");
        }
    }

    void eachAttributeGroupRestoresOnlyItsOwnState() {
        const QMap<GLbitfield, QString> restored{{GL_CURRENT_BIT, "GL_CURRENT_TEXTURE_COORDS"},
                                                 {GL_POINT_BIT, "GL_POINT_SIZE"},
                                                 {GL_LINE_BIT, "GL_LINE_STIPPLE_REPEAT"},
                                                 {GL_POLYGON_BIT, "GL_CULL_FACE_MODE"},
                                                 {GL_LIGHTING_BIT, "GL_BACK.GL_SHININESS"},
                                                 {GL_FOG_BIT, "GL_FOG_END"},
                                                 {GL_DEPTH_BUFFER_BIT, "GL_DEPTH_WRITEMASK"},
                                                 {GL_STENCIL_BUFFER_BIT, "GL_STENCIL_CLEAR_VALUE"},
                                                 {GL_VIEWPORT_BIT, "GL_DEPTH_RANGE"},
                                                 {GL_TRANSFORM_BIT, "GL_MATRIX_MODE"},
                                                 {GL_ENABLE_BIT, "GL_BLEND"},
                                                 {GL_COLOR_BUFFER_BIT, "GL_BLEND"},
                                                 {GL_HINT_BIT, "GL_FOG_HINT"},
                                                 {GL_LIST_BIT, "GL_LIST_BASE"},
                                                 {GL_TEXTURE_BIT, "GL_TEXTURE_ENV.GL_TEXTURE_ENV_MODE"},
                                                 {GL_SCISSOR_BIT, "GL_SCISSOR_BOX"}};
        for (const GLbitfield group : restored.keys()) {
            const OffscreenContext context;
            glPushAttrib(group);
            changeOneAttributePerGroup();
            StateDump changed = dumpState();
            changed.remove("GL_ATTRIB_STACK_DEPTH");
            glPopAttrib();
            QCOMPARE(listStateDifferences(changed, dumpState()), restored[group]);
        }
    }

    void poppingEnableBitResumesColorTracking() {
        const OffscreenContext context;
        glEnable(GL_COLOR_MATERIAL);
        glPushAttrib(GL_ENABLE_BIT);
        glDisable(GL_COLOR_MATERIAL);
        glColor3f(0, 0, 1);
        glPopAttrib();
        QCOMPARE(getMaterial(GL_FRONT, GL_DIFFUSE), Floats({0, 0, 1, 1}));
    }
};

BURNISH_SUITE(StateTest)

}  // namespace burnish::test

#include "state_test.moc"

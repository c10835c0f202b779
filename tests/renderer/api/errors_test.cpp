#include "offscreen/drawing.h"
#include "random_calls.h"
#include "state_dump.h"
#include "support/suite.h"

#include <QRegularExpression>

#include <cmath>

namespace burnish::test {
namespace {

struct InvalidCall {
    const char* text;
    GLenum expectedError;
    void (*invoke)();
};

constexpr std::array<GLfloat, 16> dummyFloats{.5F, .5F, .5F, .5F};

// clang-format off
#define BAD(expectedError, call) InvalidCall{#call, GL_##expectedError, [] { call; }}
constexpr std::array invalidCalls{
    BAD(INVALID_ENUM, glMaterialfv(GL_LEFT, GL_DIFFUSE, dummyFloats.data())),
    BAD(INVALID_ENUM, glMaterialfv(GL_FRONT, GL_POSITION, dummyFloats.data())),
    BAD(INVALID_ENUM, glMaterialf(GL_FRONT, GL_DIFFUSE, 1)),
    BAD(INVALID_VALUE, glMaterialf(GL_FRONT, GL_SHININESS, 128.1F)),
    BAD(INVALID_VALUE, glMateriali(GL_BACK, GL_SHININESS, -1)),
    BAD(INVALID_VALUE, glMaterialf(GL_BACK, GL_SHININESS, NAN)),
    BAD(INVALID_ENUM, getMaterial(GL_FRONT_AND_BACK, GL_DIFFUSE)),
    BAD(INVALID_ENUM, getMaterial(GL_FRONT, GL_AMBIENT_AND_DIFFUSE)),
    BAD(INVALID_ENUM, glColorMaterial(GL_FRONT, GL_SHININESS)),
    BAD(INVALID_ENUM, glLightf(GL_LIGHT0 + 8, GL_SPOT_EXPONENT, 1)),
    BAD(INVALID_ENUM, glLightf(GL_LIGHT0, GL_POSITION, 1)),
    BAD(INVALID_VALUE, glLightf(GL_LIGHT0, GL_SPOT_EXPONENT, 129)),
    BAD(INVALID_VALUE, glLightf(GL_LIGHT0, GL_SPOT_CUTOFF, 91)),
    BAD(INVALID_VALUE, glLighti(GL_LIGHT0, GL_LINEAR_ATTENUATION, -1)),
    BAD(INVALID_ENUM, glLightModelf(GL_LIGHT_MODEL_AMBIENT, 1)),
    BAD(INVALID_ENUM, glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL_EXT, GL_TRUE)),
    BAD(INVALID_ENUM, glShadeModel(GL_FILL)),
    BAD(INVALID_ENUM, glBegin(GL_POLYGON + 1)),
    BAD(INVALID_OPERATION, glEnd()),
    BAD(INVALID_ENUM, glEnable(GL_VERTEX_ARRAY_SIZE)),
    BAD(INVALID_ENUM, glEnable(GL_FOG_MODE)),
    BAD(INVALID_ENUM, glEnableClientState(GL_FOG)),
    BAD(INVALID_ENUM, glIsEnabled(GL_LINE_WIDTH)),
    BAD(INVALID_ENUM, getInteger(GL_TRIANGLES)),
    BAD(INVALID_ENUM, glGetString(GL_FOG)),
    BAD(INVALID_ENUM, glMatrixMode(GL_COLOR)),
    BAD(STACK_UNDERFLOW, glPopMatrix()),
    BAD(STACK_UNDERFLOW, glPopAttrib()),
    BAD(STACK_UNDERFLOW, glPopClientAttrib()),
    BAD(INVALID_VALUE, glFrustum(-1, 1, -1, 1, 0, 1)),
    BAD(INVALID_VALUE, glOrtho(1, 1, -1, 1, 0, 1)),
    BAD(INVALID_VALUE, glViewport(1, 1, 4, -1)),
    BAD(INVALID_VALUE, glScissor(1, 1, -1, 4)),
    BAD(INVALID_VALUE, glPointSize(0)),
    BAD(INVALID_VALUE, glLineWidth(-1)),
    BAD(INVALID_ENUM, glPolygonMode(GL_FRONT, GL_LINES)),
    BAD(INVALID_ENUM, glCullFace(GL_CW)),
    BAD(INVALID_ENUM, glFrontFace(GL_FRONT)),
    BAD(INVALID_ENUM, glAlphaFunc(GL_KEEP, .5F)),
    BAD(INVALID_ENUM, glStencilFunc(GL_KEEP, 1, 1)),
    BAD(INVALID_ENUM, glStencilOp(GL_INCR, GL_INCR, GL_LESS)),
    BAD(INVALID_ENUM, glDepthFunc(GL_ZERO)),
    BAD(INVALID_ENUM, glBlendFunc(GL_SRC_COLOR, GL_ONE)),
    BAD(INVALID_ENUM, glBlendFunc(GL_ZERO, GL_SRC_ALPHA_SATURATE)),
    BAD(INVALID_ENUM, glLogicOp(GL_SET + 1)),
    BAD(INVALID_OPERATION, glDrawBuffer(GL_BACK)),
    BAD(INVALID_ENUM, glDrawBuffer(GL_COLOR)),
    BAD(INVALID_VALUE, glClear(GL_COLOR_BUFFER_BIT | GL_FOG_BIT)),
    BAD(INVALID_VALUE, glFogf(GL_FOG_DENSITY, -1)),
    BAD(INVALID_ENUM, glFogi(GL_FOG_MODE, GL_NEAREST)),
    BAD(INVALID_ENUM, glFogf(GL_FOG_COLOR, 1)),
    BAD(INVALID_ENUM, glTexGeni(GL_Q, GL_TEXTURE_GEN_MODE, GL_SPHERE_MAP)),
    BAD(INVALID_ENUM, glTexGenf(GL_S, GL_EYE_PLANE, 1)),
    BAD(INVALID_ENUM, glTexEnvi(GL_TEXTURE_2D, GL_TEXTURE_ENV_MODE, GL_DECAL)),
    BAD(INVALID_ENUM, glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_ADD)),
    BAD(INVALID_ENUM, glHint(GL_FOG, GL_NICEST)),
    BAD(INVALID_VALUE, glVertexPointer(1, GL_FLOAT, 0, nullptr)),
    BAD(INVALID_ENUM, glVertexPointer(3, GL_BYTE, 0, nullptr)),
    BAD(INVALID_ENUM, glNormalPointer(GL_UNSIGNED_BYTE, 4, nullptr)),
    BAD(INVALID_VALUE, glColorPointer(3, GL_FLOAT, -4, nullptr)),
    BAD(INVALID_ENUM, glInterleavedArrays(GL_RGBA, 0, nullptr)),
    BAD(INVALID_VALUE, glDrawArrays(GL_POINTS, 0, -1)),
    BAD(INVALID_ENUM, glDrawElements(GL_POINTS, 1, GL_INT, dummyFloats.data())),
    BAD(INVALID_VALUE, glNewList(0, GL_COMPILE)),
    BAD(INVALID_ENUM, glNewList(1, GL_RENDER)),
    BAD(INVALID_OPERATION, glEndList()),
    BAD(INVALID_VALUE, glGenLists(-1)),
    BAD(INVALID_VALUE, glDeleteLists(1, -1)),
    BAD(INVALID_ENUM, glCallLists(1, GL_DOUBLE, dummyFloats.data())),
};
#undef BAD
// clang-format on

}  // namespace

class ErrorsTest : public QObject {
    Q_OBJECT

private slots:
    void invalidCallsSetAnErrorAndHaveNoEffect() {
        const OffscreenContext context;
        const StateDump before = dumpState();
        for (const InvalidCall& call : invalidCalls) {
            call.invoke();
            QVERIFY2(glGetError() == call.expectedError, call.text);
            QVERIFY2(listStateDifferences(before, dumpState()).isEmpty(), call.text);
        }
    }

    void failedCallsDoNotChangeTheState() {
        const OffscreenContext context;
        RandomCallGenerator calls(2);
        QStringList names = getGlRegistry().commands.keys();
        names.removeIf([](const QString& name) { return name == "glBegin" || name == "glNewList"; });
        for (const QString& name : names + names + names + names) {
            const StateDump before = dumpState();
            calls.callEntryPoint(name);
            if (glGetError() != GL_NO_ERROR) QCOMPARE(name + listStateDifferences(before, dumpState()), name);
        }
    }

    void onlyVertexCallsAreLegalInsideAPrimitive() {
        const OffscreenContext context;
        RandomCallGenerator calls(3);
        const QRegularExpression legal(
            "^gl((Vertex|Color|Normal|TexCoord)[1-4]|Index[dfisu]|EdgeFlagv?$|Material|EvalCoord|EvalPoint|CallList|"
            "ArrayElement|End$)");
        for (const QString& name : getGlRegistry().commands.keys()) {
            glBegin(GL_POINTS);
            calls.callEntryPoint(name);
            if (name != "glEnd") glEnd();
            QVERIFY2((glGetError() != GL_INVALID_OPERATION) == name.contains(legal), qPrintable(name));
        }
    }

    void theFirstErrorIsKeptUntilItIsRead() {
        const OffscreenContext context;
        glPointSize(0);
        glPopMatrix();
        COMPARE_ERROR(GL_INVALID_VALUE);
        COMPARE_ERROR(GL_NO_ERROR);
    }

    void aListRaisesErrorsWhenCalledAndContinues() {
        const OffscreenContext context;
        glNewList(1, GL_COMPILE);
        glMaterialf(GL_FRONT, GL_SHININESS, 200);
        glDrawArrays(GL_POINTS, 0, -1);
        glLineWidth(3);
        glEndList();
        COMPARE_ERROR(GL_NO_ERROR);
        glCallList(1);
        COMPARE_ERROR(GL_INVALID_VALUE);
        QCOMPARE(getInteger(GL_LINE_WIDTH), 3);
    }
};

BURNISH_SUITE(ErrorsTest)

}  // namespace burnish::test

#include "errors_test.moc"

#include "offscreen/drawing.h"
#include "support/suite.h"

namespace burnish::test {
namespace {

constexpr std::array<GLshort, 8> viewportQuadVertices{-1, -1, 1, -1, 1, 1, -1, 1};

void setViewportQuadArray() {
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_SHORT, 0, viewportQuadVertices.data());
}

}  // namespace

class ArraysTest : public QObject {
    Q_OBJECT

private slots:
    void everyDrawCommandReadsTheArrays() {
        const std::array<void (*)(), 4> drawFunctions{
            [] { glDrawArrays(GL_QUADS, 0, 4); },
            [] { glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_BYTE, "\0\1\2\0\2\3"); },
            [] { glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, std::array<GLushort, 4>{0, 1, 3, 2}.data()); },
            [] {
                glBegin(GL_POLYGON);
                for (int i = 0; i < 4; ++i) glArrayElement(i);
                glEnd();
            }};
        const std::array<GLubyte, 16> colors{0, 0, 255, 9, 0, 0, 255, 9, 0, 0, 255, 9, 0, 0, 255, 9};
        for (const auto draw : drawFunctions) {
            const OffscreenContext context;
            setViewportQuadArray();
            glEnableClientState(GL_COLOR_ARRAY);
            glColorPointer(3, GL_UNSIGNED_BYTE, 4, colors.data());
            draw();
            QCOMPARE(context.countDrawnPixels(), 16 * 16);
            QCOMPARE(context.getPixel(3, 9), pureBlue);
        }
    }

    void aListCopiesTheArraysForBothColorModes() {
        OffscreenContext rgba;
        Floats colors{0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0};
        std::vector<GLint> indexes(4, 77);
        setViewportQuadArray();
        glColorPointer(3, GL_FLOAT, 0, colors.data());
        glIndexPointer(GL_INT, 0, indexes.data());
        for (const GLenum array : {GL_COLOR_ARRAY, GL_INDEX_ARRAY}) {
            glEnableClientState(array);
            glNewList(array, GL_COMPILE);
            glDrawArrays(GL_QUADS, 0, 4);
            glEndList();
        }
        colors = Floats();
        indexes = std::vector<GLint>();
        glCallList(GL_INDEX_ARRAY);
        QCOMPARE(rgba.getPixel(8, 8), pureGreen);

        const OffscreenContext indexed(16, 16, OSMESA_COLOR_INDEX, &rgba);
        glIndexi(5);
        glCallList(GL_COLOR_ARRAY);
        QCOMPARE(indexed.getIndex(8, 8), 5);
        glCallList(GL_INDEX_ARRAY);
        QCOMPARE(indexed.getIndex(8, 8), 77);
    }

    void currentEdgeFlagIsUsedWithoutAnArray() {
        const OffscreenContext context;
        setViewportQuadArray();
        glScalef(.5F, .5F, 1);
        glPolygonMode(GL_FRONT, GL_LINE);
        glEdgeFlag(GL_FALSE);
        glDrawArrays(GL_QUADS, 0, 4);
        QCOMPARE(context.countDrawnPixels(), 0);
        glEnableClientState(GL_EDGE_FLAG_ARRAY);
        glEdgeFlagPointer(0, "\0\1\0\0");
        glDrawArrays(GL_QUADS, 0, 4);
        QCOMPARE(context.countDrawnPixels(), 8);
    }

    void nothingIsDrawnWithoutVertices() {
        const OffscreenContext context;
        glEnableClientState(GL_VERTEX_ARRAY);
        glDrawArrays(GL_QUADS, 0, 4);
        setViewportQuadArray();
        glDrawElements(GL_QUADS, 4, GL_UNSIGNED_INT, nullptr);
        glDisableClientState(GL_VERTEX_ARRAY);
        glDrawArrays(GL_QUADS, 0, 4);
        COMPARE_ERROR(GL_NO_ERROR);
        QCOMPARE(context.countDrawnPixels(), 0);
    }

    void interleavedFormatsMatchTheSpecification() {
        const OffscreenContext context;
        const std::array<char, 64> vertex{};
        const auto getPointerOffset = [&](GLenum name) {
            void* pointer = nullptr;
            glGetPointerv(name, &pointer);
            return static_cast<const char*>(pointer) - vertex.data();
        };
        GLenum format = GL_V2F;
        for (const int stride : {8, 12, 12, 16, 24, 24, 40, 20, 32, 24, 32, 32, 48, 60}) {
            glInterleavedArrays(format++, 0, vertex.data());
            QCOMPARE(getInteger(GL_VERTEX_ARRAY_STRIDE), stride);
            QCOMPARE(getPointerOffset(GL_VERTEX_ARRAY_POINTER), stride - 4 * getInteger(GL_VERTEX_ARRAY_SIZE));
        }
        QCOMPARE(getPointerOffset(GL_COLOR_ARRAY_POINTER), 16);
        QCOMPARE(getPointerOffset(GL_NORMAL_ARRAY_POINTER), 32);
        glInterleavedArrays(GL_C4UB_V2F, 100, vertex.data());
        QCOMPARE(getInteger(GL_COLOR_ARRAY_TYPE), GL_UNSIGNED_BYTE);
        QCOMPARE(getInteger(GL_COLOR_ARRAY_STRIDE), 100);
        QVERIFY(glIsEnabled(GL_COLOR_ARRAY) && !glIsEnabled(GL_NORMAL_ARRAY));
    }

    void manyBeginEndPairsKeepOrderAndColors() {
        const OffscreenContext context(256, 256);
        context.usePixelCoordinates();
        for (int i = 0; i < 2 * 256 * 256; ++i) {
            glBegin(GL_POINTS);
            if (i > 1000) glColor3ub(i % 256, i / 256 % 256, i / 65536);
            glVertex2d(i % 256 + .5, i / 256 % 256 + .5);
            glEnd();
        }
        for (int i = 0; i < 256; ++i) QCOMPARE(context.getPixel(i, 255 - i), Rgba(i, 255 - i, 1));
    }
};

BURNISH_SUITE(ArraysTest)

}  // namespace burnish::test

#include "arrays_test.moc"

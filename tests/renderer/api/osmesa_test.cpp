#include "offscreen/drawing.h"
#include "support/suite.h"

namespace burnish::test {
namespace {

using Bytes = std::vector<std::uint8_t>;

GLint getOsMesaInteger(GLint name) {
    GLint value = -1;
    OSMesaGetIntegerv(name, &value);
    return value;
}

}  // namespace

class OsMesaTest : public QObject {
    Q_OBJECT

private slots:
    void eachFormatHasItsComponentOrder() {
        const std::vector<std::pair<GLenum, Bytes>> formats{
            {OSMESA_RGBA, {255, 130, 0, 51}}, {OSMESA_BGRA, {0, 130, 255, 51}}, {OSMESA_ARGB, {51, 255, 130, 0}},
            {OSMESA_RGB, {255, 130, 0}},      {OSMESA_BGR, {0, 130, 255}},      {OSMESA_RGB_565, {0x00, 0xFC}},
            {OSMESA_COLOR_INDEX, {44}}};
        for (const auto& [format, expected] : formats) {
            const OffscreenContext context(1, 1, format);
            QCOMPARE(GLenum(getOsMesaInteger(OSMESA_FORMAT)), format);
            glDisable(GL_DITHER);
            glColor4ub(255, 130, 0, 51);
            glIndexi(44);
            drawFrontFacingQuad();
            QCOMPARE(context.getBytes(), expected);

            const OffscreenContext cleared(1, 1, format);
            glClearColor(1, 130 / 255.F, 0, .2F);
            glClearIndex(256 + 44);
            glClear(GL_COLOR_BUFFER_BIT);
            QCOMPARE(cleared.getBytes(), expected);
        }
    }

    void rowLengthAndYUpSetTheRowLayout() {
        const OffscreenContext context(1, 1, OSMESA_COLOR_INDEX);
        Bytes bytes(6, 9);
        QVERIFY(OSMesaMakeCurrent(context.handle(), bytes.data(), GL_UNSIGNED_BYTE, 2, 2));
        OSMesaPixelStore(OSMESA_ROW_LENGTH, 3);
        glViewport(0, 0, 2, 1);
        drawFrontFacingQuad();
        OSMesaPixelStore(OSMESA_Y_UP, 0);
        glIndexi(2);
        drawFrontFacingQuad();
        glFlush();
        QCOMPARE(bytes, Bytes({1, 1, 9, 2, 2, 9}));
        QCOMPARE(getOsMesaInteger(OSMESA_ROW_LENGTH), 3);
        QCOMPARE(getOsMesaInteger(OSMESA_Y_UP), 0);
        OSMesaPixelStore(OSMESA_ROW_LENGTH, -1);
        COMPARE_ERROR(GL_INVALID_VALUE);
    }

    void onlyTheFirstBufferSetsTheViewport() {
        const OffscreenContext context(5, 7);
        Bytes bytes(4 * 9 * 9);
        QVERIFY(OSMesaMakeCurrent(context.handle(), bytes.data(), GL_UNSIGNED_BYTE, 9, 9));
        QCOMPARE(getFloats(GL_VIEWPORT, 4), Floats({0, 0, 5, 7}));
        QCOMPARE(getFloats(GL_SCISSOR_BOX, 4), Floats({0, 0, 5, 7}));
        QCOMPARE(getOsMesaInteger(OSMESA_WIDTH), 9);
    }

    void releasingAContextFinishesRendering() {
        const OffscreenContext first;
        drawFrontFacingQuad();
        const OffscreenContext second;
        QCOMPARE(first.getPixel(8, 8), pureWhite);
        drawFrontFacingQuad();
        QVERIFY(OSMesaMakeCurrent(nullptr, nullptr, 0, 0, 0));
        QVERIFY(OSMesaGetCurrentContext() == nullptr);
        QCOMPARE(second.getPixel(8, 8), pureWhite);
    }

    void aContextMayBeDestroyedAfterItsBuffer() {
        OSMesaContext context = OSMesaCreateContext(OSMESA_RGBA, nullptr);
        {
            Bytes bytes(4);
            QVERIFY(OSMesaMakeCurrent(context, bytes.data(), GL_UNSIGNED_BYTE, 1, 1));
            glClear(GL_COLOR_BUFFER_BIT);
            drawFrontFacingQuad();
        }
        OSMesaDestroyContext(context);
        OSMesaDestroyContext(nullptr);
        QVERIFY(OSMesaGetCurrentContext() == nullptr);
    }

    void invalidArgumentsAreRejected() {
        const OffscreenContext context;
        Bytes bytes(4);
        QVERIFY(OSMesaCreateContext(GL_LUMINANCE, nullptr) == nullptr);
        QVERIFY(!OSMesaMakeCurrent(context.handle(), nullptr, GL_UNSIGNED_BYTE, 1, 1));
        QVERIFY(!OSMesaMakeCurrent(context.handle(), bytes.data(), GL_FLOAT, 1, 1));
        QVERIFY(!OSMesaMakeCurrent(context.handle(), bytes.data(), GL_UNSIGNED_BYTE, 0, 1));
        QVERIFY(!OSMesaMakeCurrent(context.handle(), bytes.data(), GL_UNSIGNED_BYTE, 1,
                                   getOsMesaInteger(OSMESA_MAX_HEIGHT) + 1));
        QCOMPARE(getOsMesaInteger(OSMESA_WIDTH), 16);
        QVERIFY(!OSMesaCreateContextAttribs(std::array{OSMESA_CONTEXT_MAJOR_VERSION, 3, 0}.data(), nullptr));
    }

    void attributesSelectTheBuffers() {
        const std::array attributes{OSMESA_FORMAT, OSMESA_BGR, OSMESA_STENCIL_BITS, 1, 0};
        OSMesaContext context = OSMesaCreateContextAttribs(attributes.data(), nullptr);
        Bytes bytes(3);
        QVERIFY(OSMesaMakeCurrent(context, bytes.data(), GL_UNSIGNED_BYTE, 1, 1));
        for (const GLenum absent : {GL_DEPTH_BITS, GL_ALPHA_BITS, GL_ACCUM_RED_BITS}) QCOMPARE(getInteger(absent), 0);
        QCOMPARE(getInteger(GL_STENCIL_BITS), 8);
        OSMesaDestroyContext(context);
    }

    void depthAndColorBuffersCanBeQueried() {
        const OffscreenContext context(3, 2);
        glClearDepth(.25);
        glClear(GL_DEPTH_BUFFER_BIT);
        std::array<GLint, 3> bufferInfo{};
        auto& [width, height, sizeOrFormat] = bufferInfo;
        void* buffer = nullptr;
        QVERIFY(OSMesaGetDepthBuffer(context.handle(), &width, &height, &sizeOrFormat, &buffer));
        QCOMPARE(bufferInfo, (std::array{3, 2, 4}));
        QCOMPARE(static_cast<const std::uint32_t*>(buffer)[5], 1U << 22);
        QVERIFY(OSMesaGetColorBuffer(context.handle(), &width, &height, &sizeOrFormat, &buffer));
        QCOMPARE(bufferInfo, (std::array{3, 2, OSMESA_RGBA}));
        QVERIFY(buffer == context.getBytes().data());
    }

    void sharedObjectsOutliveTheCreatingContext() {
        auto creatingContext = std::make_unique<OffscreenContext>();
        glNewList(1, GL_COMPILE);
        drawFrontFacingQuad();
        glEndList();
        glBindTexture(GL_TEXTURE_2D, 1);
        const OffscreenContext unsharedContext;
        QVERIFY(!glIsList(1) && !glIsTexture(1));
        const OffscreenContext sharingContext(16, 16, OSMESA_RGBA, creatingContext.get());
        creatingContext.reset();
        QVERIFY(glIsTexture(1));
        glCallList(1);
        QCOMPARE(sharingContext.getPixel(8, 8), pureWhite);
    }
};

BURNISH_SUITE(OsMesaTest)

}  // namespace burnish::test

#include "osmesa_test.moc"

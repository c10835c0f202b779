#include "images.h"
#include "offscreen/simd_target_fixture.h"
#include "support/rng.h"
#include "support/suite.h"

#include <climits>

namespace burnish::test {
namespace {

struct ColorFormat {
    GLenum name;
    QByteArray channels;
};

QList<ColorFormat> getColorFormats() {
    return {{GL_RED, "r"},       {GL_GREEN, "g"},           {GL_BLUE, "b"},      {GL_ALPHA, "a"},
            {GL_RGB, "rgb"},     {GL_RGBA, "rgba"},         {GL_BGR_EXT, "bgr"}, {GL_BGRA_EXT, "bgra"},
            {GL_LUMINANCE, "l"}, {GL_LUMINANCE_ALPHA, "la"}};
}

Rgba unpackColor(const QByteArray& channels, const GLubyte* elements) {
    const auto getComponent = [&](char channel, int defaultValue) {
        const qsizetype channelIndex = channels.indexOf(channel);
        return channelIndex < 0 ? defaultValue : elements[channelIndex];
    };
    const int grey = getComponent('l', 0);
    return {getComponent('r', grey), getComponent('g', grey), getComponent('b', grey), getComponent('a', 255)};
}

int getChannelValue(const Rgba& color, char channel) {
    const IntList elements{color.red, color.green, color.blue, color.alpha,
                           std::min(color.red + color.green + color.blue, 255)};
    return elements[QByteArray("rgbal").indexOf(channel)];
}

}  // namespace

class FormatsTest : public SimdTargetFixture {
    Q_OBJECT

private slots:
    void everyFormatRoundTripsAtEveryWidth() {
        Rng rng(1);
        const PixelContext context(300, 1);
        for (const auto& [name, channels] : getColorFormats()) {
            const int channelCount = int(channels.size());
            for (const int width : {1, 3, 4, 5, 6, 7, 15, 16, 17, 21, 300}) {
                std::vector<GLubyte> elements(width * channelCount);
                for (GLubyte& element : elements) element = rng.pickInt(256);
                drawRow(name, GL_UNSIGNED_BYTE, elements, channelCount);
                const auto bytes = readRow<GLubyte>(name, GL_UNSIGNED_BYTE, width, channelCount);
                const auto words = readRow<GLushort>(name, GL_UNSIGNED_SHORT, width, channelCount);
                for (int i = 0; i < width * channelCount; ++i) {
                    const Rgba color = unpackColor(channels, &elements[i - i % channelCount]);
                    QCOMPARE(context.getPixel(i / channelCount, 0), color);
                    QCOMPARE(int(bytes[i]), getChannelValue(color, channels[i % channelCount]));
                    QCOMPARE(int(words[i]), 257 * bytes[i]);
                }
            }
        }
    }

    // Large images and float data use fast paths that a single pixel does not.
    void bulkConversionMatchesPerPixelConversion() {
        constexpr int width = 1101;
        Rng rng(2);
        const PixelContext context(width, 1);
        glTexImage1D(GL_TEXTURE_1D, 0, GL_RGBA, width, 0, GL_RGBA, GL_FLOAT, nullptr);
        glPixelMapfv(GL_PIXEL_MAP_I_TO_B, 4, QList<float>{0, .3F, .7F, 1}.data());
        std::vector<GLubyte> bytes(4 * width);
        std::vector<GLfloat> floats{NAN, INFINITY, -INFINITY, 1e20F};
        for (GLubyte& byte : bytes) byte = rng.pickInt(256);
        while (floats.size() < bytes.size()) floats.push_back(float(rng.pickIntBetween(-20, 279)) / 255);

        const auto compareWithPerPixelUpload = [&]<class T>(GLenum format, int channelCount, GLenum type,
                                                            const std::vector<T>& elements) {
            glTexSubImage1D(GL_TEXTURE_1D, 0, 0, width, format, type, elements.data());
            const QList<Rgba> bulkTexels = readTexels(GL_TEXTURE_1D);
            for (int x = 0; x < width; ++x)
                glTexSubImage1D(GL_TEXTURE_1D, 0, x, 1, format, type, &elements[x * channelCount]);
            QCOMPARE(bulkTexels, readTexels(GL_TEXTURE_1D));
        };
        for (const float scale : {1.F, .7F}) {
            glPixelTransferf(GL_GREEN_SCALE, scale);
            compareWithPerPixelUpload(GL_COLOR_INDEX, 1, GL_UNSIGNED_BYTE, bytes);
            for (const auto& [name, channels] : getColorFormats()) {
                compareWithPerPixelUpload(name, int(channels.size()), GL_UNSIGNED_BYTE, bytes);
                compareWithPerPixelUpload(name, int(channels.size()), GL_FLOAT, floats);
            }
        }

        drawRow(GL_RGBA, GL_UNSIGNED_BYTE, bytes, 4);
        QCOMPARE(readRow<GLshort>(GL_BGR_EXT, GL_SHORT, width, 3).first(300),
                 readRow<GLshort>(GL_BGR_EXT, GL_SHORT, 100, 3));
    }

    void everyTypeIsUnpacked() {
        const PixelContext context(4, 1);
        drawRow<GLbyte>(GL_RED, GL_BYTE, {127, 25, 0, -128});
        QCOMPARE(context.getRow(0), (IntList{255, 51, 1, 0}));
        drawRow<GLshort>(GL_RED, GL_SHORT, {SHRT_MIN, SHRT_MAX, 6553, 0});
        QCOMPARE(context.getRow(0), (IntList{0, 255, 51, 0}));
        drawRow<GLushort>(GL_RED, GL_UNSIGNED_SHORT, {USHRT_MAX, 13107, 0, 257});
        QCOMPARE(context.getRow(0), (IntList{255, 51, 0, 1}));
        drawRow<GLint>(GL_RED, GL_INT, {INT_MIN, INT_MAX, INT_MAX / 5, 0});
        QCOMPARE(context.getRow(0), (IntList{0, 255, 51, 0}));
        drawRow<GLuint>(GL_RED, GL_UNSIGNED_INT, {UINT_MAX, UINT_MAX / 5, 0, 1});
        QCOMPARE(context.getRow(0), (IntList{255, 51, 0, 0}));
        drawRow<GLfloat>(GL_RED, GL_FLOAT, {NAN, -1, .2F, INFINITY});
        QCOMPARE(context.getRow(0), (IntList{0, 0, 51, 255}));
    }

    void everyTypeIsPacked() {
        const PixelContext context;
        drawRow<GLubyte>(GL_RED, GL_UNSIGNED_BYTE, {0, 51, 255});
        QCOMPARE(readRow<GLbyte>(GL_RED, GL_BYTE, 3), (QList<GLbyte>{0, 25, 127}));
        QCOMPARE(readRow<GLshort>(GL_RED, GL_SHORT, 3), (QList<GLshort>{0, 6553, SHRT_MAX}));
        QCOMPARE(readRow<GLint>(GL_RED, GL_INT, 3), (IntList{0, INT_MAX / 5, INT_MAX}));
        QCOMPARE(readRow<GLuint>(GL_RED, GL_UNSIGNED_INT, 3), (QList<GLuint>{0, UINT_MAX / 5, UINT_MAX}));
        QCOMPARE(readRow<GLfloat>(GL_RED, GL_FLOAT, 3), (QList<GLfloat>{0, .2F, 1}));
    }

    void indexesAreMaskedToTheType() {
        const PixelContext context(2, 1, OSMESA_COLOR_INDEX);
        drawRow<GLint>(GL_COLOR_INDEX, GL_INT, {0x1F3, -2});
        QCOMPARE(context.getRow(0), (IntList{0xF3, 0xFE}));
        QCOMPARE(readRow<GLbyte>(GL_COLOR_INDEX, GL_BYTE, 2), (QList<GLbyte>{0x73, 0x7E}));
        QCOMPARE(readRow<GLubyte>(GL_COLOR_INDEX, GL_UNSIGNED_BYTE, 2), (QList<GLubyte>{0xF3, 0xFE}));
        QCOMPARE(readRow<GLfloat>(GL_COLOR_INDEX, GL_FLOAT, 2), (QList<GLfloat>{0xF3, 0xFE}));
        GLubyte bits = 0x7F;
        glReadPixels(0, 0, 2, 1, GL_COLOR_INDEX, GL_BITMAP, &bits);
        QCOMPARE(bits, 0xBF);
    }

    void storageModesSetTheRowLayout() {
        const PixelContext context(2, 2);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 3);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
        glPixelStorei(GL_UNPACK_SKIP_ROWS, 1);
        glPixelStorei(GL_UNPACK_SKIP_PIXELS, 1);
        const QList<GLubyte> source{9, 9, 9, 9, 9, 1, 2, 9, 9, 3, 4};
        glDrawPixels(2, 2, GL_RED, GL_UNSIGNED_BYTE, source.data());
        QCOMPARE(context.getRow(0) + context.getRow(1), (IntList{1, 2, 3, 4}));

        glPixelStorei(GL_PACK_ALIGNMENT, 8);
        glPixelStorei(GL_PACK_SKIP_PIXELS, 1);
        QList<GLushort> target(8, 7);
        glReadPixels(0, 0, 2, 2, GL_RED, GL_UNSIGNED_SHORT, target.data());
        QCOMPARE(target, (QList<GLushort>{7, 0x101, 0x202, 7, 7, 0x303, 0x404, 7}));
    }

    void bytesAreSwapped() {
        const PixelContext context(1, 1);
        glPixelStorei(GL_UNPACK_SWAP_BYTES, GL_TRUE);
        drawRow<GLuint>(GL_STENCIL_INDEX, GL_UNSIGNED_INT, {0x12000034});
        QCOMPARE(readRow<GLushort>(GL_STENCIL_INDEX, GL_UNSIGNED_SHORT, 1)[0], 0x12);
        glPixelStoref(GL_PACK_SWAP_BYTES, .1F);
        QCOMPARE(readRow<GLushort>(GL_STENCIL_INDEX, GL_UNSIGNED_SHORT, 1)[0], 0x1200);
    }

    void invalidStorageModesAreRejected() {
        const OffscreenContext context;
        glPixelStorei(GL_PACK_ALIGNMENT, 3);
        COMPARE_ERROR(GL_INVALID_VALUE);
        glPixelStorei(GL_UNPACK_SKIP_ROWS, -1);
        COMPARE_ERROR(GL_INVALID_VALUE);
        glPixelStorei(GL_MAP_COLOR, 1);
        COMPARE_ERROR(GL_INVALID_ENUM);
        QCOMPARE(getInteger(GL_PACK_ALIGNMENT), 4);
        QCOMPARE(getInteger(GL_UNPACK_SKIP_ROWS), 0);
    }
};

BURNISH_SUITE(FormatsTest)

}  // namespace burnish::test

#include "formats_test.moc"

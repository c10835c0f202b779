#include "images.h"
#include "support/suite.h"

#include <climits>

namespace burnish::test {
namespace {

void defineSolidTextureLevel(int level, int width, int height, const Rgba& color, GLint internalFormat = GL_RGBA) {
    glTexImage2D(GL_TEXTURE_2D, level, internalFormat, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 toRgbaBytes(QList<Rgba>(width * height, color)).data());
}

void setTexel(int x, int y, const Rgba& color) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, toRgbaBytes({color}).data());
}

GLenum tryDefineTexture(GLenum target, int level, GLint internalFormat, int width, int border,
                        GLenum format = GL_RGBA) {
    glTexImage2D(target, level, internalFormat, width, 4, border, format, GL_UNSIGNED_BYTE, nullptr);
    return glGetError();
}

}  // namespace

class TextureImagesTest : public QObject {
    Q_OBJECT

private slots:
    void internalFormatsKeepTheirComponents_data() {
        QTest::addColumn<IntList>("formats");
        QTest::addColumn<Rgba>("stored");
        QTest::addColumn<Rgba>("drawn");
        QTest::newRow("alpha") << IntList{GL_ALPHA, GL_ALPHA4, GL_ALPHA16} << Rgba{0, 0, 0, 40}
                               << Rgba{255, 255, 255, 40};
        QTest::newRow("luminance") << IntList{1, GL_LUMINANCE, GL_LUMINANCE4, GL_LUMINANCE16} << Rgba{10, 0, 0}
                                   << Rgba{10, 10, 10};
        QTest::newRow("luminance and alpha")
            << IntList{2, GL_LUMINANCE_ALPHA, GL_LUMINANCE4_ALPHA4, GL_LUMINANCE16_ALPHA16} << Rgba{10, 0, 0, 40}
            << Rgba{10, 10, 10, 40};
        QTest::newRow("intensity") << IntList{GL_INTENSITY, GL_INTENSITY4, GL_INTENSITY16} << Rgba{10, 0, 0}
                                   << Rgba{10, 10, 10, 10};
        QTest::newRow("RGB") << IntList{3, GL_RGB, GL_R3_G3_B2, GL_RGB4, GL_RGB16} << Rgba{10, 20, 30}
                             << Rgba{10, 20, 30};
        QTest::newRow("RGBA") << IntList{4, GL_RGBA, GL_RGBA2, GL_RGB5_A1, GL_RGBA16} << Rgba{10, 20, 30, 40}
                              << Rgba{10, 20, 30, 40};
    }

    void internalFormatsKeepTheirComponents() {
        QFETCH(const IntList, formats);
        const PixelContext context;
        for (const int format : formats) {
            enableTexture(1, {{10, 20, 30, 40}}, format);
            QCOMPARE(getLevelParameter(GL_TEXTURE_2D, 0, GL_TEXTURE_INTERNAL_FORMAT), format);
            QTEST(readTexels().at(0), "stored");
            drawTexel(0);
            QTEST(context.getPixel(0, 0), "drawn");
        }
    }

    void pixelTransferAppliesOnlyOnUpload() {
        const PixelContext context;
        glPixelTransferf(GL_RED_BIAS, .2F);
        enableTexture(1, {{10, 20, 30, 40}});
        QCOMPARE(readTexels().at(0), (Rgba{61, 20, 30, 40}));
        GLubyte luminance = 0;
        glGetTexImage(GL_TEXTURE_2D, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, &luminance);
        QCOMPARE(luminance, 61);
    }

    void aTextureIsUsedOnlyWhenComplete() {
        const PixelContext context(5, 1);
        enableTexture(5, QList<Rgba>(15, Rgba{10}));
        drawTexel(0);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
        defineSolidTextureLevel(1, 2, 1, blue);
        drawTexel(1);
        defineSolidTextureLevel(2, 1, 1, blue, GL_RGB);
        drawTexel(2);
        defineSolidTextureLevel(2, 1, 1, blue);
        drawTexel(3);
        defineSolidTextureLevel(0, 0, 0, blue);
        drawTexel(4);
        QCOMPARE(context.getRow(0), (IntList{10, 255, 255, 10, 255}));
    }

    void texture2dTakesPrecedenceOver1d() {
        const PixelContext context(3, 1);
        glTexImage1D(GL_TEXTURE_1D, 0, GL_RGB, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, toRgbaBytes({{1}}).data());
        glEnable(GL_TEXTURE_1D);
        enableTexture(1, {{2}});
        drawTexel(0);
        defineSolidTextureLevel(0, 0, 0, blue);
        drawTexel(1);
        glDisable(GL_TEXTURE_2D);
        drawTexel(2);
        QCOMPARE(context.getRow(0), (IntList{2, 255, 1}));
    }

    void earlierDrawsKeepTheirTexels() {
        const PixelContext context(3, 1);
        for (const int size : {1, 600}) {
            enableTexture(size, QList<Rgba>(size * size, Rgba{1}));
            drawTexel(0, 0, 0);
            setTexel(0, 0, {2});
            drawTexel(1, 0, 0);
            defineSolidTextureLevel(0, size, size, {3});
            drawTexel(2, 0, 0);
            QCOMPARE(context.getRow(0), (IntList{1, 2, 3}));
        }
    }

    void bordersHaveNegativeOffsets() {
        const PixelContext context;
        enableTexture(1, {red});
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 3, 3, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     toRgbaBytes(QList<Rgba>(9, red)).data());
        setTexel(-1, 0, {55, 0, 200});
        setTexel(1, 1, green);
        QCOMPARE(readTexels(), (QList{red, red, red, {55, 0, 200}, red, red, red, red, green}));
        setTexel(2, 0, green);
        COMPARE_ERROR(GL_INVALID_VALUE);
        setTexel(0, -2, green);
        COMPARE_ERROR(GL_INVALID_VALUE);

        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        drawTexel(0, 0, .5F);
        QCOMPARE_LE(computeMaxDifference(context.getPixel(0, 0), {155, 0, 100}), 1);
    }

    void imagesAreCopiedFromTheFramebuffer() {
        const PixelContext context;
        drawColors({red, green, blue, {10, 20, 30}});
        glCopyTexImage1D(GL_TEXTURE_1D, 0, GL_RGB, 0, 0, 3, 1);
        QCOMPARE(readTexels(GL_TEXTURE_1D), (QList{red, green, blue}));
        glCopyTexSubImage1D(GL_TEXTURE_1D, 0, -1, 1, 0, 2);
        QCOMPARE(readTexels(GL_TEXTURE_1D), (QList{green, blue, blue}));
        glCopyTexImage2D(GL_TEXTURE_2D, 1, GL_LUMINANCE, 3, 0, 1, 2, 0);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 1, 0, 1, 0, 0, 1, 1);
        QCOMPARE(readTexels(GL_TEXTURE_2D, 1), (QList{Rgba{10, 0, 0}, red}));
    }

    void proxyTargetsExecuteImmediately() {
        const OffscreenContext context;
        const int maxSize = getInteger(GL_MAX_TEXTURE_SIZE);
        glNewList(1, GL_COMPILE);
        QCOMPARE(tryDefineTexture(GL_PROXY_TEXTURE_2D, 0, GL_INTENSITY, maxSize + 2, 1), GL_NO_ERROR);
        QCOMPARE(tryDefineTexture(GL_PROXY_TEXTURE_2D, 1, GL_RGBA, maxSize, 0), GL_NO_ERROR);
        glEndList();
        QCOMPARE(getLevelParameter(GL_PROXY_TEXTURE_2D, 0, GL_TEXTURE_WIDTH), maxSize + 2);
        QCOMPARE(getLevelParameter(GL_PROXY_TEXTURE_2D, 0, GL_TEXTURE_INTENSITY_SIZE), 8);
        QCOMPARE(getLevelParameter(GL_PROXY_TEXTURE_2D, 0, GL_TEXTURE_RED_SIZE), 0);
        QCOMPARE(getLevelParameter(GL_PROXY_TEXTURE_2D, 1, GL_TEXTURE_WIDTH), 0);
        QCOMPARE(getLevelParameter(GL_PROXY_TEXTURE_2D, 1, GL_TEXTURE_INTERNAL_FORMAT), 0);
        QCOMPARE(getLevelParameter(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH), 0);
        QCOMPARE(getLevelParameter(GL_TEXTURE_2D, 0, GL_TEXTURE_INTERNAL_FORMAT), 1);
    }

    void invalidImagesAreRejected() {
        const PixelContext context;
        setTexel(0, 0, green);
        COMPARE_ERROR(GL_INVALID_OPERATION);
        enableTexture(1, {red});
        QCOMPARE(tryDefineTexture(GL_TEXTURE_1D, 0, GL_RGB, 4, 0), GL_INVALID_ENUM);
        QCOMPARE(tryDefineTexture(GL_TEXTURE_2D, 0, GL_RGB, 4, 0, GL_STENCIL_INDEX), GL_INVALID_ENUM);
        QCOMPARE(tryDefineTexture(GL_TEXTURE_2D, -1, GL_RGB, 4, 0), GL_INVALID_VALUE);
        QCOMPARE(tryDefineTexture(GL_TEXTURE_2D, 99, GL_RGB, 4, 0), GL_INVALID_VALUE);
        QCOMPARE(tryDefineTexture(GL_TEXTURE_2D, 0, 5, 4, 0), GL_INVALID_VALUE);
        QCOMPARE(tryDefineTexture(GL_TEXTURE_2D, 0, GL_RGB, 4, 2), GL_INVALID_VALUE);
        QCOMPARE(tryDefineTexture(GL_TEXTURE_2D, 0, GL_RGB, 1, 1), GL_INVALID_VALUE);
        QCOMPARE(tryDefineTexture(GL_TEXTURE_2D, 0, GL_RGB, INT_MAX, 0), GL_INVALID_VALUE);
        setTexel(INT_MAX, 0, green);
        COMPARE_ERROR(GL_INVALID_VALUE);
        glCopyTexImage2D(GL_TEXTURE_2D, 0, 3, 0, 0, 1, 1, 0);
        COMPARE_ERROR(GL_INVALID_VALUE);
        GLuint texel = 0;
        glGetTexImage(GL_TEXTURE_2D, 0, GL_COLOR_INDEX, GL_UNSIGNED_BYTE, &texel);
        COMPARE_ERROR(GL_INVALID_ENUM);
        QCOMPARE(readTexels(), QList{red});
    }
};

BURNISH_SUITE(TextureImagesTest)

}  // namespace burnish::test

#include "texture_images_test.moc"

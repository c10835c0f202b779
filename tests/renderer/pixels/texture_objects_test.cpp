#include "images.h"
#include "support/suite.h"

#include <thread>

namespace burnish::test {
namespace {

int getTextureParameter(GLenum name) {
    GLint value = -1;
    glGetTexParameteriv(GL_TEXTURE_2D, name, &value);
    return value;
}

void bindSolidTexture(GLuint name, const Rgba& color) {
    glBindTexture(GL_TEXTURE_2D, name);
    enableTexture(1, {color});
}

}  // namespace

class TextureObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void namesBecomeTexturesWhenBound() {
        const PixelContext context(3, 1);
        bindSolidTexture(0, {10});
        bindSolidTexture(1, {11});
        QList<GLuint> names(2);
        glGenTextures(2, names.data());
        QVERIFY(!names.contains(0) && !names.contains(1) && names[0] != names[1]);
        QVERIFY(!glIsTexture(names[0]));
        bindSolidTexture(names[0], {12});
        QVERIFY(glIsTexture(names[0]));
        drawTexel(0);
        glDeleteTextures(2, names.data());
        QVERIFY(!glIsTexture(names[0]));
        QCOMPARE(getInteger(GL_TEXTURE_BINDING_2D), 0);
        drawTexel(1);
        glBindTexture(GL_TEXTURE_2D, 1);
        drawTexel(2);
        QCOMPARE(context.getRow(0), (IntList{12, 10, 11}));
        glBindTexture(GL_TEXTURE_1D, 1);
        COMPARE_ERROR(GL_INVALID_OPERATION);
        glGenTextures(-1, names.data());
        COMPARE_ERROR(GL_INVALID_VALUE);
    }

    void parametersAreValidatedAndClamped() {
        const OffscreenContext context;
        QCOMPARE(getTextureParameter(GL_TEXTURE_MIN_FILTER), GL_NEAREST_MIPMAP_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        COMPARE_ERROR(GL_INVALID_ENUM);
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, 1);
        COMPARE_ERROR(GL_INVALID_ENUM);
        glTexParameteri(GL_PROXY_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);
        COMPARE_ERROR(GL_INVALID_ENUM);
        QCOMPARE(getTextureParameter(GL_TEXTURE_MAG_FILTER), GL_LINEAR);
        QList<float> color{-1, .5F, 2, NAN};
        glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, color.data());
        glGetTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, color.data());
        QCOMPARE(color, (QList<float>{0, .5F, 1, 0}));
    }

    void everyTextureIsResident() {
        const OffscreenContext context;
        const QList<GLuint> names{5, 6};
        glBindTexture(GL_TEXTURE_2D, 5);
        glPrioritizeTextures(2, names.data(), QList<float>{-3, 1}.data());
        QCOMPARE(getTextureParameter(GL_TEXTURE_PRIORITY), 0);
        QCOMPARE(getTextureParameter(GL_TEXTURE_RESIDENT), GL_TRUE);
        QList<GLboolean> residences{7, 7};
        QVERIFY(glAreTexturesResident(1, names.data(), residences.data()));
        QCOMPARE(residences[0], 7);
        COMPARE_ERROR(GL_NO_ERROR);
        QVERIFY(!glAreTexturesResident(2, names.data(), residences.data()));
        COMPARE_ERROR(GL_INVALID_VALUE);
    }

    void poppingRestoresTheBindingAndItsParameters() {
        const PixelContext context;
        const GLuint name = 1;
        bindSolidTexture(name, red);
        glPushAttrib(GL_TEXTURE_BIT);
        glPushAttrib(GL_TEXTURE_BIT);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP);
        bindSolidTexture(2, green);
        drawTexel(0);
        glPopAttrib();
        drawTexel(0);
        QCOMPARE(context.getPixel(0, 0), red);
        QCOMPARE(getTextureParameter(GL_TEXTURE_WRAP_T), GL_REPEAT);
        glDeleteTextures(1, &name);
        glPopAttrib();
        QCOMPARE(getInteger(GL_TEXTURE_BINDING_2D), 0);
    }

    void contextsShareNamedTextures() {
        PixelContext first(3, 1);
        const GLuint name = 1;
        bindSolidTexture(name, {1});
        drawTexel(0);
        glFinish();
        PixelContext second(1, 1, OSMESA_RGBA, &first);
        bindSolidTexture(name, {2});
        first.makeCurrent();
        drawTexel(1);
        glFinish();
        second.makeCurrent();
        glDeleteTextures(1, &name);
        first.makeCurrent();
        QVERIFY(!glIsTexture(name));
        drawTexel(2);
        QCOMPARE(first.getRow(0), (IntList{1, 2, 2}));
    }

    void concurrentTextureUpdatesAreAtomic() {
        const PixelContext context(2, 1);
        glBindTexture(GL_TEXTURE_2D, 1);
        enableTexture(2, {{0}, {0}});
        const std::jthread writer([&](const std::stop_token& stop) {
            const PixelContext other(1, 1, OSMESA_RGBA, &context);
            glBindTexture(GL_TEXTURE_2D, 1);
            for (int value = 0; !stop.stop_requested(); value = (value + 1) % 256) {
                glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                                toRgbaBytes({{value}, {value}}).data());
                std::this_thread::yield();
            }
        });
        for (int frame = 0; frame < 500; ++frame) {
            glBegin(GL_POINTS);
            for (const float x : {.5F, 1.5F}) {
                glTexCoord1f(x / 2);
                glVertex2f(x, .5F);
            }
            glEnd();
            QCOMPARE(context.getPixel(0, 0), context.getPixel(1, 0));
        }
    }
};

BURNISH_SUITE(TextureObjectsTest)

}  // namespace burnish::test

#include "texture_objects_test.moc"

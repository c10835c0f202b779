// Tests of per-fragment operations against the specification's formulas in double precision.
#include "offscreen/drawing.h"
#include "offscreen/simd_target_fixture.h"
#include "support/rng.h"
#include "support/suite.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace burnish::test {
namespace {

glm::dvec4 makeRandomColor(Rng& rng) {
    return glm::dvec4{rng.pickInt(256), rng.pickInt(256), rng.pickInt(256), rng.pickInt(256)} / 255.;
}

Rgba quantizeColor(const glm::dvec4& color) {
    const glm::ivec4 bytes = glm::round(glm::clamp(color, 0., 1.) * 255.);
    return {bytes.r, bytes.g, bytes.b, bytes.a};
}

void fillViewport(const glm::dvec4& color) {
    glColor4dv(glm::value_ptr(color));
    drawFrontFacingQuad();
}

// Implements tables 4.1 and 4.2 of the specification.
glm::dvec4 computeBlendFactor(GLenum factor, const glm::dvec4& source, const glm::dvec4& destination) {
    switch (factor) {
    case GL_ZERO: return glm::dvec4(0);
    case GL_ONE: return glm::dvec4(1);
    case GL_SRC_COLOR: return source;
    case GL_DST_COLOR: return destination;
    case GL_SRC_ALPHA: return glm::dvec4(source.a);
    case GL_DST_ALPHA: return glm::dvec4(destination.a);
    case GL_SRC_ALPHA_SATURATE: return {glm::dvec3(std::min(source.a, 1 - destination.a)), 1};
    default: return 1. - computeBlendFactor(factor - 1, source, destination);  // ONE_MINUS_x has the value x + 1.
    }
}

// A square texture of random texels with a full mipmap chain, sampled as specified in section 3.8.
class ReferenceTexture {
public:
    static constexpr int size = 16;

    ReferenceTexture(Rng& rng, GLenum minFilter, GLenum wrap)
        : minFilter_(minFilter), wrap_(wrap), border_(makeRandomColor(rng)) {
        for (int width = size; width > 0; width /= 2) {
            std::vector<glm::vec4>& texels = levels_.emplace_back(width * width);
            for (glm::vec4& fetchTexel : texels) fetchTexel = makeRandomColor(rng);
            glTexImage2D(GL_TEXTURE_2D, int(levels_.size()) - 1, GL_RGBA, width, width, 0, GL_RGBA, GL_FLOAT,
                         texels.data());
        }
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GLint(minFilter));
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, axis, GLint(wrap));
        glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, glm::value_ptr(glm::vec4(border_)));
    }

    glm::dvec4 sampleTexture(glm::dvec2 uv, double lod) const {
        if (lod <= 0 || minFilter_ == GL_LINEAR) return sampleBilinear(0, uv);
        const double level = std::min(lod, double(levels_.size() - 1));
        if (minFilter_ == GL_LINEAR_MIPMAP_NEAREST) return sampleBilinear(int(std::ceil(level - .5)), uv);
        return glm::mix(sampleBilinear(int(level), uv), sampleBilinear(int(std::ceil(level)), uv), glm::fract(level));
    }

private:
    glm::dvec4 sampleBilinear(int level, glm::dvec2 uv) const {
        const int width = size >> level;
        const glm::dvec2 position = (wrap_ == GL_REPEAT ? glm::fract(uv) : glm::clamp(uv, 0., 1.)) * double(width) - .5;
        const auto fetchTexel = [&](int dx, int dy) {
            glm::ivec2 coordinate = glm::ivec2(glm::floor(position)) + glm::ivec2(dx, dy);
            const glm::ivec2 clamped = glm::clamp(coordinate, 0, width - 1);
            if (wrap_ == GL_CLAMP && coordinate != clamped) return border_;
            coordinate = wrap_ == GL_REPEAT ? (coordinate + width) % width : clamped;
            return glm::dvec4(levels_[level][coordinate.y * width + coordinate.x]);
        };
        const glm::dvec2 weight = glm::fract(position);
        return glm::mix(glm::mix(fetchTexel(0, 0), fetchTexel(1, 0), weight.x),
                        glm::mix(fetchTexel(0, 1), fetchTexel(1, 1), weight.x), weight.y);
    }

    GLenum minFilter_;
    GLenum wrap_;
    glm::dvec4 border_;
    std::vector<std::vector<glm::vec4>> levels_;
};

}  // namespace

class FragmentsTest : public SimdTargetFixture {
    Q_OBJECT

private Q_SLOTS:
    void allBlendFactorPairsMatchTheReference() {
        const OffscreenContext context;
        Rng rng(1);
        for (const GLenum sourceFactor :
             {GL_ZERO, GL_ONE, GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_DST_ALPHA,
              GL_ONE_MINUS_DST_ALPHA, GL_SRC_ALPHA_SATURATE}) {
            for (const GLenum destinationFactor : {GL_ZERO, GL_ONE, GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR, GL_SRC_ALPHA,
                                                   GL_ONE_MINUS_SRC_ALPHA, GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA}) {
                const glm::dvec4 source = makeRandomColor(rng);
                const glm::dvec4 destination = makeRandomColor(rng);
                glDisable(GL_BLEND);
                fillViewport(destination);
                glEnable(GL_BLEND);
                glBlendFunc(sourceFactor, destinationFactor);
                fillViewport(source);
                const glm::dvec4 expected = source * computeBlendFactor(sourceFactor, source, destination) +
                                            destination * computeBlendFactor(destinationFactor, source, destination);
                QVERIFY(computeMaxDifference(context.getPixel(5, 9), quantizeColor(expected)) <= 1);
            }
        }
    }

    void allFogModesMatchTheReference() {
        const OffscreenContext context;
        const glm::dvec4 color{.9, .2, .5, .7};
        const glm::vec4 fog{.1, .8, .3, 0};
        glEnable(GL_FOG);
        glFogfv(GL_FOG_COLOR, glm::value_ptr(fog));
        glFogf(GL_FOG_DENSITY, 2);
        glFogf(GL_FOG_START, .1F);
        glFogf(GL_FOG_END, .6F);
        for (const double z : {0., .05, .3, .9}) {
            glLoadIdentity();
            glTranslated(0, 0, -z);
            for (const auto& [mode, fogFactor] : {std::pair{GL_LINEAR, std::clamp((.6 - z) / .5, 0., 1.)},
                                                  {GL_EXP, std::exp(-2 * z)},
                                                  {GL_EXP2, std::exp(-4 * z * z)}}) {
                glFogi(GL_FOG_MODE, mode);
                fillViewport(color);
                const glm::dvec3 expected = glm::mix(glm::dvec3(fog), glm::dvec3(color), fogFactor);
                QVERIFY(computeMaxDifference(context.getPixel(3, 3), quantizeColor({expected, color.a})) <= 1);
            }
        }
    }

    void linearFiltersMatchAtEveryScaleAndWrapMode() {
        constexpr int size = 24;
        const OffscreenContext context(size, size);
        context.usePixelCoordinates();
        for (const GLenum capability : {GL_TEXTURE_2D, GL_TEXTURE_GEN_S, GL_TEXTURE_GEN_T}) glEnable(capability);
        Rng rng(2);
        for (int trial = 0; trial < 45; ++trial) {
            const auto minFilter = rng.pickOne<GLenum>({GL_LINEAR, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR});
            const auto wrap = rng.pickOne<GLenum>({GL_REPEAT, GL_CLAMP, GL_CLAMP_TO_EDGE_SGIS});
            const ReferenceTexture texture(rng, minFilter, wrap);
            const double lod = rng.pickOne({-2., .3, 1.2, 2.7, 6.});
            const double angle = rng.pickFloat(0, 6);
            const glm::dvec2 step = glm::dvec2(std::cos(angle), std::sin(angle)) * std::exp2(lod) / 16.;
            const glm::dvec4 s{step.x, -step.y, 0, .4};
            const glm::dvec4 t{step.y, step.x, 0, .6};
            glTexGendv(GL_S, GL_EYE_PLANE, glm::value_ptr(s));
            glTexGendv(GL_T, GL_EYE_PLANE, glm::value_ptr(t));
            glRecti(0, 0, size, size);
            for (int i = 0; i < size * size; ++i) {
                const glm::ivec2 pixel{i % size, i / size};
                const glm::dvec4 center{glm::dvec2(pixel) + .5, 0, 1};
                const Rgba expected =
                    quantizeColor(texture.sampleTexture({glm::dot(s, center), glm::dot(t, center)}, lod));
                QVERIFY2(computeMaxDifference(context.getPixel(pixel.x, pixel.y), expected) <= 1,
                         qPrintable(QString::number(trial)));
            }
        }
    }

    void ditheredIndexesAverageToTheFraction() {
        const OffscreenContext context(4, 4, OSMESA_COLOR_INDEX);
        const auto sumIndexes = [&] {
            return std::accumulate(context.getBytes().begin(), context.getBytes().end(), 0);
        };
        for (int sixteenths = 0; sixteenths < 16; ++sixteenths) {
            glIndexf(100 + float(sixteenths) / 16);
            drawFrontFacingQuad();
            QCOMPARE(sumIndexes(), 1600 + sixteenths);
        }
        glDisable(GL_DITHER);
        drawFrontFacingQuad();
        QCOMPARE(sumIndexes(), 16 * 101);
    }

    void indexesAreInterpolatedFoggedCombinedAndMasked() {
        const OffscreenContext context(16, 1, OSMESA_COLOR_INDEX);
        glClearIndex(0b1100);
        glClear(GL_COLOR_BUFFER_BIT);
        glIndexMask(0b0111);
        glEnable(GL_INDEX_LOGIC_OP);
        glLogicOp(GL_XOR);
        glIndexi(0b1011'1010);
        drawFrontFacingQuad();
        QCOMPARE(context.getIndex(2, 0), 0b1110);

        glIndexMask(255);
        glDisable(GL_INDEX_LOGIC_OP);
        glEnable(GL_FOG);
        glFogi(GL_FOG_MODE, GL_LINEAR);
        glFogi(GL_FOG_INDEX, 40);
        glBegin(GL_QUAD_STRIP);
        for (const float x : {-1.F, 1.F}) {
            glIndexf(116 + 16 * x);
            glVertex3f(x, -1, -.25F);
            glVertex3f(x, 1, -.25F);
        }
        glEnd();
        for (int x = 0; x < 16; ++x) QCOMPARE(context.getIndex(x, 0), 101 + 2 * x + 10);
    }

    void stencilCountsDepthTestFailures() {
        const OffscreenContext context;
        glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_STENCIL_TEST);
        glStencilOp(GL_KEEP, GL_INCR, GL_KEEP);
        for (int layer = 0; layer < 4; ++layer) glRectf(-1, -1, 1 - float(layer) / 2, 1);
        glDisable(GL_DEPTH_TEST);
        glStencilFunc(GL_EQUAL, 2, 255);
        fillViewport({1, 0, 0, 1});
        for (int x = 0; x < 16; ++x) QCOMPARE(context.getPixel(x, 7), x / 4 == 1 ? pureRed : pureWhite);
    }
};

BURNISH_SUITE(FragmentsTest)

}  // namespace burnish::test

#include "fragments_test.moc"

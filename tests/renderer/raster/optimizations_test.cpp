// Verifies that the renderer's optimisations do not change the image.
#include "offscreen/drawing.h"
#include "offscreen/simd_target_fixture.h"
#include "support/rng.h"
#include "support/suite.h"

#include <oneapi/tbb/task_arena.h>
#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace burnish::test {
namespace {

using Image = std::vector<std::uint8_t>;

// Batches of small and large random triangles, some crossing the near plane. Each batch has its own random state.
class TriangleSoupScene {
public:
    TriangleSoupScene(int seed, bool useLists) : seed_(seed), context_(301, 150), useLists_(useLists) {
        Rng rng(seed);
        const auto pickVector = [&](float extent) {
            return glm::vec3{rng.pickFloat(-extent, extent), rng.pickFloat(-extent, extent),
                             rng.pickFloat(-extent, extent)};
        };
        for (int i = 0; i < batchCount * batchVertexCount; i += 3) {
            const glm::vec3 center = pickVector(1);
            const float size = rng.isOneIn(300) ? 1 : .06F;
            for (int vertex = 0; vertex < 3; ++vertex) vertices_.push_back({pickVector(1), center + pickVector(size)});
        }
        glInterleavedArrays(GL_N3F_V3F, 0, vertices_.data());
        for (int batch = 0; useLists && batch < batchCount; ++batch) {
            glNewList(batch + 1, GL_COMPILE);
            glDrawArrays(GL_TRIANGLES, batch * batchVertexCount, batchVertexCount);
            glEndList();
        }
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 4, 4, 0, GL_RGB, GL_FLOAT, vertices_.data());
        for (const GLenum capability : {GL_LIGHTING, GL_LIGHT0, GL_NORMALIZE, GL_TEXTURE_GEN_S, GL_TEXTURE_GEN_T})
            glEnable(capability);
        glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, 1);
        glMatrixMode(GL_PROJECTION);
        glFrustum(-.5, .5, -.3, .3, 1, 9);
        glMatrixMode(GL_MODELVIEW);
        glTranslatef(0, 0, -1.9F);
    }

    // Frames with the same `coverageVariant` cover the same pixels; `shadingSeed` affects only their colours.
    Image drawFrame(int coverageVariant, int shadingSeed) {
        context_.makeCurrent();
        Rng shadingRng(shadingSeed);
        glClearColor(shadingRng.pickFloat(0, 1), 0, 0, 1);
        glDepthMask(GL_TRUE);
        glDisable(GL_SCISSOR_TEST);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        for (int batch = 0; batch < batchCount; ++batch) {
            setCoverageState(batch == coverageVariant % batchCount ? coverageVariant : 0, batch);
            setShadingState(shadingRng);
            useLists_ ? glCallList(batch + 1) : glDrawArrays(GL_TRIANGLES, batch * batchVertexCount, batchVertexCount);
        }
        return context_.getBytes();
    }

    // Draws each batch twice, the second time with the front-face winding reversed, so that every pixel is a depth tie
    // between the two draws.
    Image drawDepthTies(GLenum depthFunction) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(depthFunction);
        glDisable(GL_LIGHTING);
        for (int drawIndex = 0; drawIndex < 2 * batchCount; ++drawIndex) {
            glFrontFace(drawIndex % 2 == 0 ? GL_CCW : GL_CW);
            glColor3ub(40 * drawIndex, 255, 0);
            glDrawArrays(GL_TRIANGLES, drawIndex / 2 * batchVertexCount, batchVertexCount);
        }
        return context_.getBytes();
    }

    void moveOneVertex() { vertices_[5].position *= -1; }

private:
    static constexpr int batchCount = 3;
    static constexpr int batchVertexCount = 3 * 1500;

    struct Vertex {
        glm::vec3 normal;
        glm::vec3 position;
    };

    static void setCapability(bool enabled, GLenum capability) { (enabled ? glEnable : glDisable)(capability); }

    // Each non-zero `variant` toggles one setting, to detect a setting that the renderer omits when it compares state
    // between frames.
    void setCoverageState(int variant, int batch) const {
        Rng rng(seed_ * batchCount + batch);
        int settingIndex = 0;
        const auto isToggled = [&] { return rng.isOneIn(8) != (++settingIndex == variant); };
        setCapability(!isToggled(), GL_DEPTH_TEST);
        setCapability(isToggled(), GL_CULL_FACE);
        setCapability(isToggled(), GL_CLIP_PLANE0);
        setCapability(isToggled(), GL_SCISSOR_TEST);
        setCapability(isToggled(), GL_POLYGON_OFFSET_FILL);
        setCapability(isToggled(), GL_BLEND);
        glDepthMask(!isToggled());
        glDepthFunc(isToggled() ? GL_GREATER : GL_LESS);
        glFrontFace(isToggled() ? GL_CW : GL_CCW);
        glPolygonMode(GL_BACK, isToggled() ? GL_LINE : GL_FILL);
        glViewport(isToggled() ? 7 : 0, 0, context_.width(), context_.height());
        glDepthRange(isToggled() ? .3 : 0, 1);
        glClipPlane(GL_CLIP_PLANE0, glm::value_ptr(glm::dvec4(1, isToggled() ? 2 : 1, 0, .2)));
        glScissor(20, 30, 200, 90);
        glPolygonOffset(3, 90000);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    }

    static void setShadingState(Rng& rng) {
        const auto pickVec4 = [&] {
            return std::array{rng.pickFloat(0, 1), rng.pickFloat(0, 1), rng.pickFloat(0, 1), .6F};
        };
        for (const GLenum face : {GL_FRONT, GL_BACK}) {
            setMaterial(face, GL_DIFFUSE, pickVec4());
            setMaterial(face, GL_SPECULAR, pickVec4());
        }
        setLight(GL_LIGHT0, GL_POSITION, pickVec4());
        glShadeModel(rng.pickOne<GLenum>({GL_FLAT, GL_SMOOTH, GL_SMOOTH, GL_PHONG_WIN}));
        setCapability(rng.isOneIn(4), GL_TEXTURE_2D);
        setCapability(rng.isOneIn(6), GL_FOG);
    }

    int seed_;
    OffscreenContext context_;
    bool useLists_;
    std::vector<Vertex> vertices_;
};

}  // namespace

class OptimizationsTest : public SimdTargetFixture {
    Q_OBJECT

private Q_SLOTS:
    void aFrameIsIndependentOfThePreviousFrame() {
        for (const int seed : {1, 2}) {
            const bool useLists = seed == 1;
            TriangleSoupScene reusedScene(seed, useLists);
            for (int variant = 0; variant <= 13; ++variant) {
                reusedScene.drawFrame(0, variant + 100);
                const Image afterOtherCoverage = reusedScene.drawFrame(variant, variant);
                const Image afterSameCoverage = reusedScene.drawFrame(variant, variant + 200);
                QVERIFY2(afterOtherCoverage == TriangleSoupScene(seed, useLists).drawFrame(variant, variant),
                         qPrintable(QString::number(variant)));
                QVERIFY2(afterSameCoverage == TriangleSoupScene(seed, useLists).drawFrame(variant, variant + 200),
                         qPrintable(QString::number(variant)));
                QVERIFY(afterSameCoverage != afterOtherCoverage);
            }
        }
    }

    void inPlaceArrayChangesAreDetected() {
        TriangleSoupScene reusedScene(3, false);
        const Image before = reusedScene.drawFrame(0, 0);
        reusedScene.moveOneVertex();
        const Image after = reusedScene.drawFrame(0, 0);
        TriangleSoupScene newScene(3, false);
        newScene.moveOneVertex();
        QVERIFY(after != before);
        QVERIFY(after == newScene.drawFrame(0, 0));
    }

    void backFaceDepthTiesFollowDrawOrder() {
        for (int seed = 0; seed < 4; ++seed) {
            TriangleSoupScene scene(seed, false);
            const std::array reordered{scene.drawDepthTies(GL_LESS), scene.drawDepthTies(GL_LEQUAL)};
            QVERIFY(reordered[0] != reordered[1]);
            // Every fragment passes the alpha test, but enabling it forces forward rendering in submission order.
            glEnable(GL_ALPHA_TEST);
            glAlphaFunc(GL_GREATER, .5F);
            QVERIFY(reordered[0] == scene.drawDepthTies(GL_LESS));
            QVERIFY(reordered[1] == scene.drawDepthTies(GL_LEQUAL));
        }
    }

    void displayListsMatchVertexArrays() {
        for (int seed = 0; seed < 4; ++seed) {
            const Image fromLists = TriangleSoupScene(seed, true).drawFrame(0, seed);
            QVERIFY(fromLists == TriangleSoupScene(seed, false).drawFrame(0, seed));
        }
    }

    void imageIsIndependentOfThreadCount() {
        for (int seed = 0; seed < 4; ++seed) {
            const auto draw = [&] { return TriangleSoupScene(seed, true).drawFrame(0, seed); };
            const Image singleThreaded = tbb::task_arena(1).execute(draw);
            QVERIFY(singleThreaded == draw());
        }
    }
};

BURNISH_SUITE(OptimizationsTest)

}  // namespace burnish::test

#include "optimizations_test.moc"

// Tests of primitive coverage and attribute interpolation.
#include "offscreen/drawing.h"
#include "offscreen/simd_target_fixture.h"
#include "support/rng.h"
#include "support/suite.h"

#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace burnish::test {
namespace {

// Larger than a tile in both dimensions, and prime.
constexpr int coverageWidth = 211;
constexpr int coverageHeight = 139;

// Clears the colour buffer and enables additive blending, so that each fragment adds 1 to every component.
void beginFragmentCounting() {
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glColor4ub(1, 1, 1, 1);
}

// Draws a jittered grid that extends beyond the viewport, with random windings and, unless `snapToCenters` is set, a
// random w for each vertex.
void drawJitteredGrid(Rng& rng, int cellCount, float extent, bool snapToCenters) {
    std::vector<glm::vec4> grid;
    for (int row = 0; row <= cellCount; ++row) {
        for (int column = 0; column <= cellCount; ++column) {
            const glm::vec2 jitter{rng.pickFloat(-.2F, .2F), rng.pickFloat(-.2F, .2F)};
            glm::vec2 position = ((glm::vec2(column, row) + jitter) / float(cellCount) * 2.F - 1.F) * extent;
            const glm::vec2 halfSize{coverageWidth / 2.F, coverageHeight / 2.F};
            if (snapToCenters) position = (glm::floor((position + 1.F) * halfSize) + .5F) / halfSize - 1.F;
            const float depth = rng.pickFloat(-.9F, .9F);
            grid.push_back(glm::vec4(position, depth, 1) * (snapToCenters ? 1 : rng.pickFloat(.1F, 10)));
        }
    }
    const auto emitTriangle = [&](int a, int b, int c) {
        if (rng.isOneIn(2)) std::swap(b, c);
        for (const int vertexIndex : {a, b, c}) glVertex4fv(glm::value_ptr(grid[vertexIndex]));
    };
    glBegin(GL_TRIANGLES);
    for (int row = 0; row < cellCount; ++row) {
        for (int baseIndex = row * (cellCount + 1); baseIndex < row * (cellCount + 1) + cellCount; ++baseIndex) {
            emitTriangle(baseIndex, baseIndex + 1, baseIndex + cellCount + 2);
            emitTriangle(baseIndex, baseIndex + cellCount + 2, baseIndex + cellCount + 1);
        }
    }
    glEnd();
}

bool isCoveredOnce(const OffscreenContext& context) {
    return std::ranges::all_of(context.getBytes(), [](std::uint8_t count) { return count == 1; });
}

double computeDoubleSignedArea(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// Returns the barycentric coordinates a, b and c of equation 3.4.
glm::dvec3 computeBarycentric(const std::array<glm::dvec2, 3>& vertices, glm::dvec2 point) {
    return glm::dvec3(computeDoubleSignedArea(point, vertices[1], vertices[2]),
                      computeDoubleSignedArea(vertices[0], point, vertices[2]),
                      computeDoubleSignedArea(vertices[0], vertices[1], point)) /
           computeDoubleSignedArea(vertices[0], vertices[1], vertices[2]);
}

}  // namespace

class CoverageTest : public SimdTargetFixture {
    Q_OBJECT

private Q_SLOTS:
    void sharedEdgesHaveNoGapsOrOverlaps() {
        const OffscreenContext context(coverageWidth, coverageHeight);
        for (int seed = 0; seed < 60; ++seed) {
            Rng rng(seed);
            const bool snapToCenters = rng.isOneIn(3);
            const int cellCount = snapToCenters ? rng.pickOne({3, 8, 15}) : rng.pickOne({2, 3, 10, 40, 120});
            beginFragmentCounting();
            drawJitteredGrid(rng, cellCount, rng.pickOne({1.5F, 4.F, 300.F, 1e5F}), snapToCenters);
            QVERIFY2(isCoveredOnce(context), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void aClipPlaneAndItsOppositeShareNoPixel() {
        const OffscreenContext context(coverageWidth, coverageHeight);
        glEnable(GL_CLIP_PLANE3);
        for (int seed = 0; seed < 20; ++seed) {
            Rng rng(seed);
            const glm::dvec4 plane{rng.pickFloat(-1, 1), rng.pickFloat(-1, 1), rng.pickFloat(-1, 1), 0};
            beginFragmentCounting();
            for (const double sign : {1., -1.}) {
                Rng gridRng(seed);
                glClipPlane(GL_CLIP_PLANE3, glm::value_ptr(plane * sign));
                drawJitteredGrid(gridRng, 6, 1.5F, false);
            }
            QVERIFY2(isCoveredOnce(context), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void clippedSliverKeepsItsTriangleFacing() {
        const OffscreenContext context;
        beginFragmentCounting();
        glPolygonMode(GL_BACK, GL_LINE);
        // The diagonal runs through two corners of the clip volume.
        glRectf(-3, -3, 1, 1);
        QVERIFY(isCoveredOnce(context));
    }

    void trianglesMatchTheReference() {
        const OffscreenContext context(coverageWidth, coverageHeight);
        const glm::dvec2 size{coverageWidth, coverageHeight};
        glEnable(GL_DEPTH_TEST);
        std::vector<float> depths(coverageWidth * coverageHeight);
        Rng rng(1);
        for (int trial = 0; trial < 12; ++trial) {
            std::array<glm::dvec2, 3> vertices{};
            glm::dvec3 z;
            glm::dvec3 w;
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            glBegin(GL_TRIANGLES);
            for (int i = 0; i < 3; ++i) {
                vertices[i] = glm::dvec2{rng.pickInt(16 * 300), rng.pickInt(16 * 200)} / 16. - 30.;
                z[i] = rng.pickFloat(.1F, .9F);
                w[i] = rng.pickFloat(1, 4);
                glColor3f(i == 0, i == 1, i == 2);
                glVertex4dv(glm::value_ptr(glm::dvec4(vertices[i] / size * 2. - 1., 2 * z[i] - 1, 1) * w[i]));
            }
            glEnd();
            glReadPixels(0, 0, coverageWidth, coverageHeight, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());

            for (std::size_t i = 0; i < depths.size(); i += 3) {
                const glm::ivec2 pixel{i % coverageWidth, i / coverageWidth};
                const glm::dvec3 weights = computeBarycentric(vertices, glm::dvec2(pixel) + .5);
                const double minWeight = std::min({weights.x, weights.y, weights.z});
                const Rgba actual = context.getPixel(pixel.x, pixel.y);
                if (minWeight < 0) QCOMPARE(actual, transparentBlack);
                if (minWeight <= 0) continue;
                const glm::ivec3 color = glm::round(255. * weights / w / glm::dot(weights, 1. / w));
                QVERIFY(computeMaxDifference(actual, {color.r, color.g, color.b}) <= 1);
                QVERIFY(std::abs(depths[i] - glm::dot(weights, z)) < 1e-5);
            }
        }
    }

    void aLineCoversTheNearestPixelAtEachStep() {
        const OffscreenContext context(coverageWidth, coverageHeight);
        context.usePixelCoordinates();
        Rng rng(2);
        for (int trial = 0; trial < 25; ++trial) {
            const glm::ivec2 start{rng.pickInt(coverageWidth), rng.pickInt(coverageHeight)};
            const glm::ivec2 delta = glm::ivec2{rng.pickInt(coverageWidth), rng.pickInt(coverageHeight)} - start;
            beginFragmentCounting();
            glBegin(GL_LINES);
            for (const glm::ivec2 end : {start, start + delta}) glVertex2d(end.x + .5, end.y + .5);
            glEnd();

            const int stepCount = std::max(std::abs(delta.x), std::abs(delta.y));
            QCOMPARE(context.countDrawnPixels(), stepCount);
            for (int step = 0; step < stepCount; ++step) {
                // A position halfway between two pixels may round to either.
                const glm::dvec2 exact = glm::dvec2(start) + glm::dvec2(delta) * double(step) / double(stepCount);
                const glm::ivec2 roundedDown = glm::round(exact - 1e-6);
                const glm::ivec2 roundedUp = glm::round(exact + 1e-6);
                QVERIFY(context.getPixel(roundedDown.x, roundedDown.y).red == 1 ||
                        context.getPixel(roundedUp.x, roundedUp.y).red == 1);
            }
        }
    }

    void aWidePointIsASquareOnBothSidesOfATileEdge() {
        const OffscreenContext context(coverageWidth, coverageHeight);
        context.usePixelCoordinates();
        for (const int size : {1, 2, 5, 40}) {
            beginFragmentCounting();
            glPointSize(float(size));
            glBegin(GL_POINTS);
            glVertex2f(128.2F, 63.7F);
            glEnd();
            QCOMPARE(context.countDrawnPixels(), size * size);
            // Section 3.3: the centre snaps to a pixel's centre if the size is odd, and to its corner if not.
            QCOMPARE(context.getPixel(128 - size / 2, 64 - (size + 1) / 2).red, 1);
            QCOMPARE(context.getPixel(127 + (size + 1) / 2, 63 + size / 2).red, 1);
        }
    }
};

BURNISH_SUITE(CoverageTest)

}  // namespace burnish::test

#include "coverage_test.moc"

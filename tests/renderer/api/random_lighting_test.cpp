#include "lighting_reference.h"
#include "offscreen/offscreen_context.h"
#include "offscreen/simd_target_fixture.h"
#include "support/rng.h"
#include "support/suite.h"

#include <burnish/probe.h>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

#include <span>

namespace burnish::test {
namespace {

// One small triangle around an eye-space point, with all of its lighting state.
struct LitTriangle {
    ReferenceLighting lighting;
    std::array<ReferenceMaterial, 2> materials;
    bool twoSided = false;
    bool backFacing = false;
    bool normalize = false;
    GLenum shadeModel = GL_SMOOTH;
    GLenum trackedFace = GL_NONE;
    GLenum trackedParameter = GL_NONE;
    glm::vec4 color{};
    glm::mat4 modelView{1};
    glm::dvec3 center{};
    glm::dvec3 normal{};
    ReferenceResult expected;  // `terms` is for the third vertex, or the centre with GL_PHONG_WIN.
};

// The offsets sum to zero and lie on the subpixel grid that vertices snap to.
constexpr std::array<glm::dvec3, 3> vertexOffsets{{{-.5, -.5, 0}, {1, -.5, 0}, {-.5, 1, 0}}};
constexpr int gridSize = 100;

glm::vec3 makeRandomVector(Rng& rng, float low, float high) {
    return {rng.pickFloat(low, high), rng.pickFloat(low, high), rng.pickFloat(low, high)};
}

glm::vec4 makeRandomColor(Rng& rng, float maxValue) {
    return {makeRandomVector(rng, 0, maxValue), rng.pickFloat(0, 1.2F)};
}

ReferenceLight makeRandomLight(Rng& rng) {
    return {.enabled = rng.isOneIn(3),
            .ambient = makeRandomColor(rng, .2F),
            .diffuse = makeRandomColor(rng, .9F),
            .specular = makeRandomColor(rng, .9F),
            .position = {makeRandomVector(rng, -6, 6), rng.pickOne({0.F, 1.F, 1.F, 2.F})},
            .spotDirection = makeRandomVector(rng, -1, 1),
            .spotExponent = rng.pickOne({0.F, rng.pickFloat(0, 4), rng.pickFloat(0, 128)}),
            .spotCutoff = rng.pickOne({180.F, 180.F, 90.F, rng.pickFloat(0, 90)}),
            .attenuation = rng.pickOne({glm::vec3(1, 0, 0), glm::vec3(.5F, 0, 0) + makeRandomVector(rng, 0, .1F)})};
}

ReferenceMaterial makeRandomMaterial(Rng& rng) {
    return {.ambient = makeRandomColor(rng, 1),
            .diffuse = makeRandomColor(rng, 1.2F),
            .specular = makeRandomColor(rng, 1),
            .emission = makeRandomColor(rng, .3F) - .1F,
            .shininess = rng.pickOne({0.F, 128.F, rng.pickFloat(0, 5), rng.pickFloat(0, 128)}),
            .indexes = {rng.pickFloat(0, 60), rng.pickFloat(60, 180), rng.pickFloat(180, 255)}};
}

ReferenceMaterial computeEffectiveMaterial(const LitTriangle& triangle) {
    const bool back = triangle.twoSided && triangle.backFacing;
    ReferenceMaterial material = triangle.materials[back];
    const GLenum litFace = back ? GL_BACK : GL_FRONT;
    if (triangle.trackedFace == GL_FRONT_AND_BACK || triangle.trackedFace == litFace) {
        const GLenum name = triangle.trackedParameter;
        if (name == GL_AMBIENT || name == GL_AMBIENT_AND_DIFFUSE) material.ambient = triangle.color;
        if (name == GL_DIFFUSE || name == GL_AMBIENT_AND_DIFFUSE) material.diffuse = triangle.color;
        if (name == GL_SPECULAR) material.specular = triangle.color;
        if (name == GL_EMISSION) material.emission = triangle.color;
    }
    return material;
}

ReferenceResult computeExpectedAtCenter(const LitTriangle& triangle) {
    glm::dvec3 normal = triangle.normalize ? glm::normalize(triangle.normal) : triangle.normal;
    if (triangle.twoSided && triangle.backFacing) normal = -normal;
    const auto shadeAtOffset = [&](const glm::dvec3& offset) {
        return computeReferenceLighting(triangle.lighting, computeEffectiveMaterial(triangle), triangle.center + offset,
                                        normal);
    };
    if (triangle.shadeModel == GL_PHONG_WIN) return shadeAtOffset({0, 0, 0});
    ReferenceResult result = shadeAtOffset(vertexOffsets[2]);
    if (triangle.shadeModel == GL_FLAT) return result;
    for (const ReferenceResult& other : {shadeAtOffset(vertexOffsets[0]), shadeAtOffset(vertexOffsets[1])}) {
        result.color += other.color;
        result.index += other.index;
        result.nearDiscontinuity |= other.nearDiscontinuity;
    }
    result.color /= 3;
    result.index /= 3;
    return result;
}

LitTriangle makeRandomLitTriangle(Rng& rng) {
    LitTriangle triangle;
    for (ReferenceLight& light : triangle.lighting.lights) light = makeRandomLight(rng);
    triangle.lighting.sceneAmbient = makeRandomColor(rng, .4F);
    triangle.lighting.localViewer = rng.isOneIn(2);
    triangle.materials = {makeRandomMaterial(rng), makeRandomMaterial(rng)};
    triangle.twoSided = rng.isOneIn(2);
    triangle.backFacing = rng.isOneIn(2);
    triangle.normalize = rng.isOneIn(2);
    triangle.shadeModel = rng.pickOne({GL_FLAT, GL_SMOOTH, GL_PHONG_WIN});
    triangle.trackedFace = rng.pickOne({GL_NONE, GL_NONE, GL_FRONT, GL_BACK, GL_FRONT_AND_BACK});
    triangle.trackedParameter = rng.pickOne({GL_AMBIENT, GL_DIFFUSE, GL_AMBIENT_AND_DIFFUSE, GL_SPECULAR, GL_EMISSION});
    triangle.color = makeRandomColor(rng, 1);
    triangle.modelView = glm::translate(triangle.modelView, makeRandomVector(rng, -2, 2));
    const float angle = rng.pickFloat(0, 7);
    triangle.modelView = glm::rotate(triangle.modelView, angle, makeRandomVector(rng, .1F, 1));
    triangle.modelView = glm::scale(triangle.modelView, makeRandomVector(rng, .5F, 2));
    triangle.center = makeRandomVector(rng, -2, 2) - glm::vec3(0, 0, 4);
    triangle.normal = glm::normalize(makeRandomVector(rng, -1, 1));
    if (triangle.normalize) triangle.normal *= rng.pickFloat(.1F, 10);
    if (!triangle.normalize && triangle.shadeModel != GL_PHONG_WIN && rng.isOneIn(2)) triangle.normal *= .8;
    triangle.expected = computeExpectedAtCenter(triangle);
    return triangle.expected.nearDiscontinuity ? makeRandomLitTriangle(rng) : triangle;
}

void setEnabled(GLenum capability, bool enabled) { (enabled ? glEnable : glDisable)(capability); }

void applyLighting(const ReferenceLighting& lighting) {
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, &lighting.sceneAmbient.x);
    glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, lighting.localViewer);
    for (GLenum name = GL_LIGHT0; const ReferenceLight& light : lighting.lights) {
        setEnabled(name, light.enabled);
        glLightfv(name, GL_AMBIENT, &light.ambient.x);
        glLightfv(name, GL_DIFFUSE, &light.diffuse.x);
        glLightfv(name, GL_SPECULAR, &light.specular.x);
        glLightfv(name, GL_POSITION, &light.position.x);
        glLightfv(name, GL_SPOT_DIRECTION, &light.spotDirection.x);
        glLightf(name, GL_SPOT_EXPONENT, light.spotExponent);
        glLightf(name, GL_SPOT_CUTOFF, light.spotCutoff);
        for (int i = 0; i < 3; ++i) glLightf(name, GL_CONSTANT_ATTENUATION + i, light.attenuation[i]);
        ++name;
    }
}

void applyMaterial(GLenum face, const ReferenceMaterial& material) {
    glMaterialfv(face, GL_AMBIENT, &material.ambient.x);
    glMaterialfv(face, GL_DIFFUSE, &material.diffuse.x);
    glMaterialfv(face, GL_SPECULAR, &material.specular.x);
    glMaterialfv(face, GL_EMISSION, &material.emission.x);
    glMaterialf(face, GL_SHININESS, material.shininess);
    glMaterialfv(face, GL_COLOR_INDEXES, &material.indexes.x);
}

void drawTriangleAtPixel(const LitTriangle& triangle, int x, int y) {
    const glm::dvec3& center = triangle.center;
    glViewport(x, y, 1, 1);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(center.x - 1, center.x + 1, center.y - 1, center.y + 1, -10, 10);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();

    glDisable(GL_DITHER);
    glDisable(GL_COLOR_MATERIAL);
    glEnable(GL_LIGHTING);
    applyLighting(triangle.lighting);
    applyMaterial(GL_FRONT, triangle.materials[0]);
    applyMaterial(GL_BACK, triangle.materials[1]);
    glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, triangle.twoSided);
    glFrontFace(triangle.backFacing ? GL_CW : GL_CCW);
    setEnabled(GL_NORMALIZE, triangle.normalize);
    glShadeModel(triangle.shadeModel);
    if (triangle.trackedFace != GL_NONE) {
        glColorMaterial(triangle.trackedFace, triangle.trackedParameter);
        glEnable(GL_COLOR_MATERIAL);
    }

    glLoadMatrixf(&triangle.modelView[0].x);
    const glm::dmat4 modelView(triangle.modelView);
    const glm::dvec3 normal = triangle.normal * glm::dmat3(modelView);
    glBegin(GL_TRIANGLES);
    glColor4fv(&triangle.color.x);
    glNormal3dv(&normal.x);
    for (const glm::dvec3& offset : vertexOffsets) {
        const glm::dvec4 position = glm::inverse(modelView) * glm::dvec4(center + offset, 1);
        glVertex3dv(&position.x);
    }
    glEnd();
}

bool isTermWithinTolerance(const GLfloat* term, const glm::dvec3& expected) {
    return glm::distance(glm::dvec3(term[0], term[1], term[2]), expected) <= 1. / 255;
}

}  // namespace

class RandomLightingTest : public SimdTargetFixture {
    Q_OBJECT

private slots:
    void initTestCase() {
        Rng rng(1);
        for (int i = 0; i < gridSize * gridSize; ++i) triangles_.push_back(makeRandomLitTriangle(rng));
    }

    void colorsMatchTheReference() {
        const OffscreenContext context(gridSize, gridSize);
        drawAllTriangles();
        for (int i = 0; i < gridSize * gridSize; ++i) {
            const Rgba pixel = context.getPixel(i % gridSize, i / gridSize);
            const glm::dvec4 actual(pixel.red, pixel.green, pixel.blue, pixel.alpha);
            for (int k = 0; k < 4; ++k) {
                const double expected = triangles_[i].expected.color[k] * 255;
                if (std::abs(actual[k] - expected) > 1) QFAIL(qPrintable(formatMismatch(i, actual[k], expected)));
            }
        }
    }

    void indexesMatchTheReference() {
        const OffscreenContext context(gridSize, gridSize, OSMESA_COLOR_INDEX);
        drawAllTriangles();
        for (int i = 0; i < gridSize * gridSize; ++i) {
            const int actual = context.getIndex(i % gridSize, i / gridSize);
            const double expected = triangles_[i].expected.index;
            if (std::abs(actual - expected) > 1) QFAIL(qPrintable(formatMismatch(i, actual, expected)));
        }
    }

    void probeTermsMatchTheReference() {
        const OffscreenContext context;
        for (GLuint name = 0; const LitTriangle& triangle : std::span(triangles_).first(500)) {
            burnishBeginProbe(3, 5);
            burnishProbeName(++name);
            drawTriangleAtPixel(triangle, 3, 5);
            BurnishProbe probe;
            QVERIFY(burnishEndProbe(&probe));
            QCOMPARE(probe.name, name);
            QCOMPARE(probe.face == GL_BACK, triangle.backFacing);
            QCOMPARE(probe.materialSide == GL_BACK, triangle.backFacing && triangle.twoSided);
            QVERIFY(isTermWithinTolerance(probe.color, triangle.expected.color));

            const BurnishLighting& probedLighting =
                triangle.shadeModel == GL_PHONG_WIN ? probe.atPixel : probe.vertices[2];
            for (int i = 0; i < 8; ++i) {
                QCOMPARE(bool(probedLighting.lights[i].enabled), triangle.lighting.lights[i].enabled);
                QVERIFY(isTermWithinTolerance(probedLighting.lights[i].ambient, triangle.expected.terms[i].ambient));
                QVERIFY(isTermWithinTolerance(probedLighting.lights[i].diffuse, triangle.expected.terms[i].diffuse));
                QVERIFY(isTermWithinTolerance(probedLighting.lights[i].specular, triangle.expected.terms[i].specular));
            }
        }
    }

private:
    void drawAllTriangles() const {
        for (int i = 0; i < gridSize * gridSize; ++i) drawTriangleAtPixel(triangles_[i], i % gridSize, i / gridSize);
        COMPARE_ERROR(GL_NO_ERROR);
    }

    QString formatMismatch(int triangleIndex, double actual, double expected) const {
        return QString::asprintf("Triangle %d (shade model %#x): actual %g, expected %g", triangleIndex,
                                 triangles_[triangleIndex].shadeModel, actual, expected);
    }

    std::vector<LitTriangle> triangles_;
};

BURNISH_SUITE(RandomLightingTest)

}  // namespace burnish::test

#include "random_lighting_test.moc"

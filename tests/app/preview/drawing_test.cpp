#include "models/library/default_scene.h"
#include "models/shapes/shapes.h"
#include "preview/renderer.h"
#include "quad_scenes.h"
#include "support/suite.h"

#include <glm/ext/matrix_transform.hpp>

namespace burnish::test {

class DrawingTest : public QObject {
    Q_OBJECT

    // In this 80 × 80 frame, a quad covers pixels 20 to 59 in x and y.
    QImage drawScene(const Scene& scene) { return renderer_.drawFrame(scene, {80, 80}); }
    QRgb drawCenterPixel(const Scene& scene) { return drawScene(scene).pixel(41, 42); }

    static Scene makeTwoSidedQuadScene() {
        return makeTestScene({makeQuad()}, {{.front = makeEmissiveSide(red), .back = makeEmissiveSide(blue)}});
    }

    // The texture's quadrants are red and green (top), then blue and white (bottom). The white one has alpha
    // `lastAlpha`.
    static Material makeTexturedMaterial(int lastAlpha = 255) {
        QImage image(2, 2, QImage::Format_RGBA8888);
        image.setPixel(0, 0, qRgb(255, 0, 0));
        image.setPixel(1, 0, qRgb(0, 255, 0));
        image.setPixel(0, 1, qRgb(0, 0, 255));
        image.setPixel(1, 1, qRgba(255, 255, 255, lastAlpha));
        Material material = makeEmissiveMaterial(Color(1));
        material.texture = {.image =
                                std::make_shared<TextureImage>(TextureImage{image.scaled(18, 14), lastAlpha < 255})};
        return material;
    }

    Renderer renderer_{Reuse::ManyImages};

private slots:
    void eachSideHasItsMaterial() {
        Scene scene = makeTwoSidedQuadScene();
        QVERIFY(isNearColor(drawCenterPixel(scene), red));
        scene.camera.yaw = 180;
        QVERIFY(isNearColor(drawCenterPixel(scene), blue));
        scene.lighting.model.twoSided = false;
        QVERIFY(isNearColor(drawCenterPixel(scene), red));
    }

    void mirrorPreservesFacingAndFlipReversesIt() {
        Scene scene = makeTwoSidedQuadScene();
        scene.model.parts[0].transform = glm::scale(glm::mat4(1), {-1, 1, 1});
        QVERIFY(isNearColor(drawCenterPixel(scene), red));
        scene.model.parts[0].flip();
        QVERIFY(isNearColor(drawCenterPixel(scene), blue));
    }

    void backgroundIsVerticalGradient() {
        Scene scene = makeTwoSidedQuadScene();
        scene.display.background = {green, blue};
        const QImage image = drawScene(scene);
        QVERIFY(isNearColor(image.pixel(0, 0), green) && isNearColor(image.pixel(79, 79), blue));
    }

    void worldLightDoesNotRotateWithCamera() {
        Scene scene = makeTestScene({makeQuad()}, {{.front = {.diffuse = red}, .back = {.diffuse = blue}}});
        scene.lighting = {.lights = {{{.enabled = true}}}, .model = {.ambient = Color(0)}};
        scene.camera.yaw = 180;
        QVERIFY(isNearColor(drawCenterPixel(scene), blue));
        scene.lighting.lights[0].anchor = LightAnchor::World;
        QVERIFY(isNearColor(drawCenterPixel(scene), glm::vec3(0)));
    }

    void colorMaterialUsesItsColorSource() {
        Mesh mesh = makeQuad();
        mesh.colors.assign(4, green);
        Scene scene = makeTestScene({mesh}, {makeEmissiveMaterial(red)});
        QVERIFY(isNearColor(drawCenterPixel(scene), red));
        scene.model.materials[0].colorMaterial = {.enabled = true, .mode = ColorMaterialMode::Emission, .color = blue};
        QVERIFY(isNearColor(drawCenterPixel(scene), blue));
        scene.model.materials[0].colorMaterial.source = ColorSource::VertexColors;
        QVERIFY(isNearColor(drawCenterPixel(scene), green));
    }

    void pointsWithoutNormalsShowTheirColor() {
        Mesh points{.primitive = Primitive::Points, .positions = {{0, 0, 0}}, .indices = {0}};
        QVERIFY(isNearColor(drawScene(makeTestScene({points}, {{.front = {.diffuse = blue}}})).pixel(40, 40), blue));
        points.colors = {green};
        QVERIFY(isNearColor(drawScene(makeTestScene({points}, {{}})).pixel(40, 40), green));
    }

    void textureOrientationIsCorrect() {
        const QImage image = drawScene(makeTestScene({makeQuad()}, {makeTexturedMaterial()}));
        QVERIFY(isNearColor(image.pixel(30, 30), red) && isNearColor(image.pixel(50, 30), green) &&
                isNearColor(image.pixel(30, 50), blue));
    }

    void textureWrapModeIsApplied() {
        Scene scene = makeTestScene({makeQuad()}, {makeTexturedMaterial()});
        scene.model.materials[0].texture->transform[2] = {1, 0, 1};
        QVERIFY(isNearColor(drawScene(scene).pixel(30, 30), red));
        scene.model.materials[0].texture->wrapU = Wrap::Mirror;
        QVERIFY(isNearColor(drawScene(scene).pixel(30, 30), green) && isNearColor(drawScene(scene).pixel(50, 30), red));
        scene.model.materials[0].texture->wrapU = Wrap::Clamp;
        QVERIFY(isNearColor(drawScene(scene).pixel(30, 30), green) &&
                isNearColor(drawScene(scene).pixel(50, 30), green));
    }

    void textureAlphaModeIsApplied() {
        Scene scene =
            makeTestScene({makeQuad(0.1F), makeQuad()}, {makeTexturedMaterial(51), makeEmissiveMaterial(red)});
        const QList<std::pair<AlphaMode, glm::vec3>> expected{
            {AlphaMode::Blend, {1, 0.2F, 0.2F}}, {AlphaMode::Mask, red}, {AlphaMode::Opaque, glm::vec3(1)}};
        for (const auto& [mode, color] : expected) {
            scene.model.materials[0].alphaMode = mode;
            QVERIFY(isNearColor(drawScene(scene).pixel(50, 50), color) &&
                    isNearColor(drawScene(scene).pixel(50, 30), green));
        }
    }

    void translucentPartsAreDrawnFromFarToNear() {
        Scene scene = makeTestScene({makeQuad(0.2F), makeQuad(-0.2F), makeQuad()},
                                    {makeEmissiveMaterial({1, 0, 0, 0.5F}), makeEmissiveMaterial({0, 0, 1, 0.5F}),
                                     makeEmissiveMaterial({0, 1, 0, 0.5F})});
        QVERIFY(isNearColor(drawCenterPixel(scene), {0.5F, 0.25F, 0.125F}));
        scene.camera.yaw = 180;
        QVERIFY(isNearColor(drawCenterPixel(scene), {0.125F, 0.25F, 0.5F}));
    }

    void translucentBackFacesAreDrawnFirst() {
        Mesh box{.indices = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                             2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5}};
        for (int i = 0; i < 8; ++i) box.positions.emplace_back(i % 2, i / 2 % 2, i / 4 * 3);
        box.normals.assign(8, {0, 0, 1});
        Scene scene = makeTestScene(
            {box}, {{.front = makeEmissiveSide({1, 0, 0, 0.5F}), .back = makeEmissiveSide({0, 0, 1, 0.5F})}});
        for (int viewIndex = 0; viewIndex < 24; ++viewIndex) {
            scene.camera = {.yaw = float(viewIndex) * 37,
                            .pitch = float(viewIndex) * 7 - 80,
                            .projection = Projection(viewIndex % 2)};
            const QImage image = drawScene(scene);
            QVERIFY(isNearColor(image.pixel(40, 40), {0.5F, 0, 0.25F}));
            for (int i = 0; i < 80 * 80; ++i) QVERIFY(!isNearColor(image.pixel(i % 80, i / 80), {0.25F, 0, 0.5F}));
        }
    }

    void aCutawayRemovesOneSideOfItsPlane() {
        Scene scene = makeTwoSidedQuadScene();
        scene.display.cutaway = {true, {1, 0, 0}, 0};
        const QImage image = drawScene(scene);
        QVERIFY(isNearColor(image.pixel(38, 40), red) && isNearColor(image.pixel(42, 40), glm::vec3(0)));
    }

    void reusedRendererMatchesNewRenderer() {
        QList<Scene> scenes(7, makeDefaultScene());
        scenes[1].model.materials[0].front.diffuse = {1, 0, 0, 0.5F};
        scenes[2].model.materials[0] = makeTexturedMaterial(0);
        scenes[3].display = {.shading = Shading::PerPixel, .wireframe = true, .normals = true, .cutaway = {true}};
        scenes[4].model.materials[0].colorMaterial = {.enabled = true, .color = green};
        scenes[5] = makeSceneWithModel(*makeShape("cube"));
        for (const Scene& scene : std::as_const(scenes)) {
            QVERIFY(computeMeanImageError(drawScene(scene), Renderer(Reuse::OneImage).drawFrame(scene, {80, 80})) <
                    0.05);
        }
    }
};

BURNISH_SUITE(DrawingTest)

}  // namespace burnish::test

#include "drawing_test.moc"

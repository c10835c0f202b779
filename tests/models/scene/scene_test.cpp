#include "models/library/default_scene.h"
#include "support/suite.h"

namespace burnish::test {

namespace {

glm::vec3 projectToNdc(const Camera& camera, float aspect, const glm::vec3& point) {
    const glm::vec4 clip = camera.computeProjectionMatrix(aspect) * camera.computeViewMatrix() * glm::vec4(point, 1);
    return clip / clip.w;
}

}  // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void everyStandardViewShowsTheWholeModel() {
        const Model model = makeDefaultScene().model;
        const Part& shell = model.parts.first();
        const glm::mat4 toUnit = model.computeUnitSpaceMatrix() * shell.transform;
        const QList<glm::vec3> sides{{0, 0, 1}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
        for (int view = 0; view < sides.size(); ++view) {
            Camera camera{.projection = view % 2 == 0 ? Projection::Perspective : Projection::Orthographic};
            camera.setStandardView(static_cast<StandardView>(view));
            QVERIFY(glm::distance(glm::normalize(camera.computeEyePosition()), sides[view]) < 1e-5F);
            for (std::size_t i = 0; i < shell.mesh->positions.size(); i += 37) {
                const glm::vec3 ndc =
                    projectToNdc(camera, view < 3 ? 0.5F : 2, toUnit * glm::vec4(shell.mesh->positions[i], 1));
                QVERIFY(glm::all(glm::lessThan(glm::abs(ndc), glm::vec3(1))));
            }
        }
    }

    void panningFollowsThePointer() {
        Camera camera;
        camera.pan({0.25F, -0.1F});
        QVERIFY(glm::distance(glm::vec2(projectToNdc(camera, 1, glm::vec3(0))), {0.5F, -0.2F}) < 1e-5F);
    }

    void rampsInterpolateBetweenStops() {
        const auto entries = Palette{.ramps = {{"red", {{10, {0, 0, 0}}, {14, {1, 0, 0}}}}}}.computeEntries();
        QCOMPARE(entries[11].r, 0.25F);
        QCOMPARE(entries[14].r, 1);
        QCOMPARE(entries[15].r, 0);
    }

    void editingOneSideUnlinksThem() {
        Material material;
        material.setSide(Face::Back, {.shininess = 5});
        QVERIFY(!material.linked && material.front == Side());
        material.setSide(Face::FrontAndBack, {.shininess = 7});
        QVERIFY(material.linked && material.front == material.back);
    }
};

BURNISH_SUITE(SceneTest)

}  // namespace burnish::test

#include "scene_test.moc"

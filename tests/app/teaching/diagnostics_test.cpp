#include "document/light_edits.h"
#include "models/library/default_scene.h"
#include "models/library/presets.h"
#include "models/library/rigs.h"
#include "models/open/open.h"
#include "models/palette/fit.h"
#include "models/shapes/shapes.h"
#include "models/shapes/surface.h"
#include "preview/renderer.h"
#include "support/rng.h"
#include "support/suite.h"
#include "teaching/diagnostics/scene_analyzer.h"

#include <glm/ext/matrix_transform.hpp>

Q_DECLARE_METATYPE(burnish::Edit)

namespace burnish::test {
namespace {

void useShape(Scene& scene, const QString& key) { scene.model = *makeShape(key); }

void useMeshes(Scene& scene, const QList<Mesh>& meshes) {
    useShape(scene, "sphere");
    scene.model.parts.clear();
    for (const Mesh& mesh : meshes) scene.model.parts << Part{"Piece", makeSharedMesh(mesh)};
    scene.model.updateBounds();
}

// Returns the zone of a unit sphere between the latitudes `from` and `to`, where 0 is the bottom pole and 1 the top.
Mesh makeSphereZone(double from, double to, int columns = 48, int rows = 24) {
    Mesh mesh;
    const Profile meridian = [=](double v) {
        const double angle = glm::mix(from, to, v) * twoPi / 2;
        return glm::dvec2(std::sin(angle), -std::cos(angle));
    };
    addSurface(mesh, revolveProfile(meridian), columns, rows);
    return mesh;
}

Mesh makeUnitQuad() {
    Mesh mesh;
    addSurface(mesh, [](double u, double v) { return glm::dvec3(u, v, 0); }, 1, 1);
    return mesh;
}

Mesh negateMeshNormals(Mesh mesh) {
    for (glm::vec3& normal : mesh.normals) normal = -normal;
    return mesh;
}

Light& setSingleLight(Scene& scene, const Light& light = {}) {
    scene.lighting.lights.fill({});
    scene.lighting.lights[2] = light;
    scene.lighting.lights[2].enabled = true;
    return scene.lighting.lights[2];
}

Light makeSpotLight(const glm::vec3& position, const glm::vec3& direction, float cutoff = 20) {
    return {.enabled = true,
            .anchor = LightAnchor::World,
            .diffuse = {0.3F, 0.3F, 0.3F, 1},
            .position = {position, 1},
            .spotDirection = direction,
            .spotCutoff = cutoff};
}

Material& getFirstMaterial(Scene& scene) { return scene.model.materials[0]; }

void useManualPalette(Scene& scene) {
    scene.display.colorMode = ColorMode::Index;
    scene = resolvePalette(scene);
    scene.palette.automatic = false;
}

void addFaultRow(const char* name, Fault fault, const char* fixLabel, const Edit& injectFault) {
    QTest::newRow(name) << injectFault << int(fault) << QString(fixLabel);
}

void addLightFaults() {
    using enum Fault;
    addFaultRow("lights off", NoLight, "Turn light 0 on", [](Scene& scene) {
        for (Light& light : scene.lighting.lights) light.enabled = false;
    });
    addFaultRow("black light", NoLight, "Brighten light 2",
                [](Scene& scene) { setSingleLight(scene).diffuse = {0, 0, 0, 1}; });
    addFaultRow("attenuated", NoLight, "Remove the attenuation",
                [](Scene& scene) { setSingleLight(scene, {.position = {0, 0, 0, 1}, .quadraticAttenuation = 9}); });
    addFaultRow("light behind", NoLight, "Move light 2 to the front",
                [](Scene& scene) { setSingleLight(scene).position = {0.1F, 0, -1, 0}; });
    addFaultRow("light inside", NoLight, "Move light 2 to the front", [](Scene& scene) {
        useShape(scene, "sphere");
        setSingleLight(scene, {.anchor = LightAnchor::World, .position = {0, 0, 0, 1}});
    });
    addFaultRow("black and behind", NoLight, "Make light 2 a plain white light",
                [](Scene& scene) { setSingleLight(scene, {.diffuse = {0, 0, 0, 1}, .position = {0, 0, -1, 0}}); });
    addFaultRow("quad from behind", NoLight, "Light both sides", [](Scene& scene) {
        useMeshes(scene, {flipFaces(makeUnitQuad())});
        getFirstMaterial(scene).setSide(Face::FrontAndBack, {});
        setSingleLight(scene);
        scene.lighting.model.twoSided = false;
    });
    addFaultRow("spot", MisaimedSpot, "Aim light 2 at the model",
                [](Scene& scene) { setSingleLight(scene, makeSpotLight({0, 1, 2}, {0, 1, 0})); });
    addFaultRow("spot among lights", MisaimedSpot, "Aim light 5 at the model",
                [](Scene& scene) { scene.lighting.lights[5] = makeSpotLight({2, 0, 2}, {1, 0, 0}); });
    addFaultRow("spot through a hole", MisaimedSpot, "Aim light 2 at the model", [](Scene& scene) {
        useShape(scene, "moebius-strip");
        setSingleLight(scene, makeSpotLight({0, 0, 2}, {0, 0, -1}, 3));
    });
    addFaultRow("coarse sphere", CoarseMesh, "Light every pixel", [](Scene& scene) {
        useMeshes(scene, {makeSphereZone(0, 1, 6, 3)});
        scene.camera = {.yaw = 0, .pitch = 0};
        setSingleLight(scene);
    });
    addFaultRow("spot on one square", CoarseMesh, "Light every pixel", [](Scene& scene) {
        useMeshes(scene, {makeUnitQuad()});
        getFirstMaterial(scene).front = {};
        setSingleLight(scene, makeSpotLight({0, 0, 1}, {0, 0, -1}));
    });
}

void addFaceFaults() {
    using enum Fault;
    addFaultRow("flipped shell", InsideOut, "Flip the faces", [](Scene& scene) { scene.model.parts[0].flip(); });
    addFaultRow("flipped base", InsideOut, "Flip the faces", [](Scene& scene) { scene.model.parts[2].flip(); });
    addFaultRow("flipped, mirrored and one-sided", InsideOut, "Flip the faces", [](Scene& scene) {
        useShape(scene, "cube");
        scene.model.parts[0].flip();
        scene.model.parts[0].transform = glm::scale(glm::mat4(1), {-1, 1, 1});
        scene.lighting.model.twoSided = false;
    });
    addFaultRow("flipped halves", InsideOut, "Flip the faces", [](Scene& scene) {
        useMeshes(scene, {flipFaces(makeSphereZone(0, 0.5)), flipFaces(makeSphereZone(0.5, 1))});
    });
    addFaultRow("normals alone", InsideOut, "Light it by its normals", [](Scene& scene) {
        useMeshes(scene, {negateMeshNormals(makeSphereZone(0, 1))});
        getFirstMaterial(scene).setSide(Face::FrontAndBack, {});
    });
    addFaultRow("winding alone", InsideOut, "Light it by its normals", [](Scene& scene) {
        useMeshes(scene, {negateMeshNormals(flipFaces(makeSphereZone(0, 1)))});
        getFirstMaterial(scene).setSide(Face::FrontAndBack, {});
    });
    addFaultRow("one-sided", HiddenBack, "Light both sides",
                [](Scene& scene) { scene.lighting.model.twoSided = false; });
    addFaultRow("one-sided indexes", HiddenBack, "Light both sides", [](Scene& scene) {
        useManualPalette(scene);
        scene.lighting.model.twoSided = false;
    });
}

void addMaterialFaults() {
    using enum Fault;
    addFaultRow("overridden", OverriddenEdit, "Turn the colour material off", [](Scene& scene) {
        getFirstMaterial(scene).front.diffuse = {0.7F, 0, 0, 1};
        getFirstMaterial(scene).colorMaterial.enabled = true;
    });
    addFaultRow("zero shininess", ZeroShininess, "Set the shininess to 32",
                [](Scene& scene) { getFirstMaterial(scene).front.shininess = 0; });
    addFaultRow("zero back shininess", ZeroShininess, "Set the shininess to 32",
                [](Scene& scene) { getFirstMaterial(scene).back.shininess = 0; });
    addFaultRow("zero shininess, indexed", ZeroShininess, "Set the shininess to 32", [](Scene& scene) {
        useManualPalette(scene);
        getFirstMaterial(scene).front.shininess = 0;
    });
    addFaultRow("bright light", Clipped, "Dim the lights",
                [](Scene& scene) { setLightBrightness(scene.lighting.lights[0], 2); });
    addFaultRow("very bright light", Clipped, "Dim the lights",
                [](Scene& scene) { setLightBrightness(scene.lighting.lights[0], 900); });
    addFaultRow("bright diffuse", Clipped, "Dim the material",
                [](Scene& scene) { getFirstMaterial(scene).front.diffuse.r = 3; });
    addFaultRow("bright emission", Clipped, "Dim the material",
                [](Scene& scene) { getFirstMaterial(scene).front.emission = Color(1); });
    for (const auto& [name, indexes] :
         {std::pair{"reversed", glm::vec3(70, 40, 16)}, {"diffuse past specular", glm::vec3(16, 70, 40)}}) {
        addFaultRow(name, IndexesOutOfOrder, "Put the indexes in order", [invalidIndexes = indexes](Scene& scene) {
            useManualPalette(scene);
            getFirstMaterial(scene).front.colorIndexes = invalidIndexes;
        });
    }
}

const QString noFindings;

class DiagnosticsTest : public QObject {
    Q_OBJECT

    Renderer renderer_{Reuse::ManyImages};
    SceneAnalyzer analyzer_;

    QList<Finding> analyzeScene(const Scene& scene) {
        return analyzer_.analyzeScene(resolvePalette(scene), {800, 600}, renderer_);
    }

    // Returns one line per finding, prefixed with `sceneName`.
    QString describeFindings(const Scene& scene, const QString& sceneName) {
        QStringList lines;
        for (const Finding& finding : analyzeScene(scene)) lines << sceneName + ": " + finding.title;
        return lines.join('\n');
    }

private slots:
    void faultGivesOneFindingThatItsFixClears_data() {
        QTest::addColumn<Edit>("injectFault");
        QTest::addColumn<int>("fault");
        QTest::addColumn<QString>("fixLabel");
        addLightFaults();
        addFaceFaults();
        addMaterialFaults();
    }

    void faultGivesOneFindingThatItsFixClears() {
        QFETCH(Edit, injectFault);
        QFETCH(int, fault);
        QFETCH(QString, fixLabel);
        Scene scene = makeDefaultScene();
        injectFault(scene);
        const QList<Finding> findings = analyzeScene(scene);
        QStringList fixLabels;
        for (const Finding& finding : findings) fixLabels << finding.fixLabel;
        QCOMPARE(fixLabels.join(", "), fixLabel);
        QCOMPARE(int(findings.first().fault), fault);
        findings.first().fix(scene);
        QCOMPARE(describeFindings(scene, "fixed"), noFindings);
    }

    void presetsHaveNoFindings() {
        for (const Preset& preset : getBuiltInPresets()) {
            Scene scene = makeDefaultScene();
            applyPreset(getFirstMaterial(scene), preset.material);
            QCOMPARE(describeFindings(scene, preset.material.name), noFindings);
        }
    }

    void shapesHaveNoFindingsInAnyRigOrMode() {
        for (const Shape& shape : listBuiltInShapes()) {
            Scene scene = makeSceneWithModel(*makeShape(shape.key));
            for (const Rig& rig : getBuiltInRigs()) {
                scene.lighting = rig.lighting;
                QCOMPARE(describeFindings(scene, shape.key + ", " + rig.name), noFindings);
            }
            scene = makeSceneWithModel(scene.model);
            scene.display.colorMode = ColorMode::Index;
            scene.display.cutaway.enabled = true;
            scene.camera.setStandardView(StandardView::Top);
            QCOMPARE(describeFindings(scene, shape.key + ", indexed and cut open"), noFindings);
        }
    }

    void sampleModelsHaveNoFindings() {
        for (const char* file :
             {"OBJ/spider.obj", "OBJ/WusonOBJ.obj", "OBJ/box.obj", "Collada/duck.dae", "PLY/cube.ply", "PLY/points.ply",
              "STL/Spider_binary.stl", "3DS/fels.3ds", "glTF2/BoxTextured-glTF/BoxTextured.gltf",
              "glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb"}) {
            QCOMPARE(describeFindings(openFile(QString("/usr/share/assimp/models/") + file).scene, file), noFindings);
        }
    }

    void intentionalSetupsHaveNoFindings() {
        Scene scene = makeDefaultScene();
        getFirstMaterial(scene).colorMaterial.enabled = true;
        QCOMPARE(describeFindings(scene, "a colour material that hides no edit"), noFindings);

        useMeshes(scene, {flipFaces(makeSphereZone(0, 0.5))});
        scene.camera.setStandardView(StandardView::Bottom);
        QCOMPARE(describeFindings(scene, "a bowl from below"), noFindings);

        scene = makeSceneWithModel(*makeShape("sphere"));
        scene.lighting.model.twoSided = false;
        QCOMPARE(describeFindings(scene, "one-sided, with no back in view"), noFindings);

        scene.lighting.lights[4] = makeSpotLight({0, 0.8F, 2}, {0, 0, -1}, 5);
        scene.camera = {.target = {0, -0.5F, 0.85F}, .yaw = 0, .pitch = 0, .distance = 0.5F};
        QCOMPARE(describeFindings(scene, "a spot outside a close-up"), noFindings);

        scene.lighting = {};
        getFirstMaterial(scene).front.emission = {0.2F, 0.8F, 0.2F, 1};
        QCOMPARE(describeFindings(scene, "an emissive material with no lights"), noFindings);

        scene.camera.target = {50, 0, 0};
        QCOMPARE(describeFindings(scene, "nothing in view"), noFindings);
    }

    void applyingAllFixesClearsRandomScene() {
        Rng rng(8);
        const auto generateVec3 = [&](double low, double high) {
            return glm::vec3{rng.pickFloat(low, high), rng.pickFloat(low, high), rng.pickFloat(low, high)};
        };
        for (int iteration = 0; iteration < 25; ++iteration) {
            Scene scene =
                makeSceneWithModel(*makeShape(listBuiltInShapes()[iteration % listBuiltInShapes().size()].key));
            for (Light& light : scene.lighting.lights) {
                const float cutoff = rng.pickInt(2) ? noSpotCutoff : rng.pickFloat(0, 40);
                const glm::vec3 direction = generateVec3(-1, 1);
                light = makeSpotLight(generateVec3(-3, 3), direction, cutoff);
                light.enabled = rng.isOneIn(4);
                light.diffuse = {generateVec3(0, 3), 1};
                light.quadraticAttenuation = rng.pickInt(3) ? 0 : rng.pickFloat(0, 30);
            }
            scene.lighting.model.twoSided = rng.pickInt(2);
            getFirstMaterial(scene).front.shininess = rng.pickInt(2) ? 0 : 90;
            getFirstMaterial(scene).front.diffuse = {generateVec3(0, 2), 1};
            getFirstMaterial(scene).colorMaterial.enabled = rng.pickInt(2);
            if (rng.isOneIn(3)) scene.model.parts[0].flip();
            for (int fixCount = 0; fixCount < 12; ++fixCount) {
                const QList<Finding> findings = analyzeScene(scene);
                if (findings.isEmpty()) break;
                findings.first().fix(scene);
            }
            QCOMPARE(describeFindings(scene, QString::number(iteration)), noFindings);
        }
    }
};

}  // namespace

BURNISH_SUITE(DiagnosticsTest)

}  // namespace burnish::test

#include "diagnostics_test.moc"

#include "document/document.h"
#include "document/light_edits.h"
#include "models/library/default_scene.h"
#include "models/library/presets.h"
#include "models/library/rigs.h"
#include "models/open/open.h"
#include "models/palette/fit.h"
#include "models/palette/ramp_edits.h"
#include "models/shapes/shapes.h"
#include "preview/renderer.h"
#include "support/rng.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace burnish {
namespace {

// Applies random edits, undos, redos and camera changes to a document, using the same operations as the window.
class RandomEditGenerator {
public:
    RandomEditGenerator(Document& document, unsigned seed) : document_(document), rng_(seed) {}

    void applyRandomAction() {
        switch (rng_.pickInt(10)) {
        case 0: document_.undoStack().undo(); break;
        case 1: document_.undoStack().redo(); break;
        case 2: document_.closeUndoStep(); break;
        case 3:
            document_.setCamera({.yaw = 360 * generateUnitFloat(),
                                 .pitch = 90 * generateUnitFloat(),
                                 .projection = Projection(rng_.pickInt(2))});
            break;
        default: {
            const QString label = QString::number(rng_.pickInt(2));
            const auto merge = Merge(rng_.pickInt(2));
            document_.edit(label, [this](Scene& scene) { mutateScene(scene); }, merge);
        }
        }
    }

private:
    float generateUnitFloat() { return rng_.pickFloat(0, 1); }
    glm::vec4 generateVec4() {
        return {generateUnitFloat(), generateUnitFloat(), generateUnitFloat(), generateUnitFloat()};
    }
    template <class List>
    auto& pickElement(List& list) {
        return list[rng_.pickInt(std::ssize(list))];
    }

    void mutateScene(Scene& scene) {
        Material& material = pickElement(scene.model.materials);
        Light& light = pickElement(scene.lighting.lights);
        const Face face = rng_.pickOne({Face::Front, Face::Back, Face::FrontAndBack});
        Side side = material.side(face);
        switch (rng_.pickInt(14)) {
        case 0: applyPreset(material, pickElement(getBuiltInPresets()).material, face); break;
        case 1: material.colorMaterial = {.enabled = rng_.isOneIn(2), .face = face, .color = generateVec4()}; break;
        case 2: material.name += "\"é<"; break;
        case 3: pickElement(scene.model.parts).flip(); break;
        case 4: scene.lighting = pickElement(getBuiltInRigs()).lighting; break;
        case 5: {
            const auto& parameter = pickElement(lightParameters);
            parameter.setValue(light, generateVec4());
            light.enabled = true;
            break;
        }
        case 6: setLightKind(light, LightKind(rng_.pickInt(3)), scene.camera); break;
        case 7: light = reanchorLight(light, LightAnchor(rng_.pickInt(2)), scene.camera); break;
        case 8: scene.lighting.model = {generateVec4(), rng_.isOneIn(2), rng_.isOneIn(2), rng_.isOneIn(2)}; break;
        case 9:
            scene.display = {ColorMode(rng_.pickInt(2)),
                             Shading(rng_.pickInt(3)),
                             rng_.isOneIn(4),
                             rng_.isOneIn(4),
                             false,
                             {rng_.isOneIn(2), glm::normalize(glm::vec3(generateVec4())), generateUnitFloat()},
                             {generateVec4(), generateVec4()}};
            break;
        case 10:
            freezePalette(scene);
            scene.palette.ramps.append(makeRamp(scene.palette, "ramp"));
            break;
        default:
            const SideParameter& parameter = pickElement(sideParameters);
            parameter.setValue(side, 1.5F * generateVec4());
            material.setSide(face, side);
        }
    }

    Document& document_;
    test::Rng rng_;
};

}  // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndSaveRoundTripRandomEdits() {
        const QTemporaryDir directory;
        Renderer renderer(Reuse::ManyImages);
        for (unsigned seed = 0; seed < 40; ++seed) {
            const QByteArray seedLabel = "seed " + QByteArray::number(seed);
            Document document(seed % 10 == 0 ? makeDefaultScene() : makeSceneWithModel(*makeShape("cylinder")));
            Scene original = document.scene();
            RandomEditGenerator generator(document, seed);
            for (int action = 0; action < 40; ++action) generator.applyRandomAction();
            const Scene edited = document.scene();
            const int undoIndex = document.undoStack().index();

            document.undoStack().setIndex(0);
            original.camera = edited.camera;
            QVERIFY2(document.scene() == original && !document.isModified(), seedLabel);
            document.undoStack().setIndex(undoIndex);
            QVERIFY2(document.scene() == edited, seedLabel);

            document.save(directory.filePath("scene.burnish"));
            const Document reopened(openFile(document.path()).scene);
            QVERIFY2(renderer.drawFrame(reopened.getOutputScene(), {96, 96}) ==
                         renderer.drawFrame(document.getOutputScene(), {96, 96}),
                     seedLabel);
        }
    }
};

BURNISH_SUITE(HistoryTest)

}  // namespace burnish

#include "history_test.moc"

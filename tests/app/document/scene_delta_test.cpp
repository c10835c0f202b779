#include "document/document.h"
#include "models/library/default_scene.h"
#include "support/suite.h"

namespace burnish {

class SceneDeltaTest : public QObject {
    Q_OBJECT

    static SceneDelta recordDelta(Document& document, const Edit& change) {
        SceneDelta recorded;
        const QObject receiver;
        connect(&document, &Document::changed, &receiver, [&](const SceneDelta& delta) { recorded = delta; });
        document.edit("Edit", change);
        return recorded;
    }

private slots:
    void deltaContainsOnlyChangedAspects() {
        Document document(makeDefaultScene());
        SceneDelta delta = recordDelta(document, [](Scene& scene) { scene.model.materials[1].front.shininess = 3; });
        QCOMPARE(delta.aspects, SceneAspect::Materials);
        QCOMPARE(delta.materialIndexes, QList{1});

        delta = recordDelta(document, [](Scene& scene) { scene.model.materials[0].name = "Renamed"; });
        QCOMPARE(delta.aspects, SceneAspect::Materials | SceneAspect::SelectedMaterials);
        delta = recordDelta(document, [](Scene& scene) { scene.lighting.lights[7].enabled = true; });
        QCOMPARE(delta.aspects, SceneAspect::Lighting);
        delta = recordDelta(document, [](Scene& scene) { scene.model.parts[0].flip(); });
        QCOMPARE(delta.aspects, SceneAspect::Geometry);
        delta = recordDelta(document, [](Scene& scene) { scene.model.materials.removeLast(); });
        QCOMPARE(delta.aspects, SceneAspect::Materials);
    }

    void anAutomaticPaletteChangesWithTheLights() {
        Scene indexed = makeDefaultScene();
        indexed.display.colorMode = ColorMode::Index;
        Document document(indexed);
        const SceneDelta delta = recordDelta(document, [](Scene& scene) { scene.lighting.lights[7].enabled = true; });
        QCOMPARE(delta.aspects, SceneAspect::Lighting | SceneAspect::Palette);
    }
};

BURNISH_SUITE(SceneDeltaTest)

}  // namespace burnish

#include "scene_delta_test.moc"

#include "document/palette_edits.h"
#include "models/export/plan.h"
#include "models/library/default_scene.h"
#include "models/library/presets.h"
#include "models/open/open.h"
#include "models/palette/fit.h"
#include "models/shapes/shapes.h"
#include "support/rng.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <glm/geometric.hpp>

namespace burnish {

class PaletteEditsTest : public QObject {
    Q_OBJECT

    static void setColorMode(Document& document, ColorMode mode) {
        document.changeDisplay([mode](Display& display) { display.colorMode = mode; });
    }

    static void setDiffuseIndex(Document& document, float index) {
        editColorIndex(document, "Index", Face::Front, 1, [index](SideKey) { return index; });
    }

    // Returns the palette colour at the diffuse index of the material's `face`.
    static glm::vec3 getLitColor(const Scene& resolved, int materialIndex, Face face) {
        return resolved.palette.computeEntries().at(
            qRound(resolved.model.materials[materialIndex].side(face).colorIndexes.y));
    }

    static Material copyWithoutIndexFits(Material material) {
        material.clearIndexFits();
        return material;
    }

private slots:
    void indexEditChangesOnlyThatIndex() {
        for (const ColorMode mode : {ColorMode::Rgba, ColorMode::Index}) {
            Scene scene = makeDefaultScene();
            for (Material& material : scene.model.materials)
                material.front.specular = material.back.specular = Color(0);
            Document document(scene);
            setColorMode(document, mode);
            glm::vec3 expected = makeEffectiveMaterial(document, 0).front.colorIndexes;
            expected.y = 99;
            setDiffuseIndex(document, 99);

            scene.model.materials[0].front.colorIndexes = expected;
            for (const ColorMode next : {ColorMode::Index, ColorMode::Rgba}) {
                setColorMode(document, next);
                QVERIFY(makeEffectiveMaterial(document, 0).front.colorIndexes == expected);
                QVERIFY(std::ranges::equal(document.scene().model.materials, scene.model.materials, {},
                                           copyWithoutIndexFits));
            }
        }
    }

    void onlyGlCallsExportTheFit() {
        Scene scene = makeDefaultScene();
        scene.model.materials[1].setSide(Face::FrontAndBack, {.shininess = 7});
        scene.display.colorMode = ColorMode::Index;
        const Side resolvedSide = resolvePalette(scene).model.materials[1].front;
        const ExportSubject subject = ExportSubject::fromPresets({{scene.model.materials[1]}}, scene);
        for (const ExportFormat& format : getExportFormats()) {
            const bool isGl = format.supportLevel == ExportFormat::SupportLevel::GlState;
            QVERIFY(ExportPlan(subject, format).model().materials[0].front ==
                    (isGl ? resolvedSide : scene.model.materials[1].front));
        }
    }

    void aManualPalettesIndexesAreTheSameInBothModes() {
        Scene scene = makeDefaultScene();
        freezePalette(scene);
        const Side rgba = resolvePalette(scene).model.materials[1].front;
        scene.display.colorMode = ColorMode::Index;
        QVERIFY(resolvePalette(scene).model.materials[1].front.colorIndexes == rgba.colorIndexes);
    }

    void shininessAppliesOnceEdited() {
        Scene scene = makeSceneWithModel(*makeShape("sphere"));
        scene.model.materials[0].setSide(Face::FrontAndBack, {});
        Document document(scene);
        setColorMode(document, ColorMode::Index);
        setDiffuseIndex(document, 99);
        QCOMPARE(document.getOutputScene().model.materials[0].front.shininess, maxShininess);
        document.editSelectedMaterials("Shininess", [](Material& material) { material.front.shininess = 9; });
        QCOMPARE(document.getOutputScene().model.materials[0].front.shininess, 9);
    }

    // After any sequence of edits, an applied preset matches its colour under an automatic palette, user-edited ramps
    // are unchanged, and the document survives a save and reopen.
    void presetIsAssignedARamp() {
        const QTemporaryDir directory;
        for (unsigned seed = 0; seed < 30; ++seed) {
            test::Rng rng(seed);
            Document document(makeDefaultScene());
            setColorMode(document, ColorMode::Index);
            setDiffuseIndex(document, 40);
            for (int step = 0; step < 6; ++step) {
                const int materialIndex = rng.pickInt(document.scene().model.materials.size());
                const Face face = rng.pickOne({Face::Front, Face::Back, Face::FrontAndBack});
                const Material preset = rng.pickOne(getBuiltInPresets()).material;
                if (step == 2)
                    editRamps(document, "Ramp", [](QList<Ramp>& allRamps) { allRamps.last().stops[0].color.g = 1; });
                const QList<Ramp> ramps = document.scene().palette.ramps;
                const Material previous = document.scene().model.materials[materialIndex];
                document.setSelection({.materials = {materialIndex}});
                document.editSelectedMaterials("Preset",
                                               [&](Material& material) { applyPreset(material, preset, face); });

                Scene automatic = document.scene();
                resetPalette(automatic);
                const Face checkedFace = face == Face::Back ? face : Face::Front;
                const float error = glm::distance(getLitColor(document.getOutputScene(), materialIndex, checkedFace),
                                                  getLitColor(resolvePalette(automatic), materialIndex, checkedFace));
                QVERIFY2(error < 0.15F, qPrintable(QString("seed %1, step %2: %3").arg(seed).arg(step).arg(error)));
                for (const Ramp& ramp : ramps) QVERIFY(ramp.isFitted || document.scene().palette.ramps.contains(ramp));
                if (face == Face::Back)
                    QVERIFY(copyWithoutIndexFits(document.scene().model.materials[materialIndex]).front ==
                            copyWithoutIndexFits(previous).front);
            }
            document.save(directory.filePath("palette.burnish"));
            const Scene reopened = openFile(document.path()).scene;
            QVERIFY(reopened.palette == document.scene().palette);
            QVERIFY(std::ranges::equal(reopened.model.materials, document.scene().model.materials, {}, &Material::back,
                                       &Material::back));
        }
    }
};

BURNISH_SUITE(PaletteEditsTest)

}  // namespace burnish

#include "palette_edits_test.moc"

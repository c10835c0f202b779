#include "document/material_edits.h"
#include "edit_helpers.h"
#include "support/rng.h"
#include "ui/materials/side_value.h"
#include "ui/widgets/color_math.h"
#include "ui/widgets/mixed_state.h"

#include <QCheckBox>
#include <QLabel>

namespace burnish::test {
namespace {

// Gives every material random values and a random link state, then selects materials 0 and 1.
void randomizeSelection(WindowFixture& editor, Rng& rng) {
    const auto makeSide = [&] {
        Side side;
        for (const SideParameter& parameter : sideParameters)
            parameter.setValue(side,
                               {rng.pickFloat(0, 1), rng.pickFloat(0, 1), rng.pickFloat(0, 1), rng.pickFloat(0, 1)});
        return side;
    };
    editor.document().edit("Randomize", [&](Scene& scene) {
        for (Material& material : scene.model.materials) {
            material.setSide(Face::FrontAndBack, makeSide());
            if (rng.isOneIn(2)) material.setSide(Face::Back, makeSide());
        }
    });
    editor.document().setSelection({.materials = {0, 1}});
}

class MultiSelectionTest : public QObject {
    Q_OBJECT

private slots:
    void editChangesOnlyItsComponentAndSide() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 3));
        editor.click("Diffuse, front");
        editor.click("RGB");
        editor.click("Diffuse, front");
        Rng rng(13);
        const QList<SideValue> values = listSurfaceValues();
        for (int iteration = 0; iteration < 36; ++iteration) {
            randomizeSelection(editor, rng);
            const SideValue& value = values[iteration % values.size()];
            const Face face = rng.isOneIn(2) ? Face::Front : Face::Back;
            const int component = value.firstComponent + rng.pickInt(value.componentCount);
            const bool reset = !value.isColor() && rng.isOneIn(2);
            QList<Material> expected = editor.scene().model.materials;
            for (const int index : {0, 1}) {
                Side side = expected[index].side(face);
                glm::vec4 components = value.getValue(side);
                components[component] = reset ? value.getValue(Side())[component] : 0.25F;
                value.parameter->setValue(side, components);
                expected[index].setSide(expected[index].linked ? Face::FrontAndBack : face, side);
            }

            QWidget& control = editor.findWidget(value.label + (face == Face::Front ? ", front" : ", back"));
            QVERIFY(isMixed(control));
            if (reset) {
                editor.chooseFromContextMenu(control, "Reset to GL's default");
            } else if (value.isColor()) {
                editor.click(control);
                editor.enterText(editor.findWidget(QStringList{"Red", "Green", "Blue"}[component]), "0.25");
                editor.click(control);
            } else {
                editor.enterText(control, "0.25");
            }
            QVERIFY2(editor.scene().model.materials == expected, qPrintable(control.accessibleName()));
            QCOMPARE(isMixed(control), value.isColor());
        }
    }

    void hsvChannelKeepsEachHue() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 2));
        setColor(editor, "Diffuse, front", "ff0000");
        editor.document().setSelection({.materials = {1}});
        setColor(editor, "Diffuse, front", "0000ff");
        editor.document().setSelection({.materials = {0, 1}});
        editor.click("Diffuse, front");
        QVERIFY(isMixed(editor.findWidget("Hue")) && !isMixed(editor.findWidget("Value")));
        editor.enterText(editor.findWidget("Value"), "0");
        editor.enterText(editor.findWidget("Value"), "0.5");
        QCOMPARE(toDisplayColor(editor.material(0).front.diffuse).name(), "#800000");
        QCOMPARE(toDisplayColor(editor.material(1).front.diffuse).name(), "#000080");
    }

    void typingTheCurrentValueAppliesItToAll() {
        WindowFixture editor;
        editor.document().setSelection({.materials = {0, 1}});
        editor.enterText(editor.findWidget("Shininess, front"), "28");
        QCOMPARE(editor.material(0).front.shininess, 28);
        QCOMPARE(editor.material(0).back.shininess, 24);
    }

    void controlOfALinkedMaterialKeepsAnUnlinkedBack() {
        WindowFixture editor;
        editor.document().setSelection({.materials = {0, 1}});
        const Side expectedBack = editor.material(0).back;
        editSelectedSides(editor.document(), "Index", Face::FrontAndBack,
                          [](Side& side, Face, const Material&) { side.colorIndexes.x = 7; });
        QVERIFY(editor.material(0).back == expectedBack);
        QCOMPARE(editor.material(0).front.colorIndexes.x, 7);
        QCOMPARE(editor.material(1).back.colorIndexes.x, 7);
    }

    void linkTextureAndColorMaterialShowMixedState() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 2));
        editor.dropFile(writeSolidImage(editor, "red.png", Qt::red));
        editor.document().editSelectedMaterials("Prepare", [](Material& material) {
            material.linked = false;
            material.alphaMode = AlphaMode::Mask;
            material.alphaCutoff = 0.25F;
            material.colorMaterial = {
                true, Face::Back, ColorMaterialMode::Emission, ColorSource::VertexColors, {1, 0, 0, 1}};
        });
        auto& enabled = editor.findWidget<QCheckBox>("Use a colour material");
        QWidget* section = enabled.parentWidget();
        QList<QWidget*> controls{&enabled, &editor.findWidget("Link"),
                                 &editor.findWidget("Cut-off", section->parentWidget()),
                                 editor.window().findChild<QLabel*>("material.textureName")};
        for (const char* name : {"Face", "Takes over", "Source", "Colour"})
            controls << &editor.findWidget(name, section);
        QCOMPARE(std::ranges::count_if(controls, [](const QWidget* control) { return isMixed(*control); }), 0);
        editor.document().setSelection({.materials = {0, 1}});
        for (const QWidget* control : std::as_const(controls))
            QVERIFY2(isMixed(*control), qPrintable(control->accessibleName()));

        editor.click(editor.findWidget("Colour", section));
        editor.enterText(editor.findWidget("Alpha", section), "0.5");
        QCOMPARE(editor.material(0).colorMaterial.color, Color(1, 0, 0, 0.5));
        QCOMPARE(editor.material(1).colorMaterial.color, Color(1, 1, 1, 0.5));
        editor.click(enabled);
        QVERIFY(editor.material(0).colorMaterial.enabled && editor.material(1).colorMaterial.enabled);
        editor.click("Link");
        QVERIFY(editor.material(0).linked && editor.material(1).linked);
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(MultiSelectionTest)

}  // namespace burnish::test

#include "multi_selection_test.moc"

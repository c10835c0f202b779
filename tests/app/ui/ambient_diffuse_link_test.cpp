#include "document/material_edits.h"
#include "edit_helpers.h"
#include "models/export/gl_calls.h"
#include "teaching/code/live_code.h"

#include <QCheckBox>

namespace burnish::test {
namespace {

constexpr const char* cyanMaterial = "Ka 0 1 1\nKd 0 1 1\nd 0.5\n";

QCheckBox& findAmbientLinkBox(WindowFixture& editor) {
    return editor.findWidget<QCheckBox>("Link ambient and diffuse, front");
}

class AmbientDiffuseLinkTest : public QObject {
    Q_OBJECT

private slots:
    void equalColorsAreEditedTogether() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 1, cyanMaterial));
        QVERIFY(findAmbientLinkBox(editor).isChecked());
        setColor(editor, "Diffuse, front", "ff0000");
        QCOMPARE(editor.material().back.ambient, Color(1, 0, 0, 1));
        setColor(editor, "Ambient, back", "00ff00");
        QCOMPARE(editor.material().front.diffuse, Color(0, 1, 0, 0.5));
        editor.click("Variations");
        editor.findWidget("Across").setFocus();
        editor.typeText("d");
        editor.click("Variation 1, 1");
        QCOMPARE(editor.material().front.ambient, Color(0, 0.15F, 0, 1));
    }

    void darkeningToABlackAmbientDoesNotLink() {
        WindowFixture editor;
        setColor(editor, "Ambient, front", "000000");
        setColor(editor, "Diffuse, front", "000000");
        setColor(editor, "Diffuse, front", "ff0000");
        QCOMPARE(editor.material().front.ambient, Color(0, 0, 0, 1));
    }

    void unlinkingIsNotAnEdit() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 1, cyanMaterial));
        editor.click(findAmbientLinkBox(editor), {8, 8});
        QVERIFY(!findAmbientLinkBox(editor).isChecked() && !editor.document().isModified());
        setColor(editor, "Diffuse, front", "ff0000");
        QCOMPARE(editor.material().front.ambient, Color(0, 1, 1, 1));
        editor.click(findAmbientLinkBox(editor), {8, 8});
        QCOMPARE(editor.material().front.ambient, Color(1, 0, 0, 1));
        QVERIFY(findAmbientLinkBox(editor).isChecked() && editor.material().linked);
    }

    void eachSelectedMaterialKeepsItsOwnLink() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 2, cyanMaterial));
        editSelectedSides(editor.document(), "Prepare", Face::Front,
                          [](Side& side, Face, const Material&) { side.ambient.g = 0; });
        editor.document().setSelection({.materials = {0, 1}});
        QCOMPARE(findAmbientLinkBox(editor).checkState(), Qt::PartiallyChecked);
        setColor(editor, "Diffuse, front", "ff0000");
        QCOMPARE(editor.material(0).front.ambient, Color(0, 0, 1, 1));
        QCOMPARE(editor.material(1).front.ambient, Color(1, 0, 0, 1));
    }

    void dragThroughEqualColorsDoesNotLinkThem() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 1, "Ka 0 0 0\nKd 0.1 0.1 0.1\n"));
        editor.click("Diffuse, front");
        QWidget& field = editor.findWidget("Value");
        editor.hover(field);
        QTest::mousePress(&field, Qt::LeftButton, {}, {80, 10});
        QTest::mouseMove(&field, {0, 10});
        QCOMPARE(editor.material().front.diffuse, Color(0, 0, 0, 1));
        QTest::mouseMove(&field, {60, 10});
        QTest::mouseRelease(&field, Qt::LeftButton, {}, {60, 10});
        QCOMPARE_GT(editor.material().front.diffuse.r, 0.1F);
        QCOMPARE(editor.material().front.ambient, Color(0, 0, 0, 1));
    }

    void listingHasOneEditableCall() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 1, cyanMaterial));
        const QString text = formatGlCalls(buildMaterialCalls(editor.material()));
        QVERIFY(text.contains("{0.0f, 1.0f, 1.0f, 0.5f};\nglMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, "));
        QVERIFY(!text.contains("GL_AMBIENT,") && !text.contains("GL_DIFFUSE,"));

        LiveCode code(editor.document());
        code.setActive(true);
        const GlSource merged{.kind = GlSource::Kind::Side, .parameter = 1, .includesAmbient = true};
        code.enterLiteral({merged, 0}, "0.5");
        code.enterLiteral({merged, 3}, "0.25");
        QCOMPARE(editor.material().back.ambient, Color(0.5, 1, 1, 1));
        QCOMPARE(editor.material().back.diffuse, Color(0.5, 1, 1, 0.25));
    }

    void listingMergesCallsOnlyAfterADrag() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 1, "Ka 0 1 1\nKd 0.5 1 1\n"));
        LiveCode code(editor.document());
        code.setActive(true);
        const CodeArgument ambientRed{{.kind = GlSource::Kind::Side}, 0};
        code.stepValue(ambientRed, 0, 50, false);
        code.stepValue(ambientRed, 0, 75, false);
        QCOMPARE(editor.material().front.ambient.r, 0.75F);
        code.stepValue(ambientRed, 0, 50, false);
        code.finishEdit();
        QVERIFY(code.toText().contains("GL_AMBIENT_AND_DIFFUSE"));
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(AmbientDiffuseLinkTest)

}  // namespace burnish::test

#include "ambient_diffuse_link_test.moc"

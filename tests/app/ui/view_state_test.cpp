// Tests that view settings change neither the materials nor the undo history.
#include "edit_helpers.h"
#include "models/open/open.h"
#include "ui/viewport/viewport.h"

namespace burnish::test {
namespace {

class ViewStateTest : public QObject {
    Q_OBJECT

private slots:
    void viewKeysKeepTheRedoStack() {
        WindowFixture editor;
        for (int step = 0; step < 4; ++step) editor.click("Swap");
        editor.document().undoStack().setIndex(0);
        editor.viewport().setFocus();
        for (const char* keys : {"W", "N", "O", "C", "Ctrl+I"}) editor.pressKeys(QKeySequence(keys));
        const Display display = editor.scene().display;
        QVERIFY(display.wireframe && display.cutaway.enabled && display.colorMode == ColorMode::Index);
        QCOMPARE(editor.document().undoStack().count(), 4);
        QVERIFY(!editor.window().isWindowModified());

        editor.pressKeys(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(editor.document().undoStack().index(), 1);
        QVERIFY(editor.scene().display == display);
    }

    void colorIndexModePreservesMaterials() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 2, "Kd 0 1 0\nKs 0 0 0\nNs 10\n"));
        const QList<Material> materials = editor.scene().model.materials;
        editor.pressKeys(Qt::CTRL | Qt::Key_I);
        QVERIFY(computePixelFraction(editor.waitForImage(), isGreen) > 0.05);
        editor.document().save(editor.getTempPath("indexed.burnish"));
        QVERIFY(openFile(editor.getTempPath("indexed.burnish")).scene.model.materials[0].front == materials[0].front);
        editor.pressKeys(Qt::CTRL | Qt::Key_I);
        QVERIFY(editor.scene().model.materials == materials);
    }

    void aPresetIsVisibleAfterAnIndexWasTyped() {
        WindowFixture editor;
        editor.pressKeys(Qt::CTRL | Qt::Key_I);
        editor.enterText(editor.findWidget("Diffuse index, front"), "40");
        QCOMPARE(editor.material().front.colorIndexes.y, 40);
        clickItem(editor, "Presets", "Green plastic");
        QVERIFY(computePixelFraction(editor.waitForImage(), isGreen) > 0.05);
    }

    void aFullPaletteIsReported() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 2));
        editor.pressKeys(Qt::CTRL | Qt::Key_I);
        editor.enterText(editor.findWidget("Diffuse index, front"), "40");
        clickItem(editor, "Materials", "paint 1");
        clickItem(editor, "Presets", "Green plastic");
        QVERIFY(editor.getNoticeText().contains("palette is full"));
        editor.click("Fit to RGBA");
        QTRY_VERIFY(editor.scene().palette.automatic);
        const Scene& drawn = editor.document().getOutputScene();
        const glm::vec3 lit = drawn.palette.computeEntries().at(qRound(drawn.model.materials[1].front.colorIndexes.y));
        QVERIFY(lit.g > 2 * lit.r);
    }

    void shapePreviewShowsMaterialAndRestoresModel() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 2));
        clickItem(editor, "Materials", "paint 1");
        setColor(editor, "Diffuse, front", "00ff00");
        const Scene before = editor.scene();
        const double greenInModel = computePixelFraction(editor.waitForImage(), isGreen);

        editor.chooseMenuItem({"File", "Shape", "Sphere"});
        QVERIFY(computePixelFraction(editor.waitForImage(), isGreen) > 1.5 * greenInModel);
        editor.click(editor.viewport());
        editor.drag(editor.viewport(), {100, 100}, {160, 120});
        editor.waitForImage();
        QCOMPARE(editor.document().selection().material(), 1);

        editor.click("Back to the model");
        QTRY_VERIFY(editor.document().getOutputScene() == before);
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void changingTheShapeKeepsEveryEdit() {
        WindowFixture editor;
        clickItem(editor, "Materials", "Base");
        setColor(editor, "Diffuse, front", "00ff00");
        const QList<Material> materials = editor.scene().model.materials;
        editor.click("Link");
        editor.pressKeys(QKeySequence::Undo);

        editor.chooseMenuItem({"File", "Shape", "Cube"});
        QCOMPARE(editor.scene().model.source.shape, "cube");
        QVERIFY(editor.document().undoStack().canRedo());
        editor.chooseMenuItem({"File", "Shape", "Shader ball"});
        QVERIFY(std::ranges::equal(editor.scene().model.materials, materials, {}, &Material::front, &Material::front));
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(ViewStateTest)

}  // namespace burnish::test

#include "view_state_test.moc"

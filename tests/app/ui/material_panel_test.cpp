#include "edit_helpers.h"

#include <QAbstractButton>
#include <QClipboard>

namespace burnish::test {
namespace {

class MaterialPanelTest : public QObject {
    Q_OBJECT

private slots:
    void linksSwapsAndCopiesSides() {
        WindowFixture editor;
        const Material original = editor.material();
        editor.click("Swap");
        QVERIFY(editor.material().front == original.back && editor.material().back == original.front);
        editor.chooseMenuItem({"Material", "Copy back to front"});
        QVERIFY(editor.material().front == original.front && !editor.material().linked);

        editor.chooseMenuItem({"Material", "Reset to imported"});
        editor.click("Back");
        editor.click("Link");
        QVERIFY(editor.material().front == original.back);
        editor.enterText(editor.findWidget("Shininess, back"), "9");
        QCOMPARE(editor.material().front.shininess, 9);
        editor.pressKeys(Qt::CTRL | Qt::Key_L);
        editor.enterText(editor.findWidget("Shininess, back"), "10");
        QCOMPARE(editor.material().front.shininess, 9);
    }

    void resetsOneValueOrAll() {
        WindowFixture editor;
        const Material original = editor.material();
        editor.chooseFromContextMenu(editor.findWidget("Shininess, front"), "Reset to GL's default");
        QCOMPARE(editor.material().front.shininess, 0);
        QCOMPARE(editor.material().front.diffuse, original.front.diffuse);
        editor.chooseFromContextMenu(editor.findWidget("Shininess, front"), "Reset to imported");
        QVERIFY(editor.material() == original);
        editor.chooseFromContextMenu(editor.findWidget("Diffuse, back"), "Copy from the front");
        QCOMPARE(editor.material().back.diffuse, original.front.diffuse);
        editor.chooseMenuItem({"Material", "Reset to GL's default"});
        QVERIFY(editor.material().front == Side() && editor.material().back == Side());
        QCOMPARE(editor.material().name, original.name);
    }

    void pastesIntoAnotherWindow() {
        WindowFixture source;
        source.dropFile(writeSolidImage(source, "green.png", Qt::green));
        source.enterText(source.findWidget("Shininess, back"), "3.25");
        source.pressKeys(QKeySequence::Copy);

        WindowFixture target;
        target.openViaDialog(writeQuadRowModel(target, 1));
        target.pressKeys(QKeySequence::Paste);
        QVERIFY(target.material().front == source.material().front && target.material().back == source.material().back);
        QCOMPARE(target.material().name, "paint 0");
        QVERIFY(computePixelFraction(target.waitForImage(), isGreen) > .1);

        const Scene before = target.scene();
        QGuiApplication::clipboard()->setText("a shopping list");
        target.pressKeys(QKeySequence::Paste);
        QVERIFY(target.scene() == before);
        QVERIFY(!target.getNoticeText().isEmpty());
    }

    void assignsAndClearsATexture() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 1));
        const QImage untextured = editor.waitForImage();
        editor.click("Texture");
        editor.queueDialogText(writeSolidImage(editor, "red.png", QColor(255, 0, 0, 100)));
        editor.click("Choose a texture");
        editor.click("Ignore");
        QVERIFY(computePixelFraction(editor.waitForImage(), isRed) > .1);
        editor.click("Cut out");
        QCOMPARE(computePixelFraction(editor.waitForImage(), isRed), 0);
        editor.enterText(editor.findWidget("Cut-off"), "0.2");
        QVERIFY(computePixelFraction(editor.waitForImage(), isRed) > .1);
        editor.click("Clear the texture");
        QCOMPARE(editor.waitForImage(), untextured);

        editor.dropFile(editor.writeFile("broken.png", "not an image"));
        QVERIFY(editor.getNoticeText().contains("broken.png"));
        QVERIFY(!editor.material().texture);
    }

    void repeatsATexture() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 1));
        editor.pressKeys(Qt::Key_1);
        QImage halves(64, 1, QImage::Format_RGB32);
        for (int x = 0; x < halves.width(); ++x) halves.setPixelColor(x, 0, x < 32 ? Qt::red : Qt::blue);
        QVERIFY(halves.save(editor.getTempPath("halves.png")));
        editor.dropFile(editor.getTempPath("halves.png"));
        const auto countRedStripes = [&] {
            const QImage image = editor.waitForImage();
            int stripeCount = 0;
            for (int x = 1, y = image.height() / 2; x < image.width(); ++x)
                stripeCount += isRed(image.pixel(x, y)) && !isRed(image.pixel(x - 1, y)) ? 1 : 0;
            return stripeCount;
        };
        QCOMPARE(countRedStripes(), 1);
        editor.enterText(editor.findWidget("Repeats"), "3");
        QCOMPARE(countRedStripes(), 3);
        QCOMPARE(editor.material().texture->transform, glm::mat3(3, 0, 0, 0, 3, 0, 0, 0, 1));
    }

    void colorMaterialDisablesOverriddenControls() {
        WindowFixture editor;
        editor.click("Use a colour material");
        QWidget* section = editor.findWidget("Use a colour material").parentWidget();
        editor.click(editor.findWidget("Back", section));
        QWidget& swatch = editor.findWidget("Colour", section);
        editor.click(swatch);
        editor.enterText(editor.findWidget("Hex colour", section), "0000ff");
        QVERIFY(computePixelFraction(editor.waitForImage(), isBlue) > .005);
        QVERIFY(editor.findWidget("Diffuse, front").isEnabled());
        QVERIFY(!editor.findWidget("Diffuse, back").isEnabled() && !editor.findWidget("Opacity, back").isEnabled());
        QCOMPARE(editor.findWidget<QAbstractButton>("Ambient, back").text(), "Current colour");

        editor.findWidget("Takes over").setFocus();
        editor.typeText("e");
        editor.click("Vertices");
        QCOMPARE(editor.material().colorMaterial.mode, ColorMaterialMode::Emission);
        QVERIFY(editor.findWidget("Diffuse, back").isEnabled());
        QCOMPARE(editor.findWidget<QAbstractButton>("Emission, back").text(), "Vertex colours");
    }

    void picksAVariation() {
        WindowFixture editor;
        const Material original = editor.material();
        const QImage before = editor.waitForImage();
        editor.click("Variations");
        editor.hover(editor.findWidget("Variation 1, 5"));
        const QImage previewed = editor.waitForImage();
        QVERIFY(previewed != before && !editor.document().isModified());
        editor.click("Variation 1, 5");
        QCOMPARE(editor.waitForImage(), previewed);
        QCOMPARE(editor.material().front.shininess, 3);
        QVERIFY(editor.material().front.specular.r > original.front.specular.r);
        QVERIFY(editor.material().back == original.back);
    }

    void savesAndLoadsAPreset() {
        WindowFixture editor;
        editor.enterText(editor.findWidget("Shininess, back"), "77");
        const Material saved = editor.material();
        editor.queueDialogText(editor.getTempPath("mine"));
        editor.chooseMenuItem({"Material", "Save preset as"});
        editor.chooseMenuItem({"Material", "Reset to GL's default"});
        editor.queueDialogText(editor.getTempPath("mine.bmat"));
        editor.chooseMenuItem({"Material", "Load preset"});
        QVERIFY(editor.material() == saved);

        editor.dropFile(editor.writeFile("bad.bmat", "{"));
        QVERIFY(editor.getNoticeText().contains("bad.bmat"));
        QVERIFY(editor.material() == saved);
    }

    void editsSeveralMaterialsAtOnce() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 3));
        setColor(editor, "Diffuse, front", "ff0000");
        clickItem(editor, "Materials", "paint 2", Qt::ControlModifier);
        QCOMPARE(editor.document().selection().materials, QList({0, 2}));
        editor.enterText(editor.findWidget("Opacity, front"), "0.5");
        QCOMPARE(editor.material(0).back.diffuse, Color(1, 0, 0, .5));
        QCOMPARE(editor.material(1).back.diffuse, Color(.5, .5, .5, 1));
        QCOMPARE(editor.material(2).back.diffuse, Color(.5, .5, .5, .5));
    }

    void searchesAndRenamesInLargeMaterialList() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 5000));
        editor.enterText(editor.findWidget("Search materials"), "PAINT 4321");
        QCOMPARE(getListItemTexts(editor, "Materials"), QStringList{"paint 4321"});
        clickItem(editor, "Materials", "paint 4321");
        const int selectedIndex = editor.document().selection().material();
        editor.pressKeys(Qt::Key_F2);
        editor.typeText("<b>Trim</b> & more");
        editor.pressKeys(Qt::Key_Return);
        QTRY_COMPARE(editor.material(selectedIndex).name, "<b>Trim</b> & more");
        editor.pressKeys(QKeySequence::Undo);
        QTRY_COMPARE(getListItemTexts(editor, "Materials"), QStringList{"paint 4321"});
    }

    void listSyncsWithSelection() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 40));
        editor.document().setSelection({.materials = {3, 37}});
        const auto& list = editor.findWidget<QListView>("Materials");
        QCOMPARE(list.selectionModel()->selectedRows().size(), 2);
        QCOMPARE(list.currentIndex().row(), 37);
        QVERIFY(list.viewport()->rect().contains(list.visualRect(list.currentIndex()).center()));
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(MaterialPanelTest)

}  // namespace burnish::test

#include "material_panel_test.moc"

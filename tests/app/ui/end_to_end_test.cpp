#include "edit_helpers.h"
#include "support/rng.h"

#include <QAbstractButton>

namespace burnish::test {
namespace {

class EndToEndTest : public QObject {
    Q_OBJECT

private slots:
    void editsBothSidesOfARealModel_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("spider") << "OBJ/spider.obj";
        QTest::newRow("duck") << "Collada/duck.dae";
    }

    void editsBothSidesOfARealModel() {
        QFETCH(QString, file);
        WindowFixture editor;
        editor.openViaDialog(testModelDirectory + file);
        QCOMPARE(editor.getNoticeText(), "");
        QVERIFY(editor.window().windowTitle().startsWith(QFileInfo(file).fileName()));
        editor.click(*editor.findWidget<QListView>("Materials").viewport(), {60, 10});
        editor.pressKeys(QKeySequence::SelectAll);
        const QImage imported = editor.waitForImage();

        editor.click("Clear the texture");
        const QImage untextured = editor.waitForImage();
        QVERIFY(untextured != imported);
        QCOMPARE(computePixelFraction(untextured, isGreen), 0);

        editor.click("Link");
        setColor(editor, "Diffuse, front", "00ff00");
        const QImage greenFront = editor.waitForImage();
        QVERIFY(computePixelFraction(greenFront, isGreen) > .01);

        // The cutaway removes the near half of the model, which exposes back faces.
        editor.document().edit("Cut", [](Scene& scene) { scene.display.cutaway.enabled = true; });
        QCOMPARE(computePixelFraction(editor.waitForImage(), isBlue), 0);
        setColor(editor, "Diffuse, back", "0000ff");
        QVERIFY(computePixelFraction(editor.waitForImage(), isBlue) > .002);

        for (int step = 0; step < 2; ++step) editor.pressKeys(QKeySequence::Undo);
        QCOMPARE(editor.waitForImage(), greenFront);
        for (int step = 0; step < 3; ++step) editor.pressKeys(QKeySequence::Undo);
        QCOMPARE(editor.waitForImage(), imported);
        QVERIFY(!editor.window().isWindowModified());
    }

    void defaultSceneShowsBothSides() {
        WindowFixture editor;
        QVERIFY(editor.material().front != editor.material().back);
        setColor(editor, "Diffuse, front", "#f00");
        setColor(editor, "Diffuse, back", "#00f");
        setColor(editor, "Ambient, back", "black");
        QVERIFY(computePixelFraction(editor.waitForImage(), isRed) > .03);
        QVERIFY(computePixelFraction(editor.waitForImage(), isBlue) > .005);
    }

    void switchesToColorIndexMode() {
        WindowFixture editor;
        const QImage rgba = editor.waitForImage();
        editor.click("Colour index");
        QCOMPARE(editor.scene().display.colorMode, ColorMode::Index);
        const QImage indexed = editor.waitForImage();
        QVERIFY(indexed != rgba);

        editor.enterText(editor.findWidget("Diffuse index, front"),
                         QString::number(editor.material().front.colorIndexes.x));
        QVERIFY(editor.waitForImage() != indexed);

        editor.pressKeys(Qt::CTRL | Qt::Key_I);
        QVERIFY(editor.findWidget<QAbstractButton>("RGBA").isChecked());
        QCOMPARE(editor.waitForImage(), rgba);
    }

    void shapeChangePreservesMaterial() {
        WindowFixture editor;
        setColor(editor, "Diffuse, front", "00ff00");
        const QImage shaderBallImage = editor.waitForImage();
        editor.chooseMenuItem({"File", "Shape", "Cube"});
        QCOMPARE(editor.scene().model.source.shape, "cube");
        QVERIFY(computePixelFraction(editor.waitForImage(), isGreen) > .05);
        editor.chooseMenuItem({"File", "Shape", "Shader ball"});
        QCOMPARE(editor.waitForImage(), shaderBallImage);
    }

    void randomEditsAreSavedAndUndoneExactly() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 4));
        Scene original = editor.scene();
        Rng rng(11);
        const auto pickName = [&](const QStringList& names) { return rng.pickOne(names); };
        const std::array<std::function<void()>, 6> actions{
            [&] { clickItem(editor, "Presets", pickName(getListItemTexts(editor, "Presets"))); },
            [&] {
                clickItem(editor, "Materials", pickName(getListItemTexts(editor, "Materials")), Qt::ControlModifier);
            },
            [&] { editor.click(pickName({"Link", "Swap", "Use a colour material", "Colour index", "RGBA"})); },
            [&] { editor.pressKeys(pickName({"Ctrl+Z", "Ctrl+Y", "Ctrl+C", "Ctrl+V"})); },
            [&] {
                QWidget& field = editor.findWidget(pickName({"Shininess, front", "Opacity, back"}));
                editor.drag(field, {45, 10}, rng.pickPoint({2, 2, 88, 20}));
            },
            [&] { setColor(editor, "Emission, back", QColor(rng.generateBits() & 0x3f3f3f).name()); },
        };
        for (int iteration = 0; iteration < 80; ++iteration) rng.pickOne(actions)();
        editor.hover(editor.findWidget("Search"));
        editor.queueDialogText(editor.getTempPath("random"));
        editor.pressKeys(QKeySequence::Save);
        const QImage saved = editor.waitForImage();

        QVERIFY(editor.document().undoStack().count() > 20);
        while (editor.document().undoStack().canUndo()) editor.pressKeys(QKeySequence::Undo);
        original.display = editor.scene().display;
        QVERIFY(editor.scene() == original);
        editor.queueDialogButton(QMessageBox::Discard);
        editor.dropFile(editor.getTempPath("random.burnish"));
        QCOMPARE(editor.waitForImage(), saved);
    }

    void undoHistorySelectsAnyStep() {
        WindowFixture editor;
        const Scene original = editor.scene();
        editor.enterText(editor.findWidget("Shininess, front"), "7");
        const Scene first = editor.scene();
        editor.click("Swap");
        QCOMPARE(getListItemTexts(editor, "Undo history"),
                 QStringList({"As opened", "Shininess, front", "Swap front and back"}));
        clickItem(editor, "Undo history", "As opened");
        QVERIFY(editor.scene() == original);
        editor.pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QVERIFY(editor.scene() == first);
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(EndToEndTest)

}  // namespace burnish::test

#include "end_to_end_test.moc"

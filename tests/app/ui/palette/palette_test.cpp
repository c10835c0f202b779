#include "edit_helpers.h"
#include "ui/palette/palette_grid.h"
#include "ui/palette/ramp_bar.h"

#include <QAbstractButton>
#include <QLabel>

namespace burnish::test {
namespace {

class ColorIndexFixture : public WindowFixture {
public:
    explicit ColorIndexFixture(Scene scene = makeDefaultScene()) : WindowFixture(std::move(scene)) {
        click("Switch to colour-index mode");
        waitForImage();
    }

    PaletteGrid& findPaletteGrid() { return *window().findChild<PaletteGrid*>(); }
    QPoint getCellCenter(float index) { return findPaletteGrid().computeCellRect(qRound(index)).center().toPoint(); }
    // Returns the ramp of the first material's front side.
    const Ramp& getFrontRamp() { return document().getOutputScene().palette.ramps.at(1); }
    const Material& getRenderedMaterial() { return document().getOutputScene().model.materials.first(); }
};

}  // namespace

class PaletteTest : public QObject {
    Q_OBJECT

private slots:
    void handleDragSetsIndexAndFitRestoresIt() {
        ColorIndexFixture editor;
        const QImage fitted = editor.waitForImage();
        const Material before = editor.getRenderedMaterial();
        editor.drag(editor.findPaletteGrid(), editor.getCellCenter(before.back.colorIndexes.y),
                    editor.getCellCenter(70));
        QCOMPARE(editor.material().back.colorIndexes.y, 70);
        QVERIFY(editor.getRenderedMaterial().front == before.front && !editor.scene().palette.automatic);
        QCOMPARE(editor.document().undoStack().count(), 1);
        QVERIFY(editor.waitForImage() != fitted);
        editor.click("Fit to RGBA");
        QCOMPARE(editor.waitForImage(), fitted);
    }

    void theKeysMoveAHandle() {
        ColorIndexFixture editor;
        const float before = std::round(editor.getRenderedMaterial().front.colorIndexes.y);
        editor.click(editor.findPaletteGrid(), editor.getCellCenter(255));
        editor.findPaletteGrid().setFocus();
        editor.pressKeys(Qt::Key_Tab);
        editor.pressKeys(Qt::Key_Down);
        QCOMPARE(editor.material().front.colorIndexes.y, before + 16);
    }

    void aRampIsEdited() {
        ColorIndexFixture editor;
        auto& bar = *editor.window().findChild<RampBar*>();
        const qsizetype stopCount = editor.getFrontRamp().stops.size();
        const int firstIndex = editor.getFrontRamp().stops.first().index;
        editor.drag(bar, bar.computeMarkerPosition(firstIndex + 5).toPoint(),
                    bar.computeMarkerPosition(firstIndex + 8).toPoint());
        QCOMPARE(editor.getFrontRamp().stops.size(), stopCount + 1);
        QCOMPARE(editor.getFrontRamp().stops[1].index, firstIndex + 8);

        QCOMPARE(computePixelFraction(editor.waitForImage(), isGreen), 0);
        editor.click("Stop colour");
        editor.enterText(editor.findWidget("Hex colour", bar.parentWidget()), "00ff00");
        QVERIFY(computePixelFraction(editor.waitForImage(), isGreen) > 0.005);
        editor.click("Remove this stop");
        QCOMPARE(computePixelFraction(editor.waitForImage(), isGreen), 0);

        const qsizetype rampCount = editor.scene().palette.ramps.size();
        editor.click("Add a ramp");
        QCOMPARE(editor.scene().palette.ramps.size(), rampCount + 1);
        for (int i = 0; i <= rampCount; ++i) editor.click("Remove this ramp");
        QVERIFY(editor.scene().palette.ramps.isEmpty());
    }

    void ditherIsSwitched() {
        ColorIndexFixture editor;
        const QImage dithered = editor.waitForImage();
        editor.click(editor.findWidget("Dither"), {8, 8});
        QVERIFY(editor.waitForImage() != dithered && editor.scene().palette.automatic);
    }

    void tooManyMaterialsShowsWarning() {
        Scene scene = makeDefaultScene();
        for (int i = 0; i < 50; ++i)
            scene.model.materials.append({.front = {.diffuse = Color(float(i) / 50)}, .linked = false});
        ColorIndexFixture editor(scene);
        QTRY_VERIFY(std::ranges::any_of(editor.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("too many materials");
        }));
    }

    void pendingStopTextIsDiscardedOnReset() {
        ColorIndexFixture editor;
        editor.click(editor.findWidget("Stop index"));
        editor.typeText("20");
        editor.document().reset(makeDefaultScene());
        QVERIFY(editor.scene().palette.ramps.isEmpty() && !editor.document().isModified());
    }
};

BURNISH_WINDOW_SUITE(PaletteTest)

}  // namespace burnish::test

#include "palette_test.moc"

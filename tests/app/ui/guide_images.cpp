// Generates the screenshots of docs/guide.md. Run by docs/images/remake.sh, not as a test.
#include "edit_helpers.h"

namespace burnish::test {
namespace {

// Thumbnails and outlines render asynchronously, so this waits until two consecutive screenshots are equal.
void saveGuideScreenshot(WindowFixture& editor, const QString& name, QWidget* dialog = nullptr) {
    constexpr int pollIntervalMs = 1600;
    editor.hover(editor.window(), {editor.window().width() / 2, 4});
    if (QWidget* focused = QApplication::focusWidget()) focused->clearFocus();
    editor.waitForImage();
    QWidget& target = dialog ? *dialog : editor.window();
    QImage image;
    for (QImage before; image.isNull() || image != before; image = target.grab().toImage()) {
        before = image;
        QTest::qWait(pollIntervalMs);
    }
    QVERIFY(image.save(qEnvironmentVariable("BURNISH_IMAGE_DIRECTORY") + '/' + name + ".png", nullptr, 0));
}

class GuideImages : public QObject {
    Q_OBJECT

private slots:
    void captureEditor() {
        WindowFixture editor;
        editor.window().resize(1440, 840);
        editor.click("Diffuse, back");
        editor.click("Back");
        saveGuideScreenshot(editor, "editor");
    }

    void captureVariations() {
        WindowFixture editor;
        editor.chooseMenuItem({"File", "Shape", "Torus knot"});
        clickItem(editor, "Presets", "Brass");
        editor.click("Variations");
        QTest::keyClick(&editor.findWidget("Down"), Qt::Key_End);
        QTest::keyClick(&editor.findWidget("Down"), Qt::Key_Up);
        saveGuideScreenshot(editor, "variations");
    }

    void captureLights() {
        WindowFixture editor;
        clickItem(editor, "Presets", "Gilded bowl");
        editor.pressKeys(Qt::CTRL | Qt::Key_3);
        editor.click("Spot");
        editor.click("Show the lights");
        saveGuideScreenshot(editor, "lights");
    }

    void captureColorIndex() {
        WindowFixture editor;
        editor.pressKeys(Qt::CTRL | Qt::Key_4);
        editor.click("Colour index");
        saveGuideScreenshot(editor, "color-index");
    }

    void captureExportDialog() {
        WindowFixture editor;
        clickItem(editor, "Presets", "Foil wrapper");
        editor.chooseMenuItem({"File", "Export"});
        saveGuideScreenshot(editor, "export", QApplication::activeModalWidget());
    }

    void captureCutaway() {
        WindowFixture editor;
        editor.chooseMenuItem({"File", "Shape", "Torus knot"});
        clickItem(editor, "Presets", "Orange peel");
        editor.click("Cutaway");
        editor.chooseMenuItem({"Window", "Light theme"});
        saveGuideScreenshot(editor, "cutaway");
        editor.chooseMenuItem({"Window", "Light theme"});
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(GuideImages)

}  // namespace burnish::test

#include "guide_images.moc"

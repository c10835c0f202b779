#include "edit_helpers.h"
#include "teaching/diagnostics/diagnostics_controller.h"
#include "ui/viewport/viewport.h"

#include <QPushButton>
#include <QToolButton>

namespace burnish::test {
namespace {

QStringList waitForFindingTitles(WindowFixture& editor) {
    editor.waitForImage();
    const DiagnosticsController& controller = *editor.window().findChild<DiagnosticsController*>();
    if (!QTest::qWaitFor([&] { return controller.isIdle() && controller.canApplyFixes(); }, 30000))
        return {"timed out waiting for diagnostics"};
    QStringList titles;
    for (const Finding& finding : controller.findings()) titles << finding.title;
    return titles;
}

class DiagnosticsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void sceneWithoutFindingsShowsNoBadge() {
        WindowFixture editor;
        QCOMPARE(waitForFindingTitles(editor), QStringList());
        QVERIFY(editor.findWidget<QToolButton>("Why does it look wrong?").isHidden());
        editor.chooseMenuItem({"Help", "Why does it look wrong?"});
        QVERIFY(editor.findWidget("Nothing in view looks wrong").isVisible());
    }

    void aFixIsPreviewedAppliedAndUndone() {
        WindowFixture editor;
        const QSize size = editor.waitForImage().size();
        editor.enterText(editor.findWidget("Shininess, front"), "0");
        const QStringList expectedTitles{"Shininess 0 washes the surface out"};
        QCOMPARE(waitForFindingTitles(editor), expectedTitles);
        QCOMPARE(editor.waitForImage().size(), size);

        editor.click("Why does it look wrong?");
        QCOMPARE(waitForFindingTitles(editor), expectedTitles);
        auto& fix = editor.findWidget<QPushButton>("Set the shininess to 32");
        QVERIFY(!fix.visibleRegion().isEmpty());
        editor.hover(fix);
        QTRY_COMPARE(editor.document().buildDisplayedScene().model.materials[0].front.shininess, 32);
        QCOMPARE(editor.material().front.shininess, 0);

        editor.click(fix);
        QCOMPARE(editor.material().front.shininess, 32);
        QCOMPARE(waitForFindingTitles(editor), QStringList());
        QVERIFY(editor.findWidget<QToolButton>("Why does it look wrong?").isHidden());
        editor.pressKeys(QKeySequence::Undo);
        QCOMPARE(editor.material().front.shininess, 0);
        QCOMPARE(waitForFindingTitles(editor), expectedTitles);
    }

    void flipFixIsUndoableAndDisabledWhenStale() {
        Scene scene = makeDefaultScene();
        scene.model.parts[2].flip();
        WindowFixture editor(scene);
        editor.chooseMenuItem({"Learn", "Check-up"});
        QCOMPARE(waitForFindingTitles(editor), QStringList{"Faces are inside out"});
        editor.click("Flip the faces");
        QTRY_VERIFY(!editor.scene().model.parts[2].flipped);
        QCOMPARE(waitForFindingTitles(editor), QStringList());
        editor.pressKeys(QKeySequence::Undo);
        QCOMPARE(waitForFindingTitles(editor), QStringList{"Faces are inside out"});

        editor.document().edit("Remove parts", [](Scene& edited) { edited.model.parts.resize(1); });
        QVERIFY(!editor.findWidget<QPushButton>("Flip the faces").isEnabled());
        QCOMPARE(waitForFindingTitles(editor), QStringList());
    }

    void findingsUpdateOnCameraChange() {
        Scene scene = makeDefaultScene();
        scene.lighting.model.twoSided = false;
        WindowFixture editor(scene);
        QCOMPARE(waitForFindingTitles(editor), QStringList{"A back material is hidden"});
        editor.document().setCamera({.yaw = -110, .pitch = 0});
        QCOMPARE(waitForFindingTitles(editor), QStringList());
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(DiagnosticsPanelTest)

}  // namespace burnish::test

#include "diagnostics_panel_test.moc"

#include "ui/viewport/viewport.h"

#include "edit_helpers.h"
#include "models/library/presets.h"
#include "ui/viewport/cutaway_tool.h"
#include "ui/viewport/preset_mime.h"

#include <QCheckBox>
#include <QClipboard>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>

namespace burnish::test {
namespace {

// Fixture with three quads in a row, viewed from the front. Each has a red front side and a blue back side.
class QuadRowFixture : public WindowFixture {
public:
    QuadRowFixture() {
        openViaDialog(writeQuadRowModel(*this, 3));
        Scene coloredScene = scene();
        for (Material& quadMaterial : coloredScene.model.materials) {
            quadMaterial = {.name = quadMaterial.name,
                            .front = {.diffuse = {1, 0, 0, 1}},
                            .back = {.diffuse = {0, 0, 1, 1}},
                            .linked = false};
        }
        document().reset(coloredScene);
        viewport().setFocus();
        pressKeys(Qt::Key_1);
        waitForImage();
    }

    QPoint projectPartCenter(int part) {
        const Camera& camera = scene().camera;
        const Part& quad = scene().model.parts[part];
        const glm::mat4 toEye = camera.computeViewMatrix() * scene().model.computeUnitSpaceMatrix() * quad.transform;
        return ViewMapping(camera, viewport().size())
            .toWidget(toEye * glm::vec4(quad.mesh->bounds.center(), 1))
            .toPoint();
    }

    QRgb samplePartColor(int part) { return waitForImage().pixel(projectPartCenter(part)); }

    // Returns the viewport's image including the tool overlays.
    QImage grabViewport() {
        waitForImage();
        return viewport().grab().toImage();
    }
};

}  // namespace

class ViewportTest : public QObject {
    Q_OBJECT

private slots:
    void theMouseOrbitsPansAndZooms() {
        QuadRowFixture editor;
        Viewport& viewport = editor.viewport();
        const QImage framed = editor.waitForImage();
        const QPoint left = editor.projectPartCenter(0);

        editor.drag(viewport, {100, 400}, {130, 420}, Qt::ShiftModifier);
        QVERIFY((editor.projectPartCenter(0) - left - QPoint(30, 20)).manhattanLength() <= 1);

        const QPoint anchor = editor.projectPartCenter(0);
        const float distance = editor.scene().camera.distance;
        QWheelEvent wheel(anchor, viewport.mapToGlobal(anchor), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&viewport, &wheel);
        QVERIFY(editor.scene().camera.distance < distance &&
                (editor.projectPartCenter(0) - anchor).manhattanLength() <= 2);

        editor.pressKeys(Qt::Key_F);
        QCOMPARE(editor.waitForImage(), framed);
        editor.drag(viewport, {100, 400}, {550, 400});
        QVERIFY(isBlue(editor.samplePartColor(1)));
        QVERIFY(!editor.document().isModified());
    }

    void dragEndsWhenReleaseEventIsMissed() {
        QuadRowFixture editor;
        QWindow* window = editor.window().windowHandle();
        const QPoint start = editor.viewport().mapTo(&editor.window(), QPoint(100, 400));
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        editor.window().setBusy(true);
        QTest::mouseRelease(window, Qt::LeftButton, {}, start);
        editor.window().setBusy(false);
        const Camera before = editor.scene().camera;
        for (const int offsetX : {20, 40}) QTest::mouseMove(window, start + QPoint(offsetX, 0));
        QVERIFY(editor.scene().camera == before);
    }

    void cutawayPlaneFacesAnyCamera() {
        WindowFixture editor;
        editor.document().setCamera({.target = glm::vec3(1e5F), .yaw = 90, .pitch = 0, .distance = 1e-3F});
        editor.click("Cutaway");
        QVERIFY(editor.scene().display.cutaway.normal.x > 0.999F);
    }

    void anIdleViewportDoesNotRepaint() {
        WindowFixture editor;
        editor.waitForImage();
        QTRY_VERIFY(!QSignalSpy(&editor.viewport(), &Viewport::painted).wait(300));
    }

    void aClickSelectsTheMaterialAndTheSide() {
        QuadRowFixture editor;
        const Selection& selection = editor.document().selection();
        const QImage unselectedImage = editor.grabViewport();
        editor.click(editor.viewport(), editor.projectPartCenter(2));
        QTRY_COMPARE(selection.materials, QList{2});
        QCOMPARE(selection.side, Face::Front);
        QTRY_VERIFY(editor.grabViewport() != unselectedImage);
        const QRect inside(editor.projectPartCenter(2) - QPoint(40, 40), QSize(80, 80));
        QCOMPARE(editor.grabViewport().copy(inside), unselectedImage.copy(inside));

        editor.pressKeys(Qt::Key_2);
        editor.click(editor.viewport(), editor.projectPartCenter(0), Qt::ControlModifier);
        QTRY_COMPARE(selection.materials, (QList{2, 0}));
        QCOMPARE(selection.side, Face::Back);
    }

    void aPartIsFlippedAndFramed() {
        QuadRowFixture editor;
        editor.click(editor.viewport(), editor.projectPartCenter(2));
        QTRY_COMPARE(editor.document().selection().part, 2);
        editor.chooseMenuItem({"View", "Flip the selection's faces"});
        QVERIFY(isBlue(editor.samplePartColor(2)) && isRed(editor.samplePartColor(1)));
        editor.pressKeys(QKeySequence::Undo);
        QVERIFY(isRed(editor.samplePartColor(2)));
        editor.chooseMenuItem({"View", "Frame the selection"});
        QVERIFY((editor.projectPartCenter(2) - editor.viewport().rect().center()).manhattanLength() <= 3);
    }

    void orientationShowsFrontsInBlue() {
        QuadRowFixture editor;
        editor.click("Face orientation");
        QVERIFY(isBlue(editor.samplePartColor(1)));
        editor.pressKeys(Qt::Key_2);
        QVERIFY(isRed(editor.samplePartColor(1)));
    }

    void cutawayPlaneCanBeDragged() {
        QuadRowFixture editor;
        editor.click("Cutaway");
        editor.click(editor.findWidget("X", &editor.viewport()));
        QVERIFY(isRed(editor.samplePartColor(0)) && !isRed(editor.samplePartColor(2)));
        const QPoint handle = editor.viewport().findChild<CutawayTool*>()->computeHandlePosition().toPoint();
        editor.drag(editor.viewport(), handle, handle + QPoint(260, 0));
        QVERIFY(isRed(editor.samplePartColor(2)));
        QCOMPARE(editor.document().undoStack().count(), 0);
        editor.click("Keep the other side");
        QVERIFY(!isRed(editor.samplePartColor(0)));
    }

    void wipeShowsReferenceAndDocument() {
        QuadRowFixture editor;
        editor.document().edit("Green", [](Scene& scene) {
            for (Material& material : scene.model.materials) material.front.diffuse = {0, 1, 0, 1};
        });
        editor.pressKeys(Qt::Key_B);
        QTRY_VERIFY(isRed(editor.grabViewport().pixel(editor.projectPartCenter(0))));
        QVERIFY(isGreen(editor.grabViewport().pixel(editor.projectPartCenter(2))));
        editor.drag(editor.viewport(), editor.viewport().rect().center(), editor.projectPartCenter(2) + QPoint(30, 0));
        QVERIFY(isRed(editor.grabViewport().pixel(editor.projectPartCenter(2))));
        editor.click("Keep this look as A");
        QTRY_VERIFY(isGreen(editor.grabViewport().pixel(editor.projectPartCenter(0))));
    }

    void noToolRetainsClosedModel() {
        QuadRowFixture editor;
        const std::weak_ptr mesh = editor.scene().model.parts[0].mesh;
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_F4, Qt::Key_B, Qt::Key_F4}) {
            editor.pressKeys(key);
            editor.waitForImage();
        }
        editor.pressKeys(QKeySequence::New);
        QTRY_VERIFY(mesh.expired());
    }

    void droppedPresetAppliesToPartUnderCursor() {
        QuadRowFixture editor;
        const Preset jade = findPreset("jade");
        QMimeData data;
        data.setData(presetMimeType, jade.path.toUtf8());
        editor.dropMimeData(editor.viewport(), data, editor.projectPartCenter(2));
        QTRY_VERIFY(editor.material(2).front == jade.material.front);
        QVERIFY(isRed(editor.samplePartColor(0)) && !isRed(editor.samplePartColor(2)));
        editor.pressKeys(QKeySequence::Undo);
        QVERIFY(isRed(editor.samplePartColor(2)));
    }

    void everyDisplayOptionChangesTheImage() {
        WindowFixture editor;
        const QList<QStringList> choices{{"Display", "Flat shading"}, {"Display", "Per-pixel shading"},
                                         {"Display", "Normals"},      {"Display", "Background", "White"},
                                         {"Camera", "Orthographic"},  {"Camera", "Top"},
                                         {"Display", "Wireframe"}};
        for (const QStringList& choice : choices) {
            const QImage before = editor.waitForImage();
            editor.chooseMenuItem(QStringList("View") + choice);
            QVERIFY2(editor.waitForImage() != before, qPrintable(choice.last()));
        }
    }

    void anImageIsSavedAndCopiedAtAnySize() {
        QuadRowFixture editor;
        editor.chooseMenuItem({"File", "Copy image"});
        editor.findWidget<QSpinBox>("Width").setValue(2 * editor.viewport().width());
        QCOMPARE(editor.findWidget<QSpinBox>("Height").value(), 2 * editor.viewport().height());
        editor.click("Keep the proportions");
        editor.findWidget<QSpinBox>("Width").setValue(1500);
        editor.findWidget<QSpinBox>("Height").setValue(50);
        editor.click("Transparent background");
        editor.click(editor.findWidget<QPushButton>("Copy", QApplication::activeModalWidget()));
        QTRY_COMPARE(QApplication::clipboard()->image().size(), QSize(1500, 50));
        const QImage copied = QApplication::clipboard()->image();
        QVERIFY(isRed(copied.pixel(750, 25)) && qAlpha(copied.pixel(0, 0)) == 0);

        editor.chooseMenuItem({"File", "Save image"});
        editor.queueDialogText(editor.getTempPath("tiles"));
        editor.click(editor.findWidget<QPushButton>("Save", QApplication::activeModalWidget()));
        QTRY_VERIFY(!QApplication::activeModalWidget());
        const QImage saved(editor.getTempPath("tiles.png"));
        QVERIFY(saved.size() == editor.viewport().size() && isRed(saved.pixel(editor.projectPartCenter(0))));
    }
};

BURNISH_WINDOW_SUITE(ViewportTest)

}  // namespace burnish::test

#include "viewport_test.moc"

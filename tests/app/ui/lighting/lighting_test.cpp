#include "document/user_rigs.h"
#include "edit_helpers.h"
#include "models/export/gl_calls.h"
#include "models/shapes/shapes.h"
#include "ui/viewport/light_tool.h"
#include "ui/widgets/number_field.h"

#include <QMenu>
#include <QPushButton>

namespace burnish::test {
namespace {

// Fixture with a glossy grey sphere and one white light.
class LitSphereFixture : public WindowFixture {
public:
    LitSphereFixture() : WindowFixture(makeSphereScene()) {}

    const Light& light(int index = 0) { return scene().lighting.lights.at(index); }
    template <class Widget = QAbstractButton>
    Widget& findControl(const QString& name) {
        return findWidget<Widget>(name, window().findChild<QWidget*>("lighting"));
    }

    QPoint findHighlightCenter() {
        const QImage image = waitForImage();
        QPointF sum;
        int count = 0;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            const QPoint pixel(i % image.width(), i / image.width());
            if (qGray(image.pixel(pixel)) < 230) continue;
            sum += pixel;
            ++count;
        }
        return (sum / std::max(count, 1)).toPoint();
    }

    void chooseRig(const QString& text) {
        auto& button = findControl<QPushButton>("Rigs");
        QTimer::singleShot(0, &button, [menu = button.menu(), text] {
            for (QAction* action : menu->actions()) {
                if (action->text() == text)
                    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            }
            menu->close();
        });
        button.showMenu();
        QCoreApplication::processEvents();  // Only older Qt versions block in showMenu().
    }

private:
    static Scene makeSphereScene() {
        Scene scene{.model = *makeShape("sphere"), .lighting = {.lights = {{{.enabled = true}}}}};
        scene.model.materials[0].setSide(Face::FrontAndBack,
                                         {.diffuse = {0.4F, 0.4F, 0.4F, 1}, .specular = Color(1), .shininess = 100});
        return scene;
    }
};

}  // namespace

class LightingTest : public QObject {
    Q_OBJECT

private slots:
    void everyParameterOfALightCanBeTyped() {
        LitSphereFixture editor;
        editor.click("Light 7");
        editor.click("Switched on");
        editor.click(editor.findControl("Spot"));
        for (const LightParameter& parameter : lightParameters) {
            if (parameter.kind == ParameterKind::Color) {
                auto& swatch = editor.findControl(parameter.getLabel());
                editor.click(swatch);
                editor.enterText(editor.findWidget("Hex colour", swatch.parentWidget()->parentWidget()), "336699");
            } else {
                auto& field = editor.findControl<QWidget>(parameter.getLabel());
                const auto numbers = field.findChildren<NumberField*>();
                editor.enterText(numbers.isEmpty() ? field : *numbers.first(), "0.2");
            }
            QVERIFY2(qFuzzyCompare(parameter.getValue(editor.light(7)).x, 0.2F), parameter.key);
        }
        QVERIFY(editor.light(7).enabled && editor.light(7).position.w == 1);
        editor.enterText(editor.findControl<QWidget>("Spot cut-off"), "120");
        QCOMPARE(editor.light(7).spotCutoff, 90);
    }

    void theLightModelIsEdited() {
        LitSphereFixture editor;
        editor.dropFile(writeSolidImage(editor, "texture.png", Qt::red));
        for (const char* name : {"Two-sided lighting", "Local viewer", "Highlights over textures"})
            editor.click(editor.findControl(name), {8, 8});
        const LightModel& model = editor.scene().lighting.model;
        QVERIFY(!model.twoSided && model.localViewer && !model.separateSpecular);
    }

    void soloBadgeNamesTheLightAndEndsSolo() {
        WindowFixture editor;
        auto& badge = *editor.window().findChild<QAbstractButton*>("soloBadge");
        QVERIFY(!badge.isVisible());
        editor.click("Solo");
        editor.click("Light 2");
        editor.window().showPanel("material");
        QCOMPARE(badge.text(), "Solo: light 2 only");
        editor.click(badge);
        QVERIFY(!editor.document().soloLight() && !badge.isVisible());
    }

    void separateSpecularNeedsATexture() {
        LitSphereFixture editor;
        const QAbstractButton& box = editor.findControl("Highlights over textures");
        const auto isListed = [&] {
            return formatGlCalls(buildLightingCalls(editor.scene())).contains("COLOR_CONTROL");
        };
        QVERIFY(!box.isEnabled() && !box.isChecked() && !isListed());
        editor.dropFile(writeSolidImage(editor, "texture.png", Qt::red));
        QVERIFY(box.isEnabled() && box.isChecked() && isListed());
    }

    void soloMatchesDisablingOtherLights() {
        WindowFixture editor;
        const QImage allLightsImage = editor.waitForImage();
        editor.click("Solo");
        const QImage soloImage = editor.waitForImage();
        QVERIFY(soloImage != allLightsImage && !editor.document().isModified());
        editor.click("Solo");
        for (const char* other : {"Light 1", "Light 2"}) {
            editor.click(other);
            editor.click("Switched on");
        }
        QCOMPARE(editor.waitForImage(), soloImage);
    }

    void aLightIsDraggedInTheViewport_data() {
        QTest::addColumn<QString>("anchor");
        QTest::newRow("Directional") << "Camera";
        QTest::newRow("Point") << "World";
        QTest::newRow("Spot") << "World";
    }

    void aLightIsDraggedInTheViewport() {
        QFETCH(QString, anchor);
        LitSphereFixture editor;
        editor.click(editor.findControl(QTest::currentDataTag()));
        const QPoint before = editor.findHighlightCenter();
        editor.click(editor.findControl(anchor));
        QVERIFY((editor.findHighlightCenter() - before).manhattanLength() <= 1);

        editor.click("Show the lights");
        const int undoCount = editor.document().undoStack().count();
        const auto* tool = editor.viewport().findChild<LightTool*>();
        const QPoint target = before + QPoint(-150, 100);
        editor.drag(editor.viewport(), tool->computeHandlePosition(0).toPoint(), target);
        QVERIFY(editor.findHighlightCenter().x() < before.x() - 10 &&
                editor.findHighlightCenter().y() > before.y() + 10);
        QVERIFY((tool->computeHandlePosition(0) - target).manhattanLength() <= 2);
        QCOMPARE(editor.document().undoStack().count(), undoCount + 1);
    }

    void highlightMovesToDragTarget() {
        LitSphereFixture editor;
        editor.click("Place a highlight");
        QPoint target = editor.viewport().rect().center() + QPoint(90, -60);
        for (const char* kind : {"Directional", "Spot"}) {
            editor.click(editor.findControl(kind));
            editor.drag(editor.viewport(), editor.viewport().rect().center(), target);
            QTRY_VERIFY((editor.findHighlightCenter() - target).manhattanLength() <= 6);
            target += QPoint(-150, 130);
        }
    }

    void rigsAreChosenAndSaved() {
        LitSphereFixture editor;
        const Lighting originalLighting = editor.scene().lighting;
        editor.queueDialogText("../Mine & yours");
        editor.chooseRig("Save these lights as a rig…");
        QTRY_COMPARE(readUserRigs().rigs.size(), 1);
        editor.chooseRig(getBuiltInRigs().first().name);
        QVERIFY(editor.scene().lighting == getBuiltInRigs().first().lighting);
        editor.chooseRig("../Mine && yours");
        QVERIFY(editor.scene().lighting == originalLighting);
    }
};

BURNISH_WINDOW_SUITE(LightingTest)

}  // namespace burnish::test

#include "lighting_test.moc"

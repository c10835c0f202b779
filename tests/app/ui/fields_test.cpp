#include "edit_helpers.h"
#include "ui/widgets/color_wheel.h"
#include "ui/widgets/number_field.h"

#include <QAbstractButton>

namespace burnish::test {
namespace {

class FieldsTest : public QObject {
    Q_OBJECT

private slots:
    void dragIsOneUndoStep() {
        WindowFixture editor;
        QWidget& opacity = editor.findWidget("Opacity, front");
        editor.drag(opacity, {90, 10}, {50, 10});
        QCOMPARE(editor.material().front.diffuse.a, .75F);
        editor.drag(opacity, {90, 10}, {10, 10}, Qt::ShiftModifier);
        QCOMPARE(editor.material().front.diffuse.a, .7F);
        editor.drag(opacity, {90, 10}, {-400, 10});
        QCOMPARE(editor.material().front.diffuse.a, 0);
        QCOMPARE(editor.document().undoStack().count(), 3);
        editor.pressKeys(QKeySequence::Undo);
        QCOMPARE(editor.material().front.diffuse.a, .7F);
    }

    void parsesTypedNumbers_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("value");
        QTest::newRow("point") << "Shininess, front" << "12.5" << 12.5;
        QTest::newRow("comma and spaces") << "Shininess, front" << " 12,5 " << 12.5;
        QTest::newRow("beyond GL's limit") << "Shininess, front" << "500" << 128.0;
        QTest::newRow("past the bar") << "Opacity, front" << "1.5" << 1.5;
        QTest::newRow("negative") << "Opacity, front" << "-.25" << -.25;
        QTest::newRow("words") << "Opacity, front" << "half" << 1.0;
        QTest::newRow("not finite") << "Opacity, front" << "nan" << 1.0;
    }

    void parsesTypedNumbers() {
        QFETCH(QString, field);
        QFETCH(QString, text);
        WindowFixture editor;
        editor.enterText(editor.findWidget(field), text);
        const Side& front = editor.material().front;
        QTEST(double(field.startsWith("Opacity") ? front.diffuse.a : front.shininess), "value");
        QTEST(editor.findWidget<NumberField>(field).value(), "value");
    }

    void supportsKeyboardInput() {
        WindowFixture editor;
        editor.findWidget("Opacity, front").setFocus();
        editor.pressKeys(Qt::Key_PageDown);
        editor.pressKeys(Qt::Key_Up);
        QCOMPARE(editor.material().front.diffuse.a, .91F);
        editor.typeText("0.3");
        editor.pressKeys(Qt::Key_Escape);
        QCOMPARE(editor.material().front.diffuse.a, .91F);
        editor.typeText("0.4");
        editor.pressKeys(Qt::Key_Tab);
        QCOMPARE(editor.material().front.diffuse.a, .4F);
        QCOMPARE(QApplication::focusWidget(), &editor.findWidget("Opacity, back"));
    }

    void focusingAFieldDoesNotRoundItsValue() {
        WindowFixture editor;
        editor.enterText(editor.findWidget("Opacity, front"), "0.12345");
        editor.click(editor.findWidget("Opacity, front"));
        editor.pressKeys(Qt::Key_Return);
        QCOMPARE(editor.material().front.diffuse.a, .12345F);
    }

    void picksColorsInline() {
        WindowFixture editor;
        editor.enterText(editor.findWidget("Opacity, front"), "0.5");
        editor.click("Diffuse, front");
        editor.enterText(editor.findWidget("Value"), "1");
        auto& wheel = editor.findWidget<ColorWheel>("Colour wheel");
        const int undoCount = editor.document().undoStack().count();
        editor.drag(wheel, {20, 20}, {wheel.width() + 30, wheel.height() / 2});
        QCOMPARE(editor.material().front.diffuse, Color(1, 0, 0, .5));
        QCOMPARE(editor.document().undoStack().count(), undoCount + 1);

        // The hue is preserved while the value is 0 (black).
        editor.enterText(editor.findWidget("Hue"), "120");
        editor.enterText(editor.findWidget("Value"), "0");
        editor.enterText(editor.findWidget("Value"), "2");
        QCOMPARE(editor.material().front.diffuse, Color(0, 2, 0, .5));

        editor.click("RGB");
        editor.enterText(editor.findWidget("Blue"), "-0,5");
        QCOMPARE(editor.material().front.diffuse, Color(0, 2, -.5, .5));
        editor.enterText(editor.findWidget("Hex colour"), "not a colour");
        QCOMPARE(editor.material().front.diffuse, Color(0, 2, -.5, .5));
    }

    void typingAfterAClickReplacesTheHexColor() {
        WindowFixture editor;
        editor.click("Specular, front");
        editor.click(editor.findWidget("Hex colour"));
        editor.typeText("ff0000");
        editor.pressKeys(Qt::Key_Return);
        QCOMPARE(editor.material().front.specular, Color(1, 0, 0, 1));
        editor.enterText(editor.findWidget("Hex colour"), "#BFBFff0000BF");
        QCOMPARE(editor.material().front.specular, Color(1, 0, 0, 1));
    }

    void pendingTextAppliesToOriginalColor() {
        WindowFixture editor;
        const Color specular = editor.material().front.specular;
        editor.click("Diffuse, front");
        editor.click(editor.findWidget("Value"));
        editor.typeText("0");
        editor.click("Specular, front");
        QCOMPARE(editor.material().front.diffuse, Color(0, 0, 0, 1));
        QCOMPARE(editor.material().front.specular, specular);
    }

    void pendingTextCommitsBeforeClickOrShortcut() {
        WindowFixture editor;
        const auto lights = editor.scene().lighting.lights;
        editor.click(editor.findWidget("Brightness"));
        editor.typeText("0.5");
        editor.click("Light 1");
        editor.pressKeys(Qt::Key_Return);
        QCOMPARE(editor.scene().lighting.lights[0].diffuse.r, 0.5F);
        QVERIFY(editor.scene().lighting.lights[1] == lights[1]);

        editor.click(editor.findWidget("Shininess, front"));
        editor.typeText("12");
        editor.pressKeys(Qt::CTRL | Qt::Key_L);
        QCOMPARE(editor.material().back.shininess, 12);
    }

    void windowShortcutsWorkInFocusedField() {
        WindowFixture editor;
        const Material original = editor.material();
        editor.click("Diffuse, front");
        editor.enterText(editor.findWidget("Hex colour"), "ff0000");
        editor.pressKeys(QKeySequence::Undo);
        QVERIFY(editor.material() == original);

        editor.findWidget("Shininess, front").setFocus();
        editor.pressKeys(Qt::ALT | Qt::Key_3);
        QVERIFY(!editor.findWidget("Lobes").visibleRegion().isEmpty());
        QVERIFY(editor.material() == original);

        editor.enterText(editor.findWidget("Search"), "gold");
        editor.pressKeys(Qt::CTRL | Qt::Key_E);
        QVERIFY(QApplication::activeModalWidget());
        QCOMPARE(QApplication::activeModalWidget()->windowTitle(), "Export");
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(FieldsTest)

}  // namespace burnish::test

#include "fields_test.moc"

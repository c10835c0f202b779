#include "edit_helpers.h"
#include "support/rng.h"
#include "ui/widgets/color_picker.h"
#include "ui/widgets/color_swatch.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QWindow>

namespace burnish::test {
namespace {

// Longer than the delay of scrollIntoView().
constexpr int layoutTimeoutMs = 45;
// Longer than the interval of observeDocumentThrottled().
constexpr int refreshTimeoutMs = 250;

QRect getWindowRect(const QWidget& widget) { return {widget.mapTo(widget.window(), QPoint()), widget.size()}; }

class PointerStabilityTest : public QObject {
    Q_OBJECT

private slots:
    void clickDoesNotMoveAControl_data() {
        QTest::addColumn<QString>("panel");
        QTest::addColumn<int>("height");
        for (const char* panel : {"material", "lighting", "palette"}) {
            for (const int height : {480, 700}) QTest::addRow("%s %d", panel, height) << QString(panel) << height;
        }
    }

    void clickDoesNotMoveAControl() {
        QFETCH(QString, panel);
        QFETCH(int, height);
        WindowFixture editor;
        editor.click(panel == "palette" ? "Colour index" : "Use a colour material");
        editor.window().resize(1100, height);
        editor.window().showPanel(panel);
        QTest::qWait(refreshTimeoutMs);
        auto* area = editor.window().findChild<QWidget*>(panel)->findChild<QScrollArea*>();
        QList<QAbstractButton*> buttons = area->findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* button) {
            return !qobject_cast<const ColorSwatch*>(button) && button->property("role") != "section";
        });
        const Scene expected = editor.scene();
        Rng rng(13);
        int swatchClickCount = 0;
        for (int iteration = 0; iteration < 25; ++iteration) {
            QAbstractButton& button = *rng.pickOne(buttons);
            const bool isSwatch = qobject_cast<ColorSwatch*>(&button) != nullptr;
            if (!button.isVisible() || !button.isEnabled() || (!isSwatch && iteration < 15)) continue;
            area->verticalScrollBar()->setValue(rng.pickInt(2 * area->verticalScrollBar()->maximum() + 1));
            area->ensureWidgetVisible(&button, 0, 0);
            QTest::qWait(1);
            const QRect expectedRect = getWindowRect(button);
            QWindow* window = editor.window().windowHandle();
            QTest::mouseMove(window, expectedRect.center());
            if (rng.isOneIn(2)) {
                QTest::mouseClick(window, Qt::LeftButton, {}, expectedRect.center());
            } else {
                QTest::mouseDClick(window, Qt::LeftButton, {}, expectedRect.center());
            }
            QTest::qWait(layoutTimeoutMs);
            QCOMPARE(getWindowRect(button), expectedRect);
            QVERIFY(editor.scene() == expected);
            swatchClickCount += isSwatch ? 1 : 0;
        }
        QCOMPARE_GT(swatchClickCount, 2);
    }

    void doubleClickLeavesThePickerOpen() {
        WindowFixture editor;
        QWidget& swatch = editor.findWidget("Diffuse, front");
        editor.hover(swatch);
        QTest::mouseDClick(editor.window().windowHandle(), Qt::LeftButton, {}, getWindowRect(swatch).center());
        QVERIFY(swatch.parentWidget()->findChild<ColorPicker*>()->isVisible());
    }

    void editDoesNotMoveItsControl() {
        WindowFixture editor;
        editor.dropFile(writeSolidImage(editor, "red.png", Qt::red));
        editor.click("Diffuse, front");
        for (const char* name : {"Use a colour material", "Clear the texture", "Link"}) {
            QWidget& control = editor.findWidget(name);
            editor.hover(control);
            QTest::qWait(layoutTimeoutMs);
            const QRect expectedRect = getWindowRect(control);
            const Material previous = editor.material();
            QTest::mouseMove(editor.window().windowHandle(), expectedRect.center());
            QTest::mouseClick(editor.window().windowHandle(), Qt::LeftButton, {}, expectedRect.center());
            QTest::qWait(layoutTimeoutMs);
            QVERIFY(editor.material() != previous && control.isVisible());
            QCOMPARE(getWindowRect(control), expectedRect);
        }
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(PointerStabilityTest)

}  // namespace burnish::test

#include "pointer_stability_test.moc"

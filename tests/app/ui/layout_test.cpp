#include "edit_helpers.h"
#include "ui/settings.h"
#include "ui/theme/theme.h"
#include "ui/window/interface_size.h"

#include <QAbstractButton>
#include <QAction>
#include <QDockWidget>
#include <QScrollArea>
#include <QScrollBar>

namespace burnish::test {
namespace {

QDockWidget& findDockWidget(WindowFixture& editor, const QString& key) {
    return *editor.window().findChild<QDockWidget*>(key);
}

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { openSettings().clear(); }

    void fitsASmallScreen() {
        WindowFixture editor;
        QCOMPARE(editor.window().size(), QSize(1366, 700));
        QVERIFY(editor.window().centralWidget()->width() > 1366 / 2);
        QCOMPARE(findDockWidget(editor, "material").findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0);
        for (const QDockWidget* panel : editor.window().findChildren<QDockWidget*>()) {
            editor.window().showPanel(panel->objectName());
            QCoreApplication::processEvents();
            const auto* area = panel->findChild<QScrollArea*>();
            QVERIFY2(!area || area->horizontalScrollBar()->maximum() == 0, qPrintable(panel->objectName()));
        }
    }

    void everyControlHasAName() {
        WindowFixture editor;
        editor.click("Diffuse, front");
        for (const QDockWidget* panel : editor.window().findChildren<QDockWidget*>()) {
            for (const QWidget* control : panel->widget()->findChildren<QWidget*>()) {
                if (!(control->focusPolicy() & Qt::TabFocus) || control->focusProxy() ||
                    control->window() != panel->window())
                    continue;
                const auto* button = qobject_cast<const QAbstractButton*>(control);
                QVERIFY2(!control->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                         qPrintable(panel->objectName() + ": " + control->metaObject()->className()));
            }
        }
    }

    void shortcutsAreUnique() {
        WindowFixture editor;
        QSet<QKeySequence> usedShortcuts;
        for (const QAction* action : editor.window().findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!usedShortcuts.contains(keys), qPrintable(keys.toString()));
                usedShortcuts.insert(keys);
            }
        }
    }

    void shortcutsFocusPanels() {
        WindowFixture editor;
        editor.pressKeys(Qt::CTRL | Qt::Key_3);
        QVERIFY(findDockWidget(editor, "lighting").isAncestorOf(QApplication::focusWidget()));
        QVERIFY(!QApplication::focusWidget()->visibleRegion().isEmpty());
    }

    void restoresSavedLayout() {
        {
            WindowFixture editor;
            editor.chooseMenuItem({"Window", "Rearrange panels"});
            editor.click(editor.findWidget("Close this panel", &findDockWidget(editor, "library")));
            QVERIFY(editor.window().close());
        }
        WindowFixture editor;
        QVERIFY(findDockWidget(editor, "library").isHidden());
        QTRY_VERIFY(findDockWidget(editor, "model").titleBarWidget()->height() > 0);
        editor.chooseMenuItem({"Window", "Reset layout"});
        QTRY_VERIFY(!editor.findWidget("Presets").visibleRegion().isEmpty());
    }

    void restoresFullScreenAfterRestart() {
        {
            WindowFixture editor;
            editor.pressKeys(Qt::Key_F11);
            editor.window().showPanel("palette");
            editor.waitForImage();
            QVERIFY(editor.window().close());
        }
        Editor editor(makeDefaultScene());
        editor.window().show();
        QVERIFY(QTest::qWaitForWindowActive(&editor.window()));
        QVERIFY(editor.window().isFullScreen());
        // Qt positions tabified dock widgets outside the window while their tab is not current.
        QTRY_VERIFY(editor.window().rect().contains(editor.window().findChild<QDockWidget*>("palette")->geometry()));
    }

    void switchesTheme() {
        WindowFixture editor;
        const auto measureBrightness = [&] {
            return qGray(findDockWidget(editor, "material").grab().toImage().pixel(3, 200));
        };
        QVERIFY(measureBrightness() < 60);
        editor.chooseMenuItem({"Window", "Light theme"});
        QVERIFY(measureBrightness() > 200);
        QCOMPARE(getSavedTheme(), Theme::Light);
        editor.chooseMenuItem({"Window", "Light theme"});
        QVERIFY(measureBrightness() < 60);
    }

    void interfaceScaleAppliesAtNextStart() {
        WindowFixture editor;
        editor.chooseMenuItem({"Window", "Interface size", "150%"});
        QVERIFY(editor.getNoticeText().contains("next time"));
        for (const auto& [environmentScale, expectedScale] : {std::pair{"", "1.5"}, {"2", "2"}}) {
            qputenv("QT_SCALE_FACTOR", environmentScale);
            applyInterfaceSize();
            const QByteArray applied = qgetenv("QT_SCALE_FACTOR");
            qunsetenv("QT_SCALE_FACTOR");
            QCOMPARE(applied, expectedScale);
        }
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(LayoutTest)

}  // namespace burnish::test

#include "layout_test.moc"

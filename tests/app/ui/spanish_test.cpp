#include "edit_helpers.h"
#include "models/library/translations.h"
#include "models/open/open.h"

#include <QDockWidget>
#include <QScrollArea>
#include <QScrollBar>

namespace burnish::test {
namespace {

class SpanishTest : public QObject {
    Q_OBJECT

    std::optional<Translations> translations_;

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale("es_ES"));
        translations_.emplace();
    }

    void cleanupTestCase() {
        translations_.reset();
        QLocale::setDefault(QLocale::c());
    }

    void theShapesMaterialsAreNamedInSpanish() {
        WindowFixture editor;
        const QStringList names{"Superficie", "Aro", "Base"};
        QCOMPARE(getListItemTexts(editor, "Materiales"), names);
        QVERIFY(!editor.document().isModified());
        editor.chooseMenuItem({"Archivo", "Forma", "Cubo"});
        QCOMPARE(editor.material().name, names.first());

        editor.enterText(editor.findWidget("Brillo, anverso"), "12");
        editor.document().save(editor.getTempPath("cubo.burnish"));
        const OpenResult opened = openFile(editor.getTempPath("cubo.burnish"));
        QCOMPARE(opened.warnings, QStringList());
        QVERIFY(opened.scene.model.materials == editor.scene().model.materials);
    }

    void noTextIsTruncatedOnSmallScreen() {
        WindowFixture editor;
        for (const QDockWidget* panel : editor.window().findChildren<QDockWidget*>()) {
            editor.hover(*panel->widget());
            const auto* area = panel->findChild<QScrollArea*>();
            QVERIFY2(!area || area->horizontalScrollBar()->maximum() == 0, qPrintable(panel->objectName()));
            for (const QWidget* widget : panel->findChildren<QWidget*>()) {
                const QString text = widget->property("text").toString();
                const bool isSingleLineText = widget->inherits("QPushButton") || widget->inherits("QCheckBox") ||
                                              (widget->inherits("QLabel") && !widget->property("wordWrap").toBool());
                if (widget->isVisible() && isSingleLineText)
                    QVERIFY2(widget->fontMetrics().horizontalAdvance(text) <= widget->width(), qPrintable(text));
            }
        }
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(SpanishTest)

}  // namespace burnish::test

#include "spanish_test.moc"

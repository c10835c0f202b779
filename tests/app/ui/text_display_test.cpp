#include "window_fixture.h"

#include <QAction>
#include <QLabel>
#include <QTextDocumentFragment>

namespace burnish::test {
namespace {

// Tests that UI text is neither truncated nor interpreted as markup.
class TextDisplayTest : public QObject {
    Q_OBJECT

private slots:
    void aMessageBoxShowsAllOfItsText_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("short") << "Save?";
        QTest::newRow("one long line") << "You already have a rig called “Warm evening by the window”. Replace it?";
        QTest::newRow("many lines") << QString("The export would also replace these files. ").repeated(8);
    }

    void aMessageBoxShowsAllOfItsText() {
        QFETCH(QString, text);
        WindowFixture editor;
        QMessageBox box(QMessageBox::Warning, {}, text, QMessageBox::Ok, &editor.window());
        box.show();
        QVERIFY(QTest::qWaitForWindowExposed(&box));
        const QList<QLabel*> labels = box.findChildren<QLabel*>();
        const QLabel* label = *std::ranges::find(labels, text, &QLabel::text);
        const QRect textBounds =
            label->fontMetrics().boundingRect(label->contentsRect(), label->wordWrap() ? Qt::TextWordWrap : 0, text);
        QVERIFY(textBounds.width() <= label->width() && textBounds.height() <= label->height());
        QVERIFY(box.rect().contains(label->geometry()));
    }

    void undoActionEscapesMarkupInStepName() {
        WindowFixture editor;
        editor.document().edit("Apply <b>R&D", [](Scene& scene) { scene.display.wireframe = true; });
        const QList<QAction*> actions = editor.window().findChildren<QAction*>();
        const QAction* undo = *std::ranges::find(actions, QKeySequence(QKeySequence::Undo), &QAction::shortcut);
        QCOMPARE(undo->text(), "&Undo Apply <b>R&&D");
        QCOMPARE(QTextDocumentFragment::fromHtml(undo->toolTip()).toPlainText(), "Undo Apply <b>R&D");
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(TextDisplayTest)

}  // namespace burnish::test

#include "text_display_test.moc"

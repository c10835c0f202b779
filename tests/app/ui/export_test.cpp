#include "edit_helpers.h"
#include "models/export/export_format.h"
#include "models/files/whole_file.h"
#include "models/library/user_presets.h"
#include "models/open/open.h"
#include "ui/theme/theme.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace burnish::test {
namespace {

class ExportDialogTest : public QObject {
    Q_OBJECT

    static QWidget& openDialog(WindowFixture& editor, const QString& subject, const QString& format) {
        editor.chooseMenuItem({"File", "Export"});
        QWidget& dialog = *QApplication::activeModalWidget();
        selectComboItem(editor, dialog, "What", subject);
        selectComboItem(editor, dialog, "Format", format);
        return dialog;
    }

    static void selectComboItem(WindowFixture& editor, QWidget& dialog, const QString& comboName,
                                const QString& substring) {
        auto& box = editor.findWidget<QComboBox>(comboName, &dialog);
        QTest::keyClick(&box, Qt::Key_Home);
        for (int i = 0; i < box.count() && !box.currentText().contains(substring); ++i)
            QTest::keyClick(&box, Qt::Key_Down);
        QVERIFY(box.currentText().contains(substring));
    }

    static void clickButton(WindowFixture& editor, QWidget& dialog, const QString& button) {
        QTest::mouseClick(&editor.findWidget<QPushButton>(button, &dialog), Qt::LeftButton);
    }

    static QString getLossesText(WindowFixture& editor) { return getListItemTexts(editor, "Losses").join('\n'); }

    static QImage getLabelImage(WindowFixture& editor, const QString& name) {
        return editor.findWidget<QLabel>(name).pixmap().toImage();
    }

private slots:
    void cleanup() { QDir(getUserPresetDirectory()).removeRecursively(); }

    void listsTheLossesOfAFormat() {
        WindowFixture editor;
        editor.document().editSelectedMaterials(
            "Line", [](Material& material) { material.back = {.ambient = {1, 0, 0, 1}, .diffuse = {1, 0, 0, 1}}; });
        QWidget& dialog = openDialog(editor, "selected material", ".mtl");
        QCOMPARE(getLossesText(editor), "The back material is lost.");
        QTRY_VERIFY(!getLabelImage(editor, "Before export").isNull() &&
                    !getLabelImage(editor, "After export").isNull());
        QVERIFY(computePixelFraction(getLabelImage(editor, "Before export"), isRed) > 0.01);
        QTRY_COMPARE(computePixelFraction(getLabelImage(editor, "After export"), isRed), 0.0);

        selectComboItem(editor, dialog, "Format", ".obj");
        QVERIFY(getLossesText(editor).contains("inward-facing copy"));
        QTRY_COMPARE(getLabelImage(editor, "After export"), getLabelImage(editor, "Before export"));
        QTest::keyClick(&editor.findWidget<QCheckBox>("Show back materials on inward-facing copies of the faces"),
                        Qt::Key_Space);
        QCOMPARE(getLossesText(editor), "The back material is lost.");
        selectComboItem(editor, dialog, "Format", ".bmat");
        QCOMPARE(getLossesText(editor), "Nothing is lost.");
    }

    void promptsBeforeReplacingSidecarFile() {
        WindowFixture editor;
        const QString library = editor.writeFile("out.mtl", "mine");
        const QPointer<QWidget> dialog = &openDialog(editor, "The model", ".obj");
        // The confirmation appears only after the export has run. Until then, the export dialog is the active modal
        // widget.
        QList answers{QMessageBox::Cancel, QMessageBox::Yes};
        QTimer pollTimer;
        pollTimer.callOnTimeout([&] {
            const auto* messageBox = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            if (messageBox && !answers.isEmpty())
                QTest::mouseClick(messageBox->button(answers.takeFirst()), Qt::LeftButton);
        });
        pollTimer.start(5);
        editor.queueDialogText(editor.getTempPath("out.obj"));
        clickButton(editor, *dialog, "Export");
        QTRY_COMPARE_WITH_TIMEOUT(answers.size(), 1, 30000);
        QVERIFY(!QFile::exists(editor.getTempPath("out.obj")));
        QCOMPARE(readWholeFile(library), "mine");

        editor.queueDialogText(editor.getTempPath("out.obj"));
        clickButton(editor, *dialog, "Export");
        QTRY_VERIFY_WITH_TIMEOUT(!dialog || !dialog->isVisible(), 30000);
        QVERIFY(readWholeFile(library).contains("newmtl Surface_back"));
        QVERIFY(QFile::exists(editor.getTempPath("out.obj")));
    }

    void refusesToReplaceInputFiles() {
        WindowFixture editor;
        const QString texturePath = writeSolidImage(editor, "t.png", Qt::green);
        const QByteArray texture = readWholeFile(texturePath);
        const QByteArray library = "newmtl paint\nmap_Kd t.png\n";
        const QString libraryPath = editor.writeFile("shared.mtl", library);
        editor.openViaDialog(
            editor.writeFile("a.obj", "mtllib shared.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
        const auto hasVisibleError = [](const QWidget& dialog) {
            return std::ranges::any_of(dialog.findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text().contains("would replace the input file") &&
                       label->palette().color(label->foregroundRole()) == themeColors().danger;
            });
        };
        // The file dialog shows an overwrite confirmation before it returns the name of an existing file.
        QTimer confirmationTimer;
        confirmationTimer.callOnTimeout([] {
            if (const auto* messageBox = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                QTest::mouseClick(messageBox->button(QMessageBox::Yes), Qt::LeftButton);
        });
        confirmationTimer.start(5);

        QWidget& exportDialog = openDialog(editor, "The model", ".obj");
        editor.queueDialogText(editor.getTempPath("shared.obj"));
        clickButton(editor, exportDialog, "Export");
        QTRY_VERIFY_WITH_TIMEOUT(hasVisibleError(exportDialog), 30000);
        QTRY_VERIFY(std::ranges::all_of(
            exportDialog.findChildren<QWidget*>(Qt::FindDirectChildrenOnly), [](const QWidget* row) {
                return !row->isVisible() || row->isWindow() || row->height() >= row->minimumSizeHint().height() ||
                       row->hasHeightForWidth();
            }));
        exportDialog.close();

        editor.chooseMenuItem({"File", "Save image"});
        QWidget& imageDialog = *QApplication::activeModalWidget();
        editor.queueDialogText(texturePath);
        clickButton(editor, imageDialog, "Save");
        QTRY_VERIFY_WITH_TIMEOUT(hasVisibleError(imageDialog), 30000);
        imageDialog.close();

        editor.queueDialogText(texturePath);
        editor.findWidget<QToolButton>("Save figure: Terms").menu()->actions().first()->trigger();
        QVERIFY(editor.getNoticeText().contains("would replace the input file"));
        QCOMPARE(readWholeFile(libraryPath), library);
        QCOMPARE(readWholeFile(texturePath), texture);
    }

    void copiedImageIgnoresSoloLight() {
        WindowFixture editor;
        const auto copyImage = [&] {
            QApplication::clipboard()->clear();
            editor.chooseMenuItem({"File", "Copy image"});
            editor.findWidget<QSpinBox>("Width").setValue(64);
            clickButton(editor, *QApplication::activeModalWidget(), "Copy");
            const bool isCopied = QTest::qWaitFor([] { return !QApplication::activeModalWidget(); }, 30000);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return isCopied ? QApplication::clipboard()->image() : QImage();
        };
        const QImage expected = copyImage();
        QVERIFY(!expected.isNull());
        editor.document().setSoloLight(1);
        QCOMPARE(copyImage(), expected);
    }

    void exportsTheLibrary() {
        WindowFixture editor;
        const QPointer<QWidget> dialog = &openDialog(editor, "whole library", ".glb");
        editor.queueDialogText(editor.getTempPath("all"));
        clickButton(editor, *dialog, "Export");
        QTRY_VERIFY(!dialog || !dialog->isVisible());
        QCOMPARE(openFile(editor.getTempPath("all.glb")).scene.model.materials.size(), getBuiltInPresets().size());
    }

    void copiesAsEachTextFormat() {
        WindowFixture editor;
        for (const ExportFormat& format : getExportFormats()) {
            if (!format.isText) continue;
            QGuiApplication::clipboard()->clear();
            editor.chooseMenuItem({"Edit", "Copy as", QString("%1 (.%2)").arg(format.title, format.suffix)});
            const QString text = QGuiApplication::clipboard()->text();
            QVERIFY2(text.contains("Surface") && text.size() < 20'000, qPrintable(format.suffix));
            if (format.suffix == "mtl") QVERIFY(editor.getNoticeText().contains("The back material is lost."));
        }
    }

    void importsMaterialsIntoTheLibraryOnce() {
        WindowFixture editor;
        const auto importMaterials = [&](const QString& path, int count) {
            editor.queueDialogText(path);
            editor.chooseMenuItem({"File", "Import materials"});
            QTRY_COMPARE(getListItemTexts(editor, "Materials to import").size(), count);
            clickButton(editor, *QApplication::activeModalWidget(), "Add to library");
            QTRY_VERIFY(editor.window().findChildren<QDialog*>().isEmpty());
        };
        const QString library = editor.writeFile("a.mtl", "newmtl tin/foil\nKd 0.5 0.5 0.6\nnewmtl ink\nKd 0 0 0.1\n");
        importMaterials(library, 2);
        importMaterials(library, 2);
        editor.writeFile("b.mtl", "newmtl ink\nKd 0.3 0 0\n");
        importMaterials(editor.writeFile("b.obj", "mtllib b.mtl\nusemtl ink\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), 1);
        QTRY_COMPARE(getListItemTexts(editor, "Presets").first(3), QStringList({"ink (2)", "ink", "tin/foil"}));
        QVERIFY(readPreset(getUserPresetPath("ink")).material.front.diffuse == Color(0, 0, 0.1F, 1));
        QCOMPARE(getListItemTexts(editor, "Presets").size(), getBuiltInPresets().size() + 3);
        QVERIFY(!editor.document().isModified());
    }

    void longLossMessageWraps() {
        WindowFixture editor;
        openDialog(editor, "whole library", ".mtl");
        const auto& list = editor.findWidget<QListView>("Losses");
        QVERIFY(QTest::qWaitForWindowExposed(list.window()));
        const QFontMetrics metrics = list.fontMetrics();
        int wrappedCount = 0;
        for (int row = 0; row < list.model()->rowCount(); ++row) {
            const QModelIndex loss = list.model()->index(row, 0);
            const int lineCount = metrics.horizontalAdvance(loss.data().toString()) / list.viewport()->width() + 1;
            QTRY_VERIFY(list.visualRect(loss).height() >= lineCount * metrics.height());
            QVERIFY(list.visualRect(loss).width() <= list.viewport()->width());
            wrappedCount += lineCount > 1 ? 1 : 0;
        }
        QVERIFY(wrappedCount > 0);
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(ExportDialogTest)

}  // namespace burnish::test

#include "export_test.moc"

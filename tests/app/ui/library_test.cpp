#include "edit_helpers.h"
#include "models/library/user_presets.h"

#include <QListView>
#include <QMimeData>

namespace burnish::test {
namespace {

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QDir(getUserPresetDirectory()).removeRecursively(); }

    void searchesByNameAndCategory() {
        WindowFixture editor;
        QVERIFY(getListItemTexts(editor, "Presets").size() >= 60);
        editor.enterText(editor.findWidget("Search"), "metal GOLD");
        QCOMPARE(getListItemTexts(editor, "Presets"), QStringList({"Gold", "Rose gold"}));
        editor.pressKeys(QKeySequence::SelectAll);
        editor.pressKeys(Qt::Key_Delete);
        editor.findWidget("Category").setFocus();
        editor.typeText("two");
        const QStringList twoSided = getListItemTexts(editor, "Presets");
        for (const char* name : {"Leaf", "Lined cloth", "Printed paper", "Lampshade"}) QVERIFY(twoSided.contains(name));
        for (const QString& name : twoSided) QVERIFY(findPreset(name).material.front != findPreset(name).material.back);
    }

    void drawsThumbnails() {
        WindowFixture editor;
        editor.enterText(editor.findWidget("Search"), "racing red");
        QTRY_VERIFY(computePixelFraction(editor.findWidget("Presets").grab().toImage(), isRed) > .003);
    }

    void previewsOnHoverAndAppliesOnClick() {
        WindowFixture editor;
        const QImage before = editor.waitForImage();
        auto& grid = editor.findWidget<QListView>("Presets");
        editor.hover(*grid.viewport(), findItemCenter(grid, "Cobalt glaze"));
        const QImage previewed = editor.waitForImage();
        QVERIFY(computePixelFraction(previewed, isBlue) > .01);
        editor.hover(editor.findWidget("Search"));
        QCOMPARE(editor.waitForImage(), before);
        QVERIFY(!editor.document().isModified());

        clickItem(editor, "Presets", "Cobalt glaze");
        editor.hover(editor.findWidget("Search"));
        QCOMPARE(editor.waitForImage(), previewed);
        editor.chooseFromContextMenu(*grid.viewport(), "Apply to the back only", findItemCenter(grid, "Gold"));
        QVERIFY(editor.material().front == findPreset("cobalt glaze").material.front);
        QVERIFY(editor.material().back == findPreset("gold").material.back);
    }

    void appliesFromTheKeyboard() {
        WindowFixture editor;
        editor.enterText(editor.findWidget("Search"), "gold");
        editor.findWidget("Presets").setFocus();
        editor.pressKeys(Qt::Key_End);
        editor.pressKeys(Qt::Key_Return);
        QVERIFY(editor.material().front == findPreset("rose gold").material.front);
    }

    void dropsOntoAPart() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 3));
        editor.enterText(editor.findWidget("Search"), "jade");
        const QAbstractItemModel& presets = *editor.findWidget<QListView>("Presets").model();
        const std::unique_ptr<QMimeData> mimeData(presets.mimeData({presets.index(0, 0)}));
        editor.dropMimeData(*editor.window().centralWidget(), *mimeData);
        QTRY_VERIFY(editor.material(1).front == findPreset("jade").material.front);
        QVERIFY(editor.material(0).front != editor.material(1).front);
    }

    void storesUserPresetsAsFiles() {
        const QString name = "../Café <b>1/2</b>";
        {
            WindowFixture editor;
            editor.enterText(editor.findWidget("Shininess, back"), "33");
            editor.queueDialogText(name);
            editor.pressKeys(Qt::CTRL | Qt::Key_D);
            editor.enterText(editor.findWidget("Shininess, back"), "44");
            editor.queueDialogText(name);
            editor.queueDialogButton(QMessageBox::No);
            editor.pressKeys(Qt::CTRL | Qt::Key_D);
            QVERIFY(editor.isDialogQueueEmpty());
        }
        QCOMPARE(QDir(getUserPresetDirectory()).entryList(QDir::Files).size(), 1);

        WindowFixture editor;
        clickItem(editor, "Presets", name);
        QCOMPARE(editor.material().back.shininess, 33);
        auto& grid = editor.findWidget<QListView>("Presets");
        editor.chooseFromContextMenu(*grid.viewport(), "Move to trash", findItemCenter(grid, name));
        QCOMPARE(editor.getNoticeText(), "");
        QVERIFY(!getListItemTexts(editor, "Presets").contains(name));
    }

    void detectsFilesAddedToPresetDirectory() {
        WindowFixture editor;
        QFile::copy(editor.writeFile("torn.bmat", "{"), getUserPresetPath("torn"));
        writePreset({.material = {.name = "From a friend"}}, getUserPresetPath("gift"));
        QTRY_COMPARE(getListItemTexts(editor, "Presets").first(), "From a friend");
        QVERIFY(editor.getNoticeText().contains("torn.bmat"));
    }

    void longNameWrapsToSecondLine() {
        for (const char* name : {"Enamelled", "Enamelled saucepan"})
            writePreset({.material = {.name = name}}, getUserPresetPath(name));
        WindowFixture editor;
        auto& grid = editor.findWidget<QListView>("Presets");
        const auto measureSecondLineCoverage = [&](const QString& name) {
            QRect line = grid.visualRect(grid.indexAt(findItemCenter(grid, name)));
            line.setTop(line.bottom() - grid.fontMetrics().height() + 4);
            return computePixelFraction(grid.viewport()->grab(line).toImage(),
                                        [](QRgb pixel) { return qGray(pixel) > 128; });
        };
        QCOMPARE(measureSecondLineCoverage("Enamelled"), 0);
        QVERIFY(measureSecondLineCoverage("Enamelled saucepan") > 0.02);
    }

    void presetIsSelectedOnlyWhileApplied() {
        WindowFixture editor;
        const QItemSelectionModel& selection = *editor.findWidget<QListView>("Presets").selectionModel();
        clickItem(editor, "Presets", "Clay");
        QVERIFY(selection.hasSelection());
        editor.pressKeys(QKeySequence::Undo);
        QVERIFY(!selection.hasSelection());
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(LibraryTest)

}  // namespace burnish::test

#include "library_test.moc"

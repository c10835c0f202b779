#include "edit_helpers.h"
#include "models/files/whole_file.h"
#include "models/open/open.h"
#include "models/palette/fit.h"
#include "models/palette/ramp_edits.h"
#include "ui/materials/material_files.h"

#include <QDir>

namespace burnish::test {
namespace {

class MissingFilesTest : public QObject {
    Q_OBJECT

    static void setShininess(WindowFixture& editor, float shininess) {
        editor.document().editSelectedMaterials(
            "Shininess", [=](Material& material) { material.front.shininess = material.back.shininess = shininess; });
    }

    static bool hasTextureColor(WindowFixture& editor, const QColor& expected) {
        const std::optional<Texture>& texture = editor.material().texture;
        return texture && texture->isLoaded() && texture->image->pixels.pixelColor(0, 0) == expected;
    }

private slots:
    void substituteTextureIsNotStored_data() {
        QTest::addColumn<bool>("hasModel");
        QTest::newRow("shape") << false;
        QTest::newRow("model") << true;
    }

    void substituteTextureIsNotStored() {
        QFETCH(bool, hasModel);
        WindowFixture editor;
        QVERIFY(QDir().mkpath(editor.getTempPath("img")) && QDir().mkpath(editor.getTempPath("r/img")));
        const QString original = writeSolidImage(editor, "img/u.png", Qt::green);
        const QString substitute = writeSolidImage(editor, "r/img/u.png", Qt::blue);
        const QString path = editor.getTempPath("r/d.burnish");
        if (hasModel) editor.openViaDialog(writeQuadRowModel(editor, 1));
        loadTexture(editor.window(), original);
        editor.document().save(path);
        editor.pressKeys(QKeySequence::New);
        QVERIFY(QFile::rename(original, original + ".old"));

        editor.openViaDialog(path);
        QVERIFY(hasTextureColor(editor, Qt::blue));
        setShininess(editor, 77);
        editor.document().reload(editor.scene().model.source);
        QTRY_VERIFY(!editor.document().isLoading());
        editor.document().undoStack().undo();
        editor.document().undoStack().redo();
        QCOMPARE(editor.material().texture->path, substitute);
        editor.document().save(path);
        QVERIFY(readWholeFile(path).contains("\"../img/u.png\""));

        QVERIFY(QFile::rename(original + ".old", original));
        QTRY_VERIFY(hasTextureColor(editor, Qt::green));

        QVERIFY(QFile::remove(original));
        editor.openViaDialog(path);
        loadTexture(editor.window(), substitute);
        editor.document().save(path);
        QVERIFY(readWholeFile(path).contains("\"img/u.png\""));
    }

    void editOfImportedTextureDoesNotStoreSubstitute() {
        WindowFixture editor;
        QVERIFY(QDir().mkpath(editor.getTempPath("wood")) && QDir().mkpath(editor.getTempPath("r")));
        writeSolidImage(editor, "u.png", Qt::blue);
        editor.openViaDialog(writeQuadRowModel(editor, 1, "map_Kd wood/u.png\n"));
        editor.document().editSelectedMaterials("Wrap", [](Material& each) { each.texture->wrapU = Wrap::Mirror; });
        editor.document().save(editor.getTempPath("r/d.burnish"));
        editor.openViaDialog(editor.getTempPath("r/d.burnish"));
        QVERIFY(hasTextureColor(editor, Qt::blue));
        writeSolidImage(editor, "wood/u.png", Qt::green);
        QTRY_VERIFY(hasTextureColor(editor, Qt::green));
    }

    void savingWithMissingTextureWarns() {
        WindowFixture editor;
        const QString texture = writeSolidImage(editor, "u.png", Qt::green);
        loadTexture(editor.window(), texture);
        QVERIFY(QFile::rename(texture, texture + ".old"));
        editor.document().save(editor.getTempPath("d.burnish"));
        QVERIFY(editor.getNoticeText().contains("d.burnish") && editor.getNoticeText().contains(texture));
        QVERIFY(QFile::rename(texture + ".old", texture));
        editor.document().save(editor.getTempPath("d.burnish"));
        QVERIFY(!editor.getNoticeText().contains("d.burnish"));
    }

    void presetWithUnreadableTextureWarns() {
        WindowFixture editor;
        editor.writeFile("secret.txt", "text");
        editor.openViaDialog(writeQuadRowModel(editor, 1, "map_Kd secret.txt\n"));
        QTRY_VERIFY(editor.getNoticeText().contains("secret.txt"));
        QVERIFY(!editor.getNoticeText().contains("Not found"));
        editor.queueDialogText(editor.getTempPath("p.bmat"));
        editor.chooseMenuItem({"Material", "Save preset as"});
        QVERIFY(editor.getNoticeText().contains("“paint 0” was saved without its image"));
        editor.queueDialogText("No image");
        editor.chooseMenuItem({"Material", "Add to library"});
        QVERIFY(editor.getNoticeText().contains("“No image” was saved without its image"));
    }

    void missingDirectoryOffersSaveAs() {
        WindowFixture editor;
        QVERIFY(QDir().mkpath(editor.getTempPath("r")));
        editor.document().save(editor.getTempPath("r/d.burnish"));
        setShininess(editor, 77);
        QVERIFY(QDir().rename(editor.getTempPath("r"), editor.getTempPath("s")));
        editor.queueDialogButton(QMessageBox::Save);
        editor.queueDialogButton(QMessageBox::Cancel);
        QVERIFY(!editor.window().close());
        editor.queueDialogButton(QMessageBox::Save);
        editor.queueDialogButton(QMessageBox::Save);
        editor.queueDialogText(editor.getTempPath("e.burnish"));
        QVERIFY(editor.window().close());
        QCOMPARE(openFile(editor.getTempPath("e.burnish")).scene.model.materials[0].front.shininess, 77);
    }

    void loadErrorIsDismissedWhenFileIsRestored() {
        WindowFixture editor;
        const QString path = editor.getTempPath("d.burnish");
        editor.document().save(path);
        const QByteArray content = readWholeFile(path);
        editor.writeFile("d.burnish", "{");
        QTRY_VERIFY(editor.getNoticeText().contains("JSON"));
        editor.writeFile("d.burnish", content);
        editor.document().save(path);
        QVERIFY(!editor.getNoticeText().contains("JSON"));
    }

    void shapeDocumentKeepsAbsentMaterialWithoutWarning() {
        WindowFixture editor;
        editor.document().setSelection({.materials = {1}});
        setShininess(editor, 77);
        editor.chooseMenuItem({"File", "Shape", "Sphere"});
        editor.document().save(editor.getTempPath("d.burnish"));
        const OpenResult opened = openFile(editor.getTempPath("d.burnish"));
        QCOMPARE(opened.warnings, QStringList());
        QCOMPARE(opened.scene.model.materials.last().front.shininess, 77);
    }

    void materialWithOnlyIndexFitsIsDropped() {
        WindowFixture editor;
        Scene scene = openFile(writeQuadRowModel(editor, 2)).scene;
        scene.model.materials[0].front.shininess = scene.model.materials[0].back.shininess = 77;
        freezePalette(scene);
        QVERIFY(scene.model.materials[1].front.indexFit.indexes);
        scene.model.source.path = editor.writeFile("other.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        const OpenResult opened = reloadScene(scene);
        QCOMPARE(opened.scene.model.materials.size(), 2);
        QCOMPARE(opened.warnings.filter("paint 0").size(), 1);
        QCOMPARE(opened.warnings.filter("paint 1"), QStringList());
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(MissingFilesTest)

}  // namespace burnish::test

#include "missing_files_test.moc"

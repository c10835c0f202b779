#include "edit_helpers.h"
#include "models/export/export.h"
#include "models/open/open.h"
#include "ui/files/recent_files.h"
#include "ui/widgets/segmented_control.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QProgressBar>
#include <QScopeGuard>
#include <QSemaphore>
#include <glm/geometric.hpp>

#include <sys/resource.h>
#include <csignal>

namespace burnish::test {
namespace {

QByteArray readFileOrEmpty(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString saveDocumentAs(WindowFixture& editor, const QString& name) {
    editor.queueDialogText(editor.getTempPath(name));
    editor.pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    return editor.document().path();
}

// A load that blocks on a semaphore until finish() or the destructor releases it.
class BlockedLoad {
public:
    explicit BlockedLoad(WindowFixture& editor) : editor_(editor) {
        editor.document().open(writeQuadRowModel(editor, 1),
                               [semaphore = semaphore_](Scene&) { semaphore->acquire(); });
    }
    ~BlockedLoad() { semaphore_->release(); }
    Q_DISABLE_COPY_MOVE(BlockedLoad)

    void finish() {
        semaphore_->release();
        editor_.waitForImage();
    }

private:
    WindowFixture& editor_;
    std::shared_ptr<QSemaphore> semaphore_ = std::make_shared<QSemaphore>();
};

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void reopensTheSameImageFromAMovedDirectory() {
        WindowFixture editor;
        editor.dropFile(writeQuadRowModel(editor, 2));
        editor.waitForImage();
        editor.dropFile(writeSolidImage(editor, "green.png", Qt::green));
        const QImage edited = editor.waitForImage();
        QVERIFY(computePixelFraction(edited, isGreen) > .02 && editor.window().isWindowModified());
        QCOMPARE(saveDocumentAs(editor, "work"), editor.getTempPath("work.burnish"));
        QVERIFY(!editor.window().isWindowModified());
        editor.pressKeys(QKeySequence::New);

        const QTemporaryDir otherDirectory;
        QVERIFY(QDir().rename(editor.getTempPath({}), otherDirectory.filePath("moved")));
        editor.openViaDialog(otherDirectory.filePath("moved/work.burnish"));
        QCOMPARE(editor.waitForImage(), edited);
    }

    void neverOverwritesAnotherFileType() {
        WindowFixture editor;
        QCOMPARE(saveDocumentAs(editor, "chair.v2"), editor.getTempPath("chair.v2.burnish"));
    }

    void neverOverwritesNewerFormatVersion() {
        WindowFixture editor;
        const QByteArray newerDocument = R"({"format": "burnish-document", "version": 99})";
        editor.queueDialogText(editor.writeFile("future.burnish", newerDocument));
        editor.queueDialogButton(QMessageBox::Yes);
        editor.pressKeys(QKeySequence::Save);
        QVERIFY(editor.getNoticeText().contains("newer"));
        QCOMPARE(readFileOrEmpty(editor.getTempPath("future.burnish")), newerDocument);
    }

    void saveCommitsPendingText() {
        WindowFixture editor;
        const QString path = saveDocumentAs(editor, "work");
        editor.click(editor.findWidget("Shininess, front"));
        editor.typeText("17.75");
        editor.pressKeys(QKeySequence::Save);
        QVERIFY(readFileOrEmpty(path).contains("17.75"));
    }

    void unreadableFileKeepsCurrentDocument_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("model") << "<b>torn.glb" << QByteArray("glTF and no more");
        QTest::newRow("document") << "torn.burnish" << QByteArray(R"({"format": )");
        QTest::newRow("newer") << "future.burnish" << QByteArray(R"({"format": "burnish-document", "version": 99})");
    }

    void unreadableFileKeepsCurrentDocument() {
        QFETCH(QString, name);
        QFETCH(QByteArray, contents);
        WindowFixture editor;
        editor.click("Swap");
        const Scene before = editor.scene();
        editor.queueDialogButton(QMessageBox::Discard);
        editor.dropFile(editor.writeFile(name, contents));
        QTRY_VERIFY(editor.getNoticeText().contains(name));
        QVERIFY(editor.scene() == before && editor.document().undoStack().canUndo());
        editor.click("Dismiss");
        QCOMPARE(editor.getNoticeText(), "");
    }

    void fullDiskPreservesExistingFile() {
        WindowFixture editor;
        const QString path = saveDocumentAs(editor, "work");
        const QByteArray saved = readFileOrEmpty(path);
        editor.click("Swap");
        {
            rlimit originalLimit{};
            getrlimit(RLIMIT_FSIZE, &originalLimit);
            const auto restoreGuard = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &originalLimit); });
            const rlimit smallLimit{100, originalLimit.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &smallLimit);
            editor.queueDialogButton(QMessageBox::Save);
            editor.pressKeys(Qt::CTRL | Qt::Key_Q);
        }
        QVERIFY(editor.window().isVisible() && editor.window().isWindowModified());
        QVERIFY(editor.getNoticeText().contains("work.burnish"));
        QCOMPARE(readFileOrEmpty(path), saved);
    }

    void promptsBeforeClosing() {
        WindowFixture editor;
        editor.click("Swap");
        editor.queueDialogButton(QMessageBox::Cancel);
        QVERIFY(!editor.window().close());
        editor.queueDialogButton(QMessageBox::Save);
        editor.queueDialogHandler([](QWidget& fileDialog) { QTest::keyClick(&fileDialog, Qt::Key_Escape); });
        QVERIFY(!editor.window().close());
        editor.queueDialogButton(QMessageBox::Save);
        editor.queueDialogText(editor.getTempPath("kept"));
        QVERIFY(editor.window().close());
        QVERIFY(QFile::exists(editor.getTempPath("kept.burnish")));
    }

    void listsRecentFiles() {
        WindowFixture editor;
        const QString model = writeQuadRowModel(editor, 1);
        editor.openViaDialog(model);
        editor.pressKeys(QKeySequence::New);
        editor.chooseMenuItem({"File", "Open recent", model});
        QTRY_COMPARE(editor.scene().model.source.path, model);
        QCOMPARE(getRecentFiles().count(model), 1);
    }

    void showsProgressAndCancels() {
        WindowFixture editor;
        const Scene before = editor.scene();
        BlockedLoad load(editor);
        QTRY_VERIFY(editor.getNoticeText().contains("Loading"));
        QVERIFY(editor.findWidget<QProgressBar>("Loading progress").isVisible());
        QVERIFY(!editor.findWidget("Shininess, front").isEnabled());
        editor.click("Cancel");
        load.finish();
        QCOMPARE(editor.getNoticeText(), "");
        QVERIFY(editor.scene() == before && editor.findWidget("Shininess, front").isEnabled());
        QCOMPARE(editor.window().focusWidget(), &editor.findWidget("Viewport"));
    }

    void saveDuringLoadWritesOriginalDocument_data() {
        QTest::addColumn<QKeySequence>("keys");
        QTest::newRow("save as") << QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QTest::newRow("quit") << QKeySequence(Qt::CTRL | Qt::Key_Q);
    }

    void saveDuringLoadWritesOriginalDocument() {
        QFETCH(QKeySequence, keys);
        WindowFixture editor;
        const QString path = saveDocumentAs(editor, "work");
        editor.enterText(editor.findWidget("Shininess, front"), "17.75");
        BlockedLoad load(editor);
        QString saved = path;
        editor.queueDialogHandler([&](QWidget& dialog) {
            load.finish();
            if (auto* name = dialog.findChild<QLineEdit*>()) name->setText(saved = editor.getTempPath("copy.burnish"));
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.pressKeys(keys);
        QVERIFY(readFileOrEmpty(saved).contains("17.75"));
    }

    void shapeSelectedDuringLoadIsKept() {
        WindowFixture editor;
        BlockedLoad load(editor);
        editor.chooseMenuItem({"File", "Shape", "Cube"});
        load.finish();
        QCOMPARE(editor.scene().model.source.shape, "cube");
    }

    void errorIsClearedWhenFileIsValidAgain() {
        WindowFixture editor;
        editor.openViaDialog(writeQuadRowModel(editor, 1));
        editor.writeFile("tiles.obj", "");
        QTRY_VERIFY(editor.getNoticeText().contains("tiles.obj"));
        writeQuadRowModel(editor, 2);
        QTRY_COMPARE(editor.scene().model.parts.size(), 2);
        QCOMPARE(editor.getNoticeText(), "");
    }

    void locatesAMissingTexture() {
        WindowFixture editor;
        const QTemporaryDir otherDirectory;
        QFile::rename(writeSolidImage(editor, "moss.png", Qt::green), otherDirectory.filePath("moss.png"));
        editor.openViaDialog(writeQuadRowModel(editor, 1, "Kd 1 1 1\nmap_Kd moss.png\n"));
        QTRY_VERIFY(editor.getNoticeText().contains("moss.png"));
        QVERIFY(getListItemTexts(editor, "Warnings and missing files").first().contains("moss.png"));
        editor.queueDialogText(otherDirectory.path());
        editor.click("Locate");
        QTRY_VERIFY(editor.material().texture->isLoaded());
        QVERIFY(computePixelFraction(editor.waitForImage(), isGreen) > .1);
        QTRY_VERIFY(editor.getNoticeText().contains(otherDirectory.filePath("moss.png")));
    }

    void setsTheCreaseAngle() {
        WindowFixture editor;
        editor.openViaDialog(editor.writeFile("roof.obj", "v -1 0 0\nv 0 0 1\nv 0 1 1\nv 1 0 0\nf 1 2 3\nf 2 4 3\n"));
        setColor(editor, "Diffuse, front", "ff0000");
        const QImage sharp = editor.waitForImage();
        editor.enterText(editor.findWidget("Crease angle"), "120");
        QVERIFY(editor.waitForImage() != sharp);
        QCOMPARE(editor.material().front.diffuse, Color(1, 0, 0, 1));
        editor.pressKeys(QKeySequence::Undo);
        QCOMPARE(editor.waitForImage(), sharp);
    }

    void convertsZUpModelToYUp() {
        WindowFixture editor;
        auto& upAxis = editor.findWidget<SegmentedControl>("Up axis");
        QVERIFY(!upAxis.isEnabled());
        const auto writeZUpTriangle = [&](const QByteArray& height) {
            return editor.writeFile(
                "spire.obj", "v 500000 9000000 0\nv 500001 9000000 0\nv 500000 9000000 " + height + "\nf 1 2 3\n");
        };
        const auto hasHeightAlongY = [](const Model& model, double height) {
            return glm::distance(glm::dvec3(model.bounds.size()), glm::dvec3(1, height, 0)) < 1e-3;
        };
        editor.openViaDialog(writeZUpTriangle("3"));
        setColor(editor, "Diffuse, front", "ff0000");
        const QImage yUpImage = editor.waitForImage();
        editor.click(*upAxis.segment(1));
        QTRY_VERIFY(hasHeightAlongY(editor.scene().model, 3));
        const glm::dvec3 minCorner = editor.scene().model.origin + glm::dvec3(editor.scene().model.bounds.min);
        QVERIFY(glm::distance(minCorner, glm::dvec3(500000, 0, -9000000)) < 1e-3);
        QVERIFY(computePixelFraction(editor.waitForImage(), isRed) > computePixelFraction(yUpImage, isRed));

        editor.pressKeys(QKeySequence::Undo);
        QCOMPARE(editor.waitForImage(), yUpImage);
        QTRY_COMPARE(upAxis.currentIndex(), 0);
        editor.pressKeys(QKeySequence::Redo);
        writeZUpTriangle("4");
        QTRY_VERIFY(hasHeightAlongY(editor.scene().model, 4));

        const QString path = saveDocumentAs(editor, "work");
        editor.pressKeys(QKeySequence::New);
        QTRY_COMPARE(upAxis.currentIndex(), 0);
        editor.openViaDialog(path);
        QVERIFY(hasHeightAlongY(editor.scene().model, 4));
        QTRY_COMPARE(upAxis.currentIndex(), 1);
        for (const char* name : {"out.obj", "out.glb", "out.dae", "out.x3d", "out.burnish"}) {
            exportToFile({{editor.scene()}, *findExportFormat(name)}, editor.getTempPath(name));
            QVERIFY2(hasHeightAlongY(openFile(editor.getTempPath(name)).scene.model, 4), name);
        }
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(FilesTest)

}  // namespace burnish::test

#include "files_test.moc"

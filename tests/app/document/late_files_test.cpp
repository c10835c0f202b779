#include "document/document.h"
#include "document/file_watcher.h"
#include "models/files/whole_file.h"
#include "models/library/default_scene.h"
#include "support/suite.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace burnish {

// Live reload of files and directories that are created after the watch starts.
class LateFilesTest : public QObject {
    Q_OBJECT

    static void createFile(const QString& path, const QByteArray& content) {
        QVERIFY(QDir().mkpath(QFileInfo(path).path()));
        writeWholeFile(path, content);
    }

private slots:
    void watchPersistsAfterAncestorRemoval_data() {
        QTest::addColumn<QString>("ancestor");
        QTest::addColumn<bool>("renamed");
        QTest::newRow("parent deleted") << "a/b/c" << false;
        QTest::newRow("ancestor deleted") << "a" << false;
        QTest::newRow("ancestor renamed") << "a" << true;
    }

    void watchPersistsAfterAncestorRemoval() {
        QFETCH(QString, ancestor);
        QFETCH(bool, renamed);
        const QTemporaryDir root;
        const QString path = root.filePath("a/b/c/file");
        createFile(path, "first");
        FileWatcher watch;
        watch.setFiles({path});
        const QSignalSpy changes(&watch, &FileWatcher::changed);
        const QSignalSpy removals(&watch, &FileWatcher::removed);
        QVERIFY(renamed ? QDir(root.path()).rename(ancestor, "old")
                        : QDir(root.filePath(ancestor)).removeRecursively());
        QTRY_COMPARE(removals.size(), 1);
        QCOMPARE(changes.size(), 0);
        createFile(path, "second");
        QTRY_COMPARE(changes.size(), 1);
        createFile(path, "the third");
        QTRY_COMPARE(changes.size(), 2);
        QCOMPARE(removals.size(), 1);
    }

    void libraryAndTextureLoadWhenCreated() {
        const QTemporaryDir root;
        createFile(root.filePath("a.obj"), "mtllib lib/b.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        Document document(makeDefaultScene());
        document.open(root.filePath("a.obj"));
        QVERIFY(QSignalSpy(&document, &Document::opened).wait(30000));
        const auto getTexture = [&] { return document.scene().model.materials.at(0).texture; };
        createFile(root.filePath("lib/b.mtl"), "newmtl paint\nmap_Kd maps/c.ppm\n");
        QTRY_VERIFY(getTexture());
        createFile(root.filePath("lib/maps/c.ppm"), "P3 1 1 255 0 0 255\n");
        QTRY_VERIFY(getTexture()->isLoaded());
        QCOMPARE(document.warnings(), {});
    }
};

BURNISH_SUITE(LateFilesTest)

}  // namespace burnish

#include "late_files_test.moc"

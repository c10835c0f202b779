#include "edit_helpers.h"
#include "models/files/whole_file.h"

#include <QDirIterator>
#include <QProcess>

namespace burnish::test {
namespace {

constexpr const char* crashTestDataVariable = "BURNISH_CRASH_TEST_DATA";
constexpr const char* crashTestFileVariable = "BURNISH_CRASH_TEST_FILE";

int countAutosaveFiles() {
    int count = 0;
    QDirIterator autosaveFiles(qEnvironmentVariable("XDG_DATA_HOME"), {"*.burnish"}, QDir::Files,
                               QDirIterator::Subdirectories);
    for (; autosaveFiles.hasNext(); autosaveFiles.next()) ++count;
    return count;
}

// A child process that runs this suite's editUntilKilled() with the same data directory.
class CrashTestProcess {
public:
    explicit CrashTestProcess(const QString& file) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(crashTestDataVariable, qEnvironmentVariable("XDG_DATA_HOME"));
        environment.insert(crashTestFileVariable, file);
        environment.insert("TMPDIR", tempDirectory_.path());
        process_.setProcessEnvironment(environment);
        process_.start(QCoreApplication::applicationFilePath(), {"recovery_test"});
    }

    ~CrashTestProcess() { kill(); }

    void kill() {
        process_.kill();
        process_.waitForFinished();
    }

private:
    QTemporaryDir tempDirectory_;
    QProcess process_;
};

void editUntilKilled() {
    qputenv("XDG_DATA_HOME", qgetenv(crashTestDataVariable));
    WindowFixture editor;
    editor.openViaDialog(qEnvironmentVariable(crashTestFileVariable));
    setColor(editor, "Diffuse, front", "00ff00");
    QTest::qWait(120000);
}

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet(crashTestFileVariable)) return;
        editUntilKilled();
        QFAIL("The parent test did not kill this process");
    }

    void recoversAfterAKill() {
        WindowFixture first;
        first.openViaDialog(writeQuadRowModel(first, 1));
        const QString path = first.getTempPath("work.burnish");
        first.queueDialogText(path);
        first.pressKeys(QKeySequence::Save);

        CrashTestProcess childProcess(path);
        QTRY_COMPARE_WITH_TIMEOUT(countAutosaveFiles(), 1, 60000);
        QCOMPARE(WindowFixture().getNoticeText(), "");  // The child process is still running.
        childProcess.kill();
        QVERIFY(WindowFixture().getNoticeText().contains("work.burnish"));  // Ignoring the notice keeps the autosave.

        WindowFixture editor;
        editor.click("Recover");
        QVERIFY(computePixelFraction(editor.waitForImage(), isGreen) > .1);
        QCOMPARE(editor.document().path(), path);
        QVERIFY(editor.window().isWindowModified());
        QCOMPARE(editor.getNoticeText(), "");
        QCOMPARE(countAutosaveFiles(), 1);
        editor.pressKeys(QKeySequence::Save);
        QTRY_COMPARE(countAutosaveFiles(), 0);
    }

    void promptsBeforeAutosaveReplacesNewerSave() {
        WindowFixture first;
        first.openViaDialog(writeQuadRowModel(first, 1));
        const QString path = first.getTempPath("work.burnish");
        first.document().save(path);
        CrashTestProcess childProcess(path);
        QTRY_COMPARE_WITH_TIMEOUT(countAutosaveFiles(), 1, 60000);
        childProcess.kill();
        QVERIFY(!WindowFixture().getNoticeText().contains("saved since"));
        first.document().edit("Polish", [](Scene& scene) { scene.model.materials[0].front.shininess = 77; });
        first.document().save(path);
        const QByteArray laterSave = readWholeFile(path);

        WindowFixture editor;
        QVERIFY(editor.getNoticeText().contains("saved since"));
        editor.click("Recover");
        QVERIFY(computePixelFraction(editor.waitForImage(), isGreen) > .1);
        editor.queueDialogButton(QMessageBox::Cancel);
        editor.pressKeys(QKeySequence::Save);
        QVERIFY(editor.isDialogQueueEmpty());
        QCOMPARE(readWholeFile(path), laterSave);
    }

    void offersRecoveryForAnyLockFileContent_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another host") << QByteArray("4242\nburnish\nother-host\n0123456789abcdef\nboot\n");
        QTest::newRow("not a lock") << QByteArray(40, '\0');
    }

    void offersRecoveryForAnyLockFileContent() {
        QFETCH(QByteArray, content);
        CrashTestProcess childProcess(testModelDirectory + "OBJ/box.obj");
        QTRY_COMPARE_WITH_TIMEOUT(countAutosaveFiles(), 1, 60000);
        childProcess.kill();
        QDirIterator locks(qEnvironmentVariable("XDG_DATA_HOME"), {"*.lock"}, QDir::Files,
                           QDirIterator::Subdirectories);
        QVERIFY(locks.hasNext());
        writeWholeFile(locks.next(), content);

        WindowFixture editor;
        QVERIFY(editor.getNoticeText().contains("box.obj"));
        editor.click("Discard");
        QCOMPARE(countAutosaveFiles(), 0);
    }

    void aDoubleClickDiscardsOneCopy() {
        for (int count = 1; count <= 2; ++count) {
            const CrashTestProcess childProcess(testModelDirectory + "OBJ/box.obj");
            QTRY_COMPARE_WITH_TIMEOUT(countAutosaveFiles(), count, 60000);
        }
        WindowFixture editor;
        const QWidget& discard = editor.findWidget("Discard");
        const QPoint position = discard.mapTo(&editor.window(), discard.rect().center());
        QTest::mouseDClick(editor.window().windowHandle(), Qt::LeftButton, {}, position);
        QTRY_COMPARE(countAutosaveFiles(), 1);
        QTest::qWait(100);
        QCOMPARE(countAutosaveFiles(), 1);
        editor.click("Discard");
        QTRY_COMPARE(countAutosaveFiles(), 0);
    }

    void discardsOrphanedAutosave() {
        CrashTestProcess childProcess(testModelDirectory + "OBJ/box.obj");
        QTRY_COMPARE_WITH_TIMEOUT(countAutosaveFiles(), 1, 60000);
        childProcess.kill();
        WindowFixture editor;
        QVERIFY(editor.getNoticeText().contains("box.obj"));
        editor.click("Discard");
        QCOMPARE(editor.getNoticeText(), "");
        QCOMPARE(countAutosaveFiles(), 0);
    }

    void normalCloseRemovesAutosave() {
        {
            WindowFixture editor;
            editor.click("Swap");
            QTRY_COMPARE(countAutosaveFiles(), 1);
            editor.queueDialogButton(QMessageBox::Discard);
            QVERIFY(editor.window().close());
        }
        QCOMPARE(countAutosaveFiles(), 0);
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(RecoveryTest)

}  // namespace burnish::test

#include "recovery_test.moc"

#include "support/suite.h"

#include <sys/resource.h>
#include <unistd.h>
#include <QDirIterator>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

#include <cerrno>
#include <memory>

namespace burnish {

// Runs the burnish executable to test its overwrite protection and its error messages.
class OutputSafetyTest : public QObject {
    Q_OBJECT

    struct ProcessResult {
        int exitCode;
        QString standardError;
    };

    ProcessResult runBurnish(const QString& arguments, rlim_t maxFileSize = RLIM_INFINITY,
                             const QStringList& environment = {}) const {
        QProcess process;
        process.setWorkingDirectory(directory_->path());
        process.setEnvironment(environment + QStringList{"HOME=" + directory_->path(), "LANG=C.UTF-8"});
        process.setChildProcessModifier([maxFileSize] {
            const rlimit limit{maxFileSize, maxFileSize};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        process.start(BURNISH_PROGRAM, QProcess::splitCommand(arguments));
        process.waitForFinished();
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardError()};
    }

    void writeFile(const QString& name, const QByteArray& content) const {
        QDir().mkpath(QFileInfo(directory_->filePath(name)).path());
        QFile file(directory_->filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(content);
    }

    QMap<QString, QByteArray> readAllFiles() const {
        QMap<QString, QByteArray> contents;
        for (QDirIterator entries(directory_->path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             entries.hasNext();) {
            if (QFile file(entries.next()); file.open(QIODevice::ReadOnly)) contents[file.fileName()] = file.readAll();
        }
        return contents;
    }

    const QByteArray triangle_ = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl paint\nf 1/1 2/1 3/1\n";
    std::unique_ptr<QTemporaryDir> directory_;

private slots:
    void init() {
        directory_ = std::make_unique<QTemporaryDir>();
        writeFile("a.obj", "mtllib shared.mtl\n" + triangle_);
        writeFile("shared.mtl", "newmtl paint\nmap_Kd t.png\nmap_Bump bump.png\n");
        writeFile("presets/p.bmat", R"({"format": "burnish-material", "version": 1, "texture": {"path": "../p.png"}})");
        writeFile("d.burnish", R"({"format": "burnish-document", "version": 1, "model": {"path": "a.obj"}})");
        writeFile("deep/inner/empty", {});
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(Qt::green);
        for (const char* name : {"t.png", "bump.png", "p.png"}) QVERIFY(image.save(directory_->filePath(name)));
        QVERIFY(QFile::link("t.png", directory_->filePath("symbolic.png")));
        QVERIFY(QFile::link("../../presets", directory_->filePath("deep/inner/link")));
        QCOMPARE(link(qPrintable(directory_->filePath("t.png")), qPrintable(directory_->filePath("hard.png"))), 0);
    }

    void inputIsReplacedOnlyOnRequest_data() {
        QTest::addColumn<QString>("inputName");
        QTest::newRow("export a.obj -o ./a.obj") << "a.obj";
        QTest::newRow("export a.obj -o deep/inner/link/../a.obj") << "a.obj";
        QTest::newRow("export a.obj -o shared.obj") << "shared.mtl";
        QTest::newRow("export a.obj --material paint -o shared.mtl") << "shared.mtl";
        QTest::newRow("export d.burnish -o a.obj") << "a.obj";
        QTest::newRow("export d.burnish -o d.burnish") << "d.burnish";
        QTest::newRow("export presets -o presets/p.bmat") << "p.bmat";
        QTest::newRow("export --material presets/p.bmat -o presets/p.bmat") << "p.bmat";
        QTest::newRow("export a.obj --back presets/p.bmat -o presets/p.bmat") << "p.bmat";
        QTest::newRow("render a.obj -o t.png") << "t.png";
        QTest::newRow("render a.obj -o bump.png") << "bump.png";
        QTest::newRow("render a.obj -o symbolic.png") << "t.png";
        QTest::newRow("render a.obj -o hard.png") << "t.png";
        QTest::newRow("render --front presets/p.bmat -o p.png") << "p.png";
    }

    void inputIsReplacedOnlyOnRequest() {
        QFETCH(QString, inputName);
        const QString arguments = QTest::currentDataTag() + QString(" --size 8x8");
        const auto originalFiles = readAllFiles();
        const ProcessResult result = runBurnish(arguments);
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.standardError.contains(inputName + "”. Choose another name, or add --replace"),
                 qPrintable(result.standardError));
        QCOMPARE(readAllFiles(), originalFiles);
        QCOMPARE(runBurnish(arguments + " --replace").exitCode, 0);
        QVERIFY(readAllFiles() != originalFiles);
    }

    void earlierOutputIsReplaced() {
        for (const char* arguments : {"export a.obj -o out.glb", "render a.obj --size 8x8 -o out.png"}) {
            QCOMPARE(runBurnish(arguments).exitCode, 0);
            const auto earlierFiles = readAllFiles();
            QCOMPARE(runBurnish(arguments + QString(" --front gold --back gold")).exitCode, 0);
            QVERIFY(readAllFiles() != earlierFiles);
        }
    }

    void failedWriteNamesOperationFileAndReason_data() {
        QTest::addColumn<QString>("command");
        for (const char* suffix : {"glb", "gltf", "obj", "mtl", "dae", "x3d", "json", "c", "bmat", "burnish"})
            QTest::newRow(suffix) << "export --material gold";
        QTest::newRow("png") << "render --size 64x64";
    }

    void failedWriteNamesOperationFileAndReason() {
        QFETCH(QString, command);
        const QString suffix = QTest::currentDataTag();
        writeFile("old." + suffix, "old");
        writeFile("directory." + suffix + "/empty", {});
        const auto originalFiles = readAllFiles();
        for (const auto& [stem, errorNumber] :
             {std::pair{"old.", EFBIG}, {"missing/out.", ENOENT}, {"directory.", EISDIR}, {"a.obj/out.", ENOTDIR}}) {
            const ProcessResult result = runBurnish(command + " -o " + stem + suffix, 20);
            QCOMPARE(result.exitCode, 1);
            const QString expected = stem + suffix + ": cannot write the file: " + qt_error_string(errorNumber);
            QVERIFY2(result.standardError.contains(expected), qPrintable(result.standardError));
            QCOMPARE(readAllFiles(), originalFiles);
        }
    }

    void indexedImageHasTransparentBackground() {
        for (const QString name : {"out.png", "out.tif", "out.tiff", "out.webp"}) {
            QCOMPARE(runBurnish("render --size 64x32 --color-index --transparent -o " + name).exitCode, 0);
            const QImage image(directory_->filePath(name));
            QCOMPARE(image.pixelColor(0, 0).alpha(), 0);
            QCOMPARE(image.pixelColor(32, 16).alpha(), 255);
        }
    }

    void truncatedObjGivesWarning() {
        const QByteArray vertices = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\n";
        const auto isReported = [&](const QByteArray& content) {
            writeFile("cut.obj", content);
            return runBurnish("info cut.obj").standardError.contains("truncated");
        };
        const QByteArray complete = vertices + "vt 0 0\nf 1/1 2/1 3/1\nf 2/1 4/1 3/1";
        QVERIFY(!isReported(complete) && !isReported(complete + '\n') && !isReported(vertices));
        for (qsizetype removedCount = 1; removedCount < 13; ++removedCount)
            QVERIFY2(isReported(complete.chopped(removedCount)), complete.chopped(removedCount));
        QVERIFY(isReported(vertices + "vt 0 0\n"));
        QVERIFY(isReported(vertices.repeated(10) + "f 1 2 3\n"));
    }

    void unknownCommandGetsSuggestion() {
        const ProcessResult result = runBurnish("rendr a.obj -o a.png");
        QCOMPARE(result.exitCode, 2);
        QVERIFY(result.standardError.contains(R"(Unknown command "rendr". Did you mean "render"?)"));
        QVERIFY(runBurnish("convert a.obj").standardError.contains("render, info, export"));
    }

    void unreachableDisplayGivesError() {
        for (const QString variable : {"DISPLAY", "WAYLAND_DISPLAY"}) {
            const QString setting = variable + '=' + directory_->filePath("no-socket");
            const ProcessResult result = runBurnish("a.obj", RLIM_INFINITY, {setting});
            QCOMPARE(result.exitCode, 2);
            QVERIFY2(result.standardError.contains("cannot connect to the display (" + setting),
                     qPrintable(result.standardError));
        }
    }
};

BURNISH_SUITE(OutputSafetyTest)

}  // namespace burnish

#include "output_safety_test.moc"

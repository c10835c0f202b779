#include "support/suite.h"

#include <QFile>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

#include <optional>

namespace burnish {

// Runs the burnish executable on input that it can read only in part.
class IncompleteInputTest : public QObject {
    Q_OBJECT

    struct Result {
        int exitCode;
        QString output;
        QString errors;
    };

    Result runProgram(const QString& arguments, const QString& maxKibibytes = "unlimited") const {
        QProcess process;
        process.setWorkingDirectory(directory_->path());
        process.start("sh", QStringList{"-c", R"(ulimit -v "$0" && exec "$@")", maxKibibytes, BURNISH_PROGRAM} +
                                QProcess::splitCommand(arguments));
        process.waitForFinished();
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    void writeFile(const QString& name, const QByteArray& content) const {
        QFile file(directory_->filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(content);
    }

    std::optional<QTemporaryDir> directory_;

private slots:
    void init() { directory_.emplace(); }

    void aDocumentWithoutItsModelHasMaterialsButNoGeometry() {
        writeFile("a.burnish",
                  R"({"format": "burnish-document", "version": 1, "model": {"path": "gone.obj"},)"
                  R"("edits": {"materials": [{"material": "paint", "set": {"front": {"shininess": 77}}}]}})");
        const Result info = runProgram("info a.burnish");
        QCOMPARE(info.exitCode, 0);
        QVERIFY(info.output.contains("77") && info.errors.contains("gone.obj"));
        QCOMPARE(runProgram("export a.burnish --material paint -o paint.bmat").exitCode, 0);
        QVERIFY(runProgram("info paint.bmat").output.contains("77"));
        for (const QString name : {"out.png", "out.glb", "out.obj", "out.burnish"}) {
            const Result result = runProgram((name == "out.png" ? "render" : "export") + (" a.burnish -o " + name));
            QCOMPARE(result.exitCode, 1);
            QVERIFY(result.errors.contains("gone.obj: there is no such file"));
            QVERIFY(!QFile::exists(directory_->filePath(name)));
        }
        QCOMPARE(runProgram("explain a.burnish --pixel 1,1").exitCode, 1);
    }

    void aMisspeltKeyIsReportedThroughEveryOption() {
        writeFile("a.bmat", R"({"format": "burnish-material", "version": 1, "front": {"difuse": [1, 0, 0]}})");
        for (const char* arguments : {"info a.bmat", "render --size 8x8 --front a.bmat -o a.png",
                                      "export --back a.bmat -o a.mtl", "export --material a.bmat -o b.mtl"}) {
            const Result result = runProgram(arguments);
            QCOMPARE(result.exitCode, 0);
            QVERIFY2(result.errors.count("difuse") == 1 && result.errors.contains("diffuse"), arguments);
        }
    }

    void aTextureIsNeverDroppedForLackOfMemory() {
        if (runProgram("--version", "1000000").exitCode != 0) QSKIP("Sanitizers need an unlimited address space.");
        QImage image(8000, 8000, QImage::Format_Mono);
        image.setColorTable({qRgb(255, 0, 0), qRgb(0, 0, 0)});
        image.fill(0);
        QVERIFY(image.save(directory_->filePath("a.png")));
        writeFile("a.mtl", "newmtl paint\nKd 1 1 1\nmap_Kd a.png\n");
        writeFile("a.obj",
                  "mtllib a.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1 4/1\n");
        int memoryErrorCount = 0;
        for (int maxKibibytes = 300000; maxKibibytes <= 1100000; maxKibibytes += 200000) {
            const Result result = runProgram("render a.obj --size 9x9 -o out.png", QString::number(maxKibibytes));
            if (result.exitCode == 1 && result.errors.contains("memory")) ++memoryErrorCount;
            if (result.exitCode != 0) continue;
            const QColor color = QImage(directory_->filePath("out.png")).pixelColor(4, 4);
            QVERIFY2(color.red() > 2 * color.green(), qPrintable(result.errors));
        }
        QVERIFY(memoryErrorCount > 0);
    }
};

BURNISH_SUITE(IncompleteInputTest)

}  // namespace burnish

#include "incomplete_input_test.moc"

#include "support/suite.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace burnish {

// Runs the burnish executable as a child process, with no display.
class CliTest : public QObject {
    Q_OBJECT

    struct ProcessResult {
        int exitCode;
        QString standardOutput;
        QString standardError;

        QJsonObject parseJson() const { return QJsonDocument::fromJson(standardOutput.toUtf8()).object(); }
    };

    ProcessResult runBurnish(const QString& arguments) const {
        QProcess process;
        process.setWorkingDirectory(directory_.path());
        process.start(BURNISH_PROGRAM, QProcess::splitCommand(arguments));
        process.waitForFinished();
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    void writeFile(const QString& name, const QByteArray& contents) const {
        QFile file(directory_.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(contents);
    }

    QImage renderImage(const QString& arguments) const {
        QFile::remove(directory_.filePath("out.png"));
        return runBurnish("render -o out.png " + arguments).exitCode == 0 ? QImage(directory_.filePath("out.png"))
                                                                          : QImage();
    }

    QColor renderCenterPixel(const QString& arguments) const {
        return renderImage("--size 40x40 " + arguments).pixelColor(19, 21);
    }

    QTemporaryDir directory_;

private slots:
    void initTestCase() {
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) qunsetenv(name);
        writeFile("card.obj", "mtllib card.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n");
        writeFile("card.mtl", "newmtl paint\nKd 0.7 0 0\nKa 0.2 0 0\nKs 0 0 0\nNs 40\n");
        writeFile("broken.burnish", "{");
    }

    void renderDrawsTheShaderBallByDefault() {
        const QImage image = renderImage("");
        QCOMPARE(image.size(), QSize(1280, 720));
        QVERIFY(image.pixel(640, 360) != image.pixel(0, 360));
    }

    void sharedOptionsSetSideMaterials() {
        QCOMPARE(renderCenterPixel("card.obj --view front").hue(), 0);
        const QColor gold = renderCenterPixel("card.obj --view front --front gold");
        QVERIFY(gold.hue() > 30 && gold.hue() < 60);
        QVERIFY(renderCenterPixel("card.obj --view front --back gold") == renderCenterPixel("card.obj --view front"));
        QVERIFY(renderCenterPixel("card.obj --view back --back Gold") == gold);
        QCOMPARE(renderCenterPixel("card.obj --view back --back gold --one-sided").hue(), 0);
    }

    void colorIndexWritesAnIndexedPng() {
        const QImage image = renderImage("card.obj --view front --size 41x41 --color-index");
        QCOMPARE(image.format(), QImage::Format_Indexed8);
        QVERIFY(std::abs(image.pixelColor(19, 21).red() - renderCenterPixel("card.obj --view front").red()) < 8);
    }

    void backgroundCanBeTransparent() {
        for (const QString mode : {"", "--color-index"}) {
            const QImage image = renderImage("card.obj --size 40x40 --transparent " + mode);
            QVERIFY(image.pixelColor(0, 0).alpha() == 0 && image.pixelColor(20, 20).alpha() == 255);
        }
    }

    void infoReportsGeometryAndMaterials() {
        const QJsonObject info = runBurnish("info card.obj --json").parseJson();
        QCOMPARE(info["triangles"].toInt(), 2);
        QCOMPARE(info["materials"][0]["front"]["shininess"].toInt(), 40);
        QVERIFY(runBurnish("info card.obj").standardOutput.contains("paint"));
    }

    void explainTermsSumToPixelColor() {
        const QString pixel = "explain card.obj --size 40x40 --pixel 19,21 --view back";
        const QJsonObject explanation = runBurnish(pixel + " --json").parseJson();
        QCOMPARE(explanation["face"].toString(), "back");
        QCOMPARE(explanation["material"].toString(), "paint");
        double sum = 0;
        for (const auto& term : explanation["terms"].toArray()) sum += term.toObject().value("color")[0].toDouble();
        QVERIFY(std::abs(sum - explanation["color"][0].toDouble()) < 1.0 / 255);
        QVERIFY(std::abs(sum - renderCenterPixel("card.obj --view back").redF()) < 1.0 / 255);
        QVERIFY(runBurnish(pixel).standardOutput.contains("Light 0, directional"));
        QVERIFY(runBurnish(pixel + " --color-index --json").parseJson()["index"].toInt() > 0);
        QVERIFY(runBurnish("explain card.obj --pixel 0,0 --json").parseJson()["face"].isNull());
    }

    void explainPrintsTheEquation() {
        const QString pixel = "explain --size 200x200 --pixel 70,80 --front gold";
        const QJsonObject explanation = runBurnish(pixel + " --json").parseJson();
        const QJsonArray vertices = explanation["equations"].toArray();
        QCOMPARE(vertices.size(), 3);
        double red = 0;
        for (const auto& entry : vertices) {
            const QJsonObject vertex = entry.toObject();
            red += vertex["weight"].toDouble() * vertex["color"][0].toDouble();
            const QString text = runBurnish(pixel + " --vertex " + vertex["at"].toString().toLower()).standardOutput;
            QVERIFY(text.contains("The equation at vertex " + vertex["at"].toString()));
            QVERIFY(text.contains(QString::number(vertex["lights"][0]["normalDotLight"].toDouble(), 'f', 3) + " × ("));
        }
        QVERIFY(std::abs(red - explanation["shaded"][0].toDouble()) < 1e-3);
        QCOMPARE(runBurnish(pixel + " --vertex D").exitCode, 2);
        QVERIFY(runBurnish(pixel + " --color-index").standardOutput.contains("of the way from"));
        QVERIFY(runBurnish("explain card.obj --view back --one-sided --pixel 640,360")
                    .standardOutput.contains("one-sided"));
    }

    void helpNeedsNoDisplay() {
        QVERIFY(runBurnish("--help").standardOutput.contains("burnish explain"));
        QVERIFY(runBurnish("render --help").standardOutput.contains("--transparent"));
        QVERIFY(runBurnish("--version").standardOutput.startsWith("burnish "));
    }

    void exportListsLossesAndPreservesAppearance() {
        const ProcessResult result = runBurnish("export card.obj --back gold -o lined.obj");
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.standardError.contains("lined.obj: ") && result.standardError.contains("inward-facing copy"));
        for (const QString view : {"front", "back"})
            QCOMPARE(renderCenterPixel("lined.obj --view " + view),
                     renderCenterPixel("card.obj --back gold --view " + view));

        const ProcessResult secondResult = runBurnish("export card.obj --back ruby -o lined.obj");
        QVERIFY(secondResult.exitCode == 1 && secondResult.standardError.contains("lined.mtl") &&
                secondResult.standardError.contains("--replace"));
        QCOMPARE(runBurnish("export card.obj --back gold --no-back-copy --replace -o lined.obj").exitCode, 0);
        QCOMPARE(runBurnish("info lined.obj --json").parseJson()["triangles"].toInt(), 2);
        QVERIFY(runBurnish("export --material leaf --dry-run -o leaf.mtl")
                    .standardError.contains("The back material is lost."));
        QVERIFY(!QFile::exists(directory_.filePath("leaf.mtl")));
    }

    void exportAcceptsPresetsDirectoriesAndLibrary() {
        const auto exportAndReadMaterials = [&](const QString& arguments, const QString& name) {
            return runBurnish("export " + arguments + " -o " + name).exitCode == 0
                       ? runBurnish("info --json " + name).parseJson()["materials"].toArray()
                       : QJsonArray();
        };
        QVERIFY(QDir(directory_.path()).mkdir("presets"));
        const QJsonArray gold = exportAndReadMaterials("--material gold", "presets/gold.bmat");
        QCOMPARE(gold[0]["name"].toString(), "Gold");
        QCOMPARE(exportAndReadMaterials("presets/gold.bmat", "gold.glb"), gold);
        QCOMPARE(exportAndReadMaterials("--front gold --back gold", "one.bmat").at(0)["back"], gold[0]["back"]);
        QCOMPARE(exportAndReadMaterials("card.obj --material PAINT", "presets/paint.bmat").size(), 1);
        QCOMPARE(exportAndReadMaterials("presets", "two.mtl").size(), 2);
        QVERIFY(exportAndReadMaterials("--library", "all.mtl").size() > 60);
    }

    void errorSetsExitCodeAndMessage_data() {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("info absent.obj") << 1 << "absent.obj";
        QTest::newRow("render broken.burnish -o out.png") << 1 << "broken.burnish";
        QTest::newRow("render --size 8x8 -o nowhere/out.png") << 1 << "nowhere/out.png";
        QTest::newRow("render --front mithril -o out.png") << 1 << "mithril";
        QTest::newRow("export card.obj -o nowhere/out.glb") << 1 << "nowhere/out.glb";
        QTest::newRow("export card.obj --material mithril -o out.mtl") << 1 << "mithril";
        QTest::newRow("export card.obj -o out.fbx") << 2 << "gltf";
        QTest::newRow("export --lights -o out.mtl") << 2 << "--lights";
        QTest::newRow("info") << 2 << "file";
        QTest::newRow("render card.obj") << 2 << "--output";
        QTest::newRow("render card.obj -o card.obj") << 2 << "png";
        QTest::newRow("render --transparent -o out.jpg") << 2 << "out.jpg: With --transparent";
        QTest::newRow("render --size 0x5 -o out.png") << 2 << "0x5";
        QTest::newRow("render --size 99999x5 -o out.png") << 2 << "16384";
        QTest::newRow("render --view under -o out.png") << 2 << "under";
        QTest::newRow("render --shiny -o out.png") << 2 << "shiny";
        QTest::newRow("explain --pixel 1280,0") << 2 << "1279";
        QTest::newRow("rendr card.obj") << 2 << "rendr";
        QTest::newRow("card.obj") << 2 << "display";
    }

    void errorSetsExitCodeAndMessage() {
        QFETCH(int, code);
        QFETCH(QString, message);
        const ProcessResult result = runBurnish(QTest::currentDataTag());
        QCOMPARE(result.exitCode, code);
        QVERIFY2(result.standardError.contains(message) && result.standardOutput.isEmpty(),
                 qPrintable(result.standardError));
    }
};

BURNISH_SUITE(CliTest)

}  // namespace burnish

#include "cli_test.moc"

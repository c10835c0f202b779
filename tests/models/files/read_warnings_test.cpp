#include "models/files/document_file.h"
#include "models/files/texture_file.h"
#include "models/library/default_scene.h"
#include "models/library/resources.h"
#include "models/library/rigs.h"
#include "models/library/user_presets.h"
#include "models/open/open.h"
#include "samples/samples.h"
#include "support/rng.h"
#include "support/suite.h"

#include <QBuffer>
#include <QRegularExpression>

namespace burnish::test {

class ReadWarningsTest : public QObject {
    Q_OBJECT

private slots:
    void relocatedFileIsReported_data() {
        QTest::addColumn<QString>("library");
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("named");
        QTest::addColumn<QString>("found");
        QTest::newRow("texture") << "a.mtl" << "wood/b.png" << "wood/b.png" << "b.png";
        QTest::newRow("absolute texture") << "a.mtl" << "C:\\wood\\b.png" << "wood" << "b.png";
        QTest::newRow("library") << "v2/a.mtl" << "b.png" << "v2/a.mtl" << "a.mtl";
    }

    void relocatedFileIsReported() {
        QFETCH(QString, library);
        QFETCH(QString, map);
        QFETCH(QString, named);
        QFETCH(QString, found);
        const SampleDirectory directory;
        const SampleFiles files =
            makeObjWithMtl("newmtl paint\nmap_Kd " + map.toUtf8() + '\n', objSquareWithUvs, library.toUtf8());
        const OpenResult opened = openFile(directory.writeFiles(files + SampleFiles{{"b.png", makeSamplePng()}}));
        QCOMPARE(opened.warnings.size(), 1);
        QVERIFY(opened.warnings[0].contains(named) && opened.warnings[0].contains(directory.filePath(found)));
        QVERIFY(!listFilesToWatch(opened.scene.model).filter(named).isEmpty());
    }

    void everyTruncatedImageIsReported() {
        QImage noise(48, 48, QImage::Format_RGB32);
        Rng rng(1);
        std::ranges::generate(std::span(noise.bits(), noise.sizeInBytes()), [&] { return uchar(rng.generateBits()); });
        const SampleDirectory directory;
        for (const char* format : {"jpg", "png", "bmp", "ppm"}) {
            QBuffer encoded;
            QVERIFY(noise.save(&encoded, format));
            const auto listWarnings = [&](const QByteArray& content) {
                Material material{.texture = Texture{directory.writeFiles({{QString("t.") + format, content}})}};
                return loadTextures({&material, 1}, directory.filePath("a.obj"));
            };
            QCOMPARE(listWarnings(encoded.data()), {});
            QCOMPARE(listWarnings(encoded.data() + "trailing data"), {});
            for (int percent = 5; percent < 100; percent += 10)
                QVERIFY2(listWarnings(encoded.data().first(encoded.size() * percent / 100)).size() == 1, format);
        }
    }

    void misspeltKeyWarningSuggestsValidKey() {
        const SampleDirectory directory;
        Scene scene = makeDefaultScene();
        scene.palette.ramps = {{"ramp", {{3, {0, 1, 0}}}}};
        saveDocument(scene, directory.filePath("a.burnish"));
        writePreset(findPreset("leaf"), directory.filePath("a.bmat"));
        writeRig(getBuiltInRigs().first(), directory.filePath("a.brig"));
        for (const QString name : {"a.burnish", "a.bmat", "a.brig"}) {
            const auto listWarnings = [&](const QString& text) {
                QStringList warnings;
                const QString path = directory.writeFiles({{name, text.toUtf8()}});
                if (name != "a.brig") return openFile(path).warnings;
                readRig(path, &warnings);
                return warnings;
            };
            const QString text = directory.readFile(name);
            QCOMPARE(listWarnings(text), {});
            for (const QRegularExpressionMatch& match : QRegularExpression("\"(\\w+)\":").globalMatch(text)) {
                const QString key = match.captured(1);
                // These keys are required, so misspelling one is an error, not a warning.
                if (QStringList{"format", "version", "model", "shape"}.contains(key)) continue;
                const QString warnings = listWarnings(QString(text).insert(match.capturedEnd(1), 'q')).join('\n');
                QVERIFY2(warnings.contains(key + "q”") && warnings.contains("“" + key + "”"),
                         qPrintable(key + warnings));
            }
        }
    }

    void theLibraryReportsAMisspeltKey() {
        const SampleDirectory directory;
        directory.writeFiles(
            {{"a.bmat", R"({"format": "burnish-material", "version": 1, "front": {"difuse": [1, 0, 0]}})"}});
        QStringList problems;
        QCOMPARE(readPresetDirectory(directory.path(), problems).size(), 1);
        QVERIFY(problems.size() == 1 && problems[0].contains("a.bmat") && problems[0].contains("front.difuse"));
    }

    void theBuiltInFilesHaveOnlyValidKeys() {
        QStringList warnings;
        for (const Preset& preset : getBuiltInPresets()) readPreset(preset.path, &warnings);
        for (const QString& path : listResourceFiles("rigs", rigSuffix)) readRig(path, &warnings);
        QCOMPARE(warnings, {});
    }
};

BURNISH_SUITE(ReadWarningsTest)

}  // namespace burnish::test

#include "read_warnings_test.moc"

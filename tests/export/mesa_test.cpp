#include "materials.h"
#include "models/files/whole_file.h"
#include "models/library/default_scene.h"
#include "preview/renderer.h"
#include "readers.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace burnish::test {

// Compiles the C export and runs it on Mesa.
class MesaTest : public QObject {
    Q_OBJECT

    static constexpr int imageSize = 96;

    // Returns a view into an open sphere, with a world-anchored spotlight added to the lighting.
    static Scene makeSpotlitScene() {
        Scene scene = makeSceneWithModel(makeSwatchModel({Material()}));
        scene.camera.pitch = 55;
        scene.display.background = {glm::vec3(0), glm::vec3(0)};
        scene.lighting.model.localViewer = true;
        scene.lighting.lights[5] = {.enabled = true,
                                    .anchor = LightAnchor::World,
                                    .diffuse = {0.9F, 0.4F, 0.1F, 1},
                                    .position = {0.5F, 2, 1.5F, 1},
                                    .spotDirection = {-0.5F, -2, -1.5F},
                                    .spotExponent = 9,
                                    .spotCutoff = 40,
                                    .linearAttenuation = 0.3F};
        return scene;
    }

    static QByteArray serializeGeometry(const Scene& scene) {
        QByteArray bytes;
        const auto appendBytes = [&](const auto& value) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        };
        appendBytes(scene.camera.computeProjectionMatrix(1));
        appendBytes(scene.camera.computeViewMatrix());
        appendBytes(scene.model.computeUnitSpaceMatrix());
        const Mesh& mesh = *scene.model.parts[0].mesh;
        for (const std::uint32_t index : mesh.indices)
            appendBytes(std::array{mesh.normals[index], mesh.positions[index]});
        return bytes;
    }

    static int countDifferingPixels(const QImage& actual, const char* mesaPixels) {
        const QImage expected(reinterpret_cast<const uchar*>(mesaPixels), imageSize, imageSize,
                              QImage::Format_RGBX8888);
        int count = 0;
        for (int i = 0; i < imageSize * imageSize; ++i) {
            const QRgb a = actual.pixel(i % imageSize, i / imageSize);
            const QRgb b = expected.pixel(i % imageSize, i / imageSize);
            count += std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                               std::abs(qBlue(a) - qBlue(b))}) > 3;
        }
        return count;
    }

private slots:
    void mesaImageMatchesBurnish_data() {
        QTest::addColumn<bool>("integers");
        QTest::newRow("glMaterialfv") << false;
        QTest::newRow("glMaterialiv") << true;
    }

    void mesaImageMatchesBurnish() {
        QFETCH(bool, integers);
        const ExportDirectory directory;
        Scene scene = makeSpotlitScene();
        ExportSubject subject = makeMaterialsSubject(generateRandomMaterials(40, 3));
        subject.scene.lighting = scene.lighting;
        const ExportPlan plan(subject, *findExportFormat("a.c"),
                              {.lights = true, .form = integers ? GlForm::Integer : GlForm::Float});
        const QString code = exportToText(plan);
        QCOMPARE(code.contains("glMaterialiv"), integers);
        QCOMPARE(code.contains("glMaterialf("), !integers);
        const QString source = directory.write("a.c", code.toUtf8());
        const QStringList warningFlags{"-Wall", "-Wextra", "-Wpedantic", "-Werror"};
        runProgram("c++", warningFlags + QStringList{"-fsyntax-only", "-xc++", source});
        const QString driverSource = BURNISH_READERS "/draw_on_mesa.c";
        runProgram("cc", warningFlags + QStringList{"-std=c99", "-rdynamic", driverSource, source, "-lOSMesa", "-o",
                                                    directory.filePath("draw")});

        QStringList arguments{QString::number(imageSize), directory.write("geometry", serializeGeometry(scene)),
                              directory.filePath("pixels")};
        for (const auto& match : QRegularExpression(R"(\nvoid (set_material\w*))").globalMatch(code))
            arguments << match.captured(1);
        const QJsonArray actual = runProgram(directory.filePath("draw"), arguments)["materials"].toArray();
        const QByteArray pixels = readWholeFile(directory.filePath("pixels"));
        QCOMPARE(actual.size(), 40);

        Renderer renderer(Reuse::ManyImages);
        for (int i = 0; i < actual.size(); ++i) {
            const float tolerance = integers ? 1e-6F : 0;
            QCOMPARE(describeMismatches(parseSideJson(actual[i]["front"]), plan, i, Face::Front, tolerance), "");
            QCOMPARE(describeMismatches(parseSideJson(actual[i]["back"]), plan, i, Face::Back, tolerance), "");

            // The exported code leaves blending to the caller, and draw_on_mesa.c does not enable it.
            Material& material = scene.model.materials[0] = plan.getRoundTripMaterial(plan.bindings()[i]);
            material.front.diffuse.a = material.back.diffuse.a = material.colorMaterial.color.a = 1;
            const int differingCount = countDifferingPixels(renderer.drawFrame(scene, {imageSize, imageSize}),
                                                            pixels.constData() + 4 * imageSize * imageSize * i);
            QVERIFY2(differingCount <= imageSize * imageSize / 200,
                     qPrintable(QString("%1 pixels of material %2").arg(differingCount).arg(i)));
        }
    }

    void aBackMaterialTurnsOnTwoSidedLighting() {
        const auto exportCode = [](const char* preset) {
            return exportToText({makeMaterialsSubject({findPreset(preset).material}), *findExportFormat("a.c")});
        };
        QVERIFY(exportCode("leaf").contains("glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, GL_TRUE);"));
        QVERIFY(!exportCode("gold").contains("glLight"));
    }
};

BURNISH_SUITE(MesaTest)

}  // namespace burnish::test

#include "mesa_test.moc"

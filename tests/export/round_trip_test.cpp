#include "materials.h"
#include "models/export/losses.h"
#include "models/files/whole_file.h"
#include "models/open/open.h"
#include "models/scene/metal_rough.h"
#include "readers.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace burnish::test {

// Exports materials to each format, and reads them back with that format's reader.
class RoundTripTest : public QObject {
    Q_OBJECT

    // Clears `name` and `imported`, which are excluded from the comparison.
    static Material stripNameAndImport(Material material) {
        material.name.clear();
        material.imported = nullptr;
        return material;
    }

    static void verifyMaterials(const ExportPlan& plan, const QJsonArray& actual, float tolerance) {
        QHash<QString, QJsonObject> byName;
        for (const auto& material : actual) byName[material.toObject()["name"].toString()] = material.toObject();
        QCOMPARE(actual.size(), plan.materials().size());
        QCOMPARE(byName.size(), actual.size());
        const QList<Loss> losses = computeLosses(plan);
        for (int bindingIndex = 0; bindingIndex < plan.bindings().size(); ++bindingIndex) {
            const MaterialBinding& binding = plan.bindings()[bindingIndex];
            const QString name = plan.getRoundTripMaterial(binding).name;
            QVERIFY2(byName.contains(name), qPrintable(name));
            const auto isRenameLoss = [&](const Loss& loss) {
                return loss.bindingIndex == bindingIndex && loss.kind == Loss::Kind::Name;
            };
            QCOMPARE(std::ranges::any_of(losses, isRenameLoss), name != plan.getOriginalMaterial(binding).name);

            const QJsonObject front = byName[name];
            const QJsonObject copy = binding.back < 0 ? front : byName[plan.materials()[binding.back].stored.name];
            const Side back = parseSideJson(copy[copy.contains("back") ? "back" : "front"]);
            QCOMPARE(describeMismatches(parseSideJson(front["front"]), plan, bindingIndex, Face::Front, tolerance), "");
            QCOMPARE(describeMismatches(back, plan, bindingIndex, Face::Back, tolerance), "");
            if (front.contains("doubleSided")) QCOMPARE(front["doubleSided"].toBool(), binding.back < 0);
        }
    }

    const QList<Material> materials_ = generateRandomMaterials(60, 7);

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::German); }

    void readersMatchExceptForReportedLosses_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("inwardCopies");
        QTest::addColumn<float>("tolerance");
        QTest::newRow("mtl") << "a.mtl" << true << 0.0F;
        QTest::newRow("obj") << "a.obj" << true << 0.0F;
        QTest::newRow("obj without copies") << "a.obj" << false << 0.0F;
        QTest::newRow("dae") << "a.dae" << true << 0.0F;
        QTest::newRow("x3d") << "a.x3d" << true << 1e-6F;
        // The two sRGB transfer functions of three.js are not exact inverses.
        QTest::newRow("json") << "a.json" << true << 2e-5F;
    }

    void readersMatchExceptForReportedLosses() {
        QFETCH(QString, name);
        QFETCH(bool, inwardCopies);
        QFETCH(float, tolerance);
        const ExportDirectory directory;
        const ExportPlan plan(makeMaterialsSubject(materials_), *findExportFormat(name), {.inwardCopies = inwardCopies},
                              Swatch::Card);
        exportToFile(plan, directory.filePath(name));
        verifyMaterials(plan, readWithExternalReader(directory.filePath(name))["materials"].toArray(), tolerance);
    }

    void singleMaterialLoadsInThreeMaterialLoader() {
        const ExportDirectory directory;
        const ExportPlan plan(makeMaterialsSubject({materials_[1]}), *findExportFormat("a.json"));
        const QString path = directory.write("a.json", exportToText(plan).toUtf8());
        QCOMPARE(QJsonDocument::fromJson(readWholeFile(path))["type"].toString(), "MeshPhongMaterial");
        verifyMaterials(plan, readWithExternalReader(path)["materials"].toArray(), 2e-5F);
    }

    void burnishRoundTripIsLossless_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.gltf", "a.glb", "a.burnish"}) QTest::newRow(name) << name;
    }

    void burnishRoundTripIsLossless() {
        QFETCH(QString, name);
        const ExportDirectory directory;
        const QString path = directory.exportFile(makeMaterialsSubject(materials_), name);
        if (name != "a.burnish") QCOMPARE(validateGltf(path), QStringList());
        const OpenResult opened = openFile(path);
        QCOMPARE(opened.warnings, QStringList());
        const Model& model = opened.scene.model;
        QCOMPARE(model.parts.size(), materials_.size());
        for (qsizetype i = 0; i < materials_.size(); ++i)
            QVERIFY(stripNameAndImport(model.materials[model.parts[i].material]) == stripNameAndImport(materials_[i]));
        QCOMPARE(model.materials[model.parts[12].material].name, "Crème brûlée");
    }

    void presetExportIsLossless() {
        const ExportDirectory directory;
        ExportSubject subject = makeMaterialsSubject(materials_);
        subject.presets[0].credit = "Someone";
        const ExportPlan plan(subject, *findExportFormat("a.bmat"));
        QVERIFY(computeLosses(plan).isEmpty());
        const QStringList names = QStringList("a.bmat") + exportToFile(plan, directory.filePath("a.bmat"));
        QCOMPARE(directory.readContents().size(), materials_.size());
        for (qsizetype i = 0; i < materials_.size(); ++i) {
            const Preset read = readPreset(directory.filePath(names[i]));
            QVERIFY(stripNameAndImport(read.material) == stripNameAndImport(materials_[i]));
            if (!materials_[i].name.isEmpty()) QCOMPARE(read.material.name, materials_[i].name);
            QCOMPARE(read.credit, subject.presets[i].credit);
        }
    }

    void gltfWithoutExtrasMatchesPreview() {
        const ExportDirectory directory;
        const ExportPlan plan(makeMaterialsSubject(materials_), *findExportFormat("a.gltf"));
        const QString text = exportToText(plan).replace("\"extras\"", "\"unread\"");
        QHash<QString, Side> actual;
        for (const Material& material : openFile(directory.write("a.gltf", text.toUtf8())).scene.model.materials)
            actual[material.name] = material.front;
        for (int bindingIndex = 0; bindingIndex < plan.bindings().size(); ++bindingIndex) {
            const MaterialBinding& binding = plan.bindings()[bindingIndex];
            for (const auto& [face, written] : {std::pair{Face::Front, binding.front}, {Face::Back, binding.back}}) {
                if (written < 0) continue;
                QCOMPARE(
                    describeMismatches(actual[plan.materials()[written].stored.name], plan, bindingIndex, face, 1e-4F),
                    "");
            }
        }
    }

    void externalEditOverridesGltfExtras() {
        const ExportDirectory directory;
        Material leaf = findPreset("leaf").material;
        QJsonObject gltf =
            QJsonDocument::fromJson(exportToText({makeMaterialsSubject({leaf}), *findExportFormat("a.gltf")}).toUtf8())
                .object();
        QJsonArray materials = gltf["materials"].toArray();
        QJsonObject front = materials[0].toObject();
        front["pbrMetallicRoughness"] = QJsonObject{{"baseColorFactor", QJsonArray{1, 0, 0, 1}}, {"metallicFactor", 0}};
        materials[0] = front;
        gltf["materials"] = materials;
        const Model model = openFile(directory.write("a.gltf", QJsonDocument(gltf).toJson())).scene.model;
        QCOMPARE(model.parts.size(), 2);
        QVERIFY(model.materials[model.parts[0].material].front.diffuse == Color(1, 0, 0, 1));
    }

    void gltfMappingInvertsImportMapping() {
        for (const float metal : {0.0F, 0.3F, 1.0F}) {
            for (const float roughness : {0.0F, 0.1F, 0.35F, 0.5F, 0.777F, 0.95F}) {
                for (const Color& base : {Color(0.9F, 0.6F, 0.2F, 1), Color(0.5F, 0.5F, 0.5F, 0.4F)}) {
                    const MetalRough actual = convertToMetalRough(convertToPhong({base, metal, roughness}));
                    QVERIFY(actual.base == base);
                    QVERIFY(isNear({actual.metallic, actual.roughness, 0, 0}, {metal, roughness, 0, 0}, 0.002F));
                }
            }
        }
        QVERIFY(convertToMetalRough(convertToPhong({.base = {1, 0.5F, 0, 1}, .unlit = true})).unlit);
    }

    void metalsAreDistinguishedFromPlastics() {
        const auto toMetalRough = [](const char* name) { return convertToMetalRough(findPreset(name).material.front); };
        for (const char* name : {"gold", "silver", "copper", "chrome", "brass", "bronze"})
            QVERIFY2(toMetalRough(name).metallic > 0.7F, name);
        for (const char* name : {"red plastic", "white plastic", "black plastic", "porcelain", "ruby", "red rubber"})
            QVERIFY2(toMetalRough(name).metallic < 0.1F, name);
        QVERIFY(toMetalRough("chalk").roughness > 0.8F);
        QVERIFY(toMetalRough("piano black").roughness < 0.4F);
    }

    void lossesAreDescribedAsText() {
        Material material{
            .name = "hot", .front = {.emission = {2, 0, 0, 1}, .colorIndexes = {1, 2, 3}}, .linked = false};
        QCOMPARE(describeLosses({makeMaterialsSubject({material}), *findExportFormat("a.mtl")}),
                 QStringList({"The back material is lost.", "The colour indexes are lost."}));
        QCOMPARE(
            describeLosses({makeMaterialsSubject({material, {.name = "cold"}}), *findExportFormat("a.x3d")}),
            QStringList({"Values outside 0 to 1 are lost: emission. (“hot”)", "The colour indexes are lost. (“hot”)"}));
        QCOMPARE(describeLosses({makeMaterialsSubject({material}), *findExportFormat("a.c")}), QStringList());
    }
};

BURNISH_SUITE(RoundTripTest)

}  // namespace burnish::test

#include "round_trip_test.moc"

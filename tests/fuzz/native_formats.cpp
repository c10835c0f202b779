// Fuzz targets for Burnish's native file formats and for images, all of which are parsed in the editor's process.
#include "fuzz/targets.h"
#include "models/export/export.h"
#include "models/files/document_file.h"
#include "models/files/edits.h"
#include "models/files/gltf_extras.h"
#include "models/files/json_file.h"
#include "models/files/scene_fields.h"
#include "models/files/texture_file.h"
#include "models/files/whole_file.h"
#include "models/library/default_scene.h"
#include "models/library/resources.h"
#include "models/library/rigs.h"
#include "models/palette/fit.h"
#include "samples/samples.h"
#include "teaching/lessons/lesson_file.h"

#include <QJsonDocument>

namespace burnish::test {
namespace {

QByteArrayList readBuiltInFiles(const QString& directory, const QString& suffix) {
    QByteArrayList contents;
    for (const QString& path : listResourceFiles(directory, suffix)) contents << readWholeFile(path);
    return contents;
}

QByteArray readFixture(const QString& name) { return readWholeFile(BURNISH_FIXTURES "/" + name); }

// Applies the document's edits to a small stub model, so that no input starts the import helper or a directory search.
Scene openWithStubModel(const QString& path) {
    Edits edits;
    Scene scene = readDocument(path, edits);
    const ModelSource source = scene.model.source;
    scene.model = makeSwatchModel({{.name = "paint"}, {.name = "Surface"}}, Swatch::Card);
    scene.model.markImported();
    applyEdits(scene.model, edits, path);
    scene.model.source = source;
    return scene;
}

void fuzzDocument(const QByteArray& input) {
    const QString path = writeTemporaryFile("a.burnish", input);
    Scene scene = openWithStubModel(path);
    const auto saveAndReopen = [&] {
        return openWithStubModel(writeTemporaryFile("a.burnish", serializeDocument(scene, path)));
    };
    requireNoFileError([&] {
        const Scene reloaded = saveAndReopen();
        requireProperty(reloaded.lighting == scene.lighting && reloaded.camera == scene.camera &&
                            reloaded.palette == scene.palette && reloaded.display == scene.display,
                        "a document round-trips");
        const auto serializeMaterial = [&](const Material& material) { return toJson(material, path); };
        requireProperty(std::ranges::equal(reloaded.model.materials, scene.model.materials, {}, serializeMaterial,
                                           serializeMaterial),
                        "a document's edits round-trip");
        freezePalette(scene);
        saveAndReopen();
    });
}

QByteArrayList makeDocumentSeeds() {
    Scene frozenPaletteScene = makeDefaultScene();
    freezePalette(frozenPaletteScene);
    Scene textured = makeSceneWithModel(makeSwatchModel({deserializePreset(readFixture("preset.bmat")).material}));
    return {readFixture("document.burnish"), serializeDocument(frozenPaletteScene, {}),
            serializeDocument(textured, {})};
}

ExportPlan makePresetExportPlan(const Preset& preset, const ExportFormat& format) {
    return {ExportSubject::fromPresets({preset}, {}), format, {}, Swatch::Card};
}

void fuzzPreset(const QByteArray& input) {
    const Preset preset = readPreset(writeTemporaryFile("a.bmat", input));
    requireJsonRoundTrip(preset.material);
    requireNoFileError([&] {
        const QByteArray text = serializePreset(preset);
        requireProperty(serializePreset(deserializePreset(text)) == text, "a preset round-trips");
        exportToText(makePresetExportPlan(preset, getExportFormats()[input.size() % getExportFormats().size()]));
    });
}

void fuzzRig(const QByteArray& input) {
    Rig rig = readRig(writeTemporaryFile("a.brig", input));
    requireNoFileError([&] {
        // writeRig() would block on a disk sync.
        const QByteArray text =
            writeJsonText({}, "burnish-rig", [&](JsonFields& fields) { describeFields(fields, rig.lighting); });
        requireProperty(readRig(writeTemporaryFile("a.brig", text)).lighting == rig.lighting, "a rig round-trips");
    });
}

void fuzzLesson(const QByteArray& input) {
    const Scene solution = readLesson(writeTemporaryFile("a.blesson", input)).buildAnswerScene();
    for (const Material& material : solution.model.materials) requireJsonRoundTrip(material);
    requireNoFileError([&] {
        Edits edits;
        readDocument(writeTemporaryFile("a.burnish", serializeDocument(solution, {})), edits);
    });
}

void fuzzExtras(const QByteArray& input) {
    QJsonObject material = QJsonDocument::fromJson(input).object();
    const std::optional<GltfExtras> extras = readGltfExtras(material, "a.gltf");
    if (!extras) throw FileError("a.gltf", "the material has no applicable extras");
    requireJsonRoundTrip(extras->exact);
    addGltfExtras(material, *extras);
    requireNoFileError([&] {
        const std::optional<GltfExtras> reloaded = readGltfExtras(material, "a.gltf");
        requireProperty(
            reloaded && reloaded->exact.front == extras->exact.front && reloaded->exact.back == extras->exact.back,
            "glTF extras round-trip");
    });
}

QByteArrayList makeExtrasSeeds() {
    QByteArrayList seeds;
    for (const Preset& preset :
         {findPreset("gold"), findPreset("leaf"), deserializePreset(readFixture("preset.bmat"))}) {
        const QString text = exportToText(makePresetExportPlan(preset, *findExportFormat("a.gltf")));
        for (const QJsonArray materials = QJsonDocument::fromJson(text.toUtf8())["materials"].toArray();
             const auto& material : materials)
            seeds << QJsonDocument(material.toObject()).toJson(QJsonDocument::Compact);
    }
    return seeds;
}

// An input whose second byte is not 0 or 1 is not a TGA file, and would only test Qt's decoders.
void fuzzTexture(const QByteArray& input) {
    if (input.size() < 2 || (input[1] & ~1) != 0) throw FileError("a.tga", "not a TGA file");
    const Texture texture = readTexture(writeTemporaryFile("a.tga", input));
    const QImage& pixels = texture.image->pixels;
    requireProperty(pixels.format() == QImage::Format_RGBA8888, "an image has the format RGBA8888");
    // A run of 128 pixels takes at least two bytes.
    requireProperty(pixels.sizeInBytes() / 4 <= 64 * input.size(), "an image has at most 64 pixels per input byte");
}

QByteArrayList makeTextureSeeds() {
    return {makeTgaHeader(false) + QByteArray::fromHex("00c800 0000c8"),
            makeTgaHeader(true) + QByteArray::fromHex("81 00c800")};
}

}  // namespace

QList<FuzzTarget> makeNativeFormatTargets() {
    return {
        {"document", makeDocumentSeeds, fuzzDocument},
        {"preset", [] { return readBuiltInFiles("presets/two-sided", presetSuffix) << readFixture("preset.bmat"); },
         fuzzPreset},
        {"rig", [] { return readBuiltInFiles("rigs", rigSuffix); }, fuzzRig},
        {"lesson", [] { return readBuiltInFiles("lessons", lessonSuffix); }, fuzzLesson},
        {"extras", makeExtrasSeeds, fuzzExtras},
        {"texture", makeTextureSeeds, fuzzTexture},
    };
}

}  // namespace burnish::test

#include "models/library/presets.h"

#include "models/files/file_error.h"
#include "models/files/json_file.h"
#include "models/files/scene_fields.h"
#include "models/files/texture_file.h"
#include "models/library/resources.h"

#include <QFileInfo>

namespace burnish {
namespace {

constexpr const char* presetFormat = "burnish-material";

void describePreset(JsonFields& fields, Preset& preset) {
    describeFields(fields, preset.material);
    fields.mapField("category", preset.category);
    fields.mapField("credit", preset.credit);
}

Preset makeSelfContained(Preset preset) {
    preset.material = embedTexture(preset.material);
    preset.material.clearIndexFits();
    // A missing texture has no image to embed, and keeps only its file name.
    if (std::optional<Texture>& texture = preset.material.texture)
        texture->path = texture->path.replace('\\', '/').section('/', -1);
    return preset;
}

// Applying a preset selects its displayed image, so the substitute's path is stored instead of the original path.
QStringList loadPresetTexture(Material& material, const QString& presetPath) {
    const QStringList warnings = loadTextures({&material, 1}, presetPath);
    if (material.texture) material.texture->originalPath.clear();
    return warnings;
}

QString normalizePresetName(const QString& name) { return name.toCaseFolded().remove(' ').remove('-').remove('_'); }

}  // namespace

const QList<Preset>& getBuiltInPresets() {
    static const QList<Preset> presets = [] {
        QList<Preset> all;
        for (const QString& path : listResourceFiles("presets", presetSuffix)) all << readPreset(path);
        std::ranges::sort(all, {},
                          [](const Preset& preset) { return std::tie(preset.category, preset.material.name); });
        return all;
    }();
    return presets;
}

Preset findPreset(const QString& nameOrPath, QStringList* warnings) {
    for (const Preset& preset : getBuiltInPresets()) {
        if (normalizePresetName(preset.material.name) == normalizePresetName(nameOrPath)) return preset;
    }
    if (QFileInfo::exists(nameOrPath)) return readPreset(nameOrPath, warnings);
    throw FileError(nameOrPath, FileError::tr("there is no such file, and no built-in preset of that name"));
}

Preset readPreset(const QString& path, QStringList* warnings) {
    Preset preset{.material = {.name = QFileInfo(path).completeBaseName()}, .path = path};
    const QStringList keyWarnings =
        readJsonFile(path, presetFormat, [&](JsonFields& fields) { describePreset(fields, preset); });
    const QStringList textureWarnings = loadPresetTexture(preset.material, path);
    if (warnings) *warnings << keyWarnings << textureWarnings;
    return preset;
}

void writePreset(const Preset& preset, const QString& path) {
    Preset written = makeSelfContained(preset);
    writeJsonFile(path, presetFormat, [&](JsonFields& fields) { describePreset(fields, written); });
}

QStringList listPresetWriteWarnings(const Material& material) {
    if (!material.texture || material.texture->isLoaded()) return {};
    return {FileError::tr("The preset “%1” was saved without its image, because the texture “%2” is missing or "
                          "unreadable. It contains only the file name.")
                .arg(material.name, material.texture->path)};
}

QByteArray serializePreset(const Preset& preset) {
    Preset written = makeSelfContained(preset);
    return writeJsonText({}, presetFormat, [&](JsonFields& fields) { describePreset(fields, written); });
}

Preset deserializePreset(const QByteArray& text, QStringList* warnings) {
    const QString name = FileError::tr("The pasted text");
    Preset preset;
    const QStringList keyWarnings =
        readJsonText(text, name, presetFormat, [&](JsonFields& fields) { describePreset(fields, preset); });
    const QStringList textureWarnings = loadPresetTexture(preset.material, name);
    if (warnings) *warnings << keyWarnings << textureWarnings;
    return preset;
}

void applyPreset(Material& material, const Material& preset, Face face) {
    if (face != Face::FrontAndBack) {
        material.setSide(face, preset.side(face));
        // Stop colour-material tracking on this face, because the tracked colour would override the preset.
        ColorMaterial& tracking = material.colorMaterial;
        if (tracking.face == face) tracking.enabled = false;
        if (tracking.enabled) tracking.face = face == Face::Front ? Face::Back : Face::Front;
        return;
    }
    material.front = preset.front;
    material.back = preset.back;
    material.linked = preset.linked;
    material.colorMaterial = preset.colorMaterial;
    if (preset.texture) {
        material.texture = preset.texture;
        material.alphaMode = preset.alphaMode;
        material.alphaCutoff = preset.alphaCutoff;
    }
}

}  // namespace burnish

#include "ui/materials/material_files.h"

#include "document/material_edits.h"
#include "models/files/texture_file.h"
#include "models/library/user_presets.h"
#include "ui/files/dialogs.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QImageReader>

namespace burnish {

void applyToSelection(Document& document, const Material& preset, Face face) {
    document.editSelectedMaterials(MainWindow::tr("Apply %1").arg(preset.name),
                                   [&](Material& material) { applyPreset(material, preset, face); });
}

void postWarnings(MainWindow& window, const QStringList& warnings) {
    if (!warnings.isEmpty()) window.notices().post({.kind = Notice::Kind::Warning, .text = warnings.join('\n')});
}

void loadPreset(MainWindow& window, const QString& path) {
    QStringList warnings;
    window.notices().runReportingErrors(
        [&] { applyToSelection(window.document(), readPreset(path, &warnings).material); });
    postWarnings(window, warnings);
}

void browseForPreset(MainWindow& window) {
    const QString path = promptForOpenPath(&window, MainWindow::tr("Load preset"),
                                           {makeNameFilter(MainWindow::tr("Material presets"), {presetSuffix})});
    if (!path.isEmpty()) loadPreset(window, path);
}

bool savePreset(MainWindow& window, const Preset& preset, const QString& path) {
    if (!window.notices().runReportingErrors([&] { writePreset(preset, path); })) return false;
    postWarnings(window, listPresetWriteWarnings(preset.material));
    return true;
}

void savePresetAs(MainWindow& window) {
    const Preset preset{getCurrentMaterial(window.document())};
    const QString path = promptForSavePath(&window, MainWindow::tr("Save preset"), escapeFileName(preset.material.name),
                                           MainWindow::tr("Material presets"), presetSuffix);
    if (!path.isEmpty()) savePreset(window, preset, path);
}

QStringList listImageSuffixes() {
    return QString::fromLatin1(QImageReader::supportedImageFormats().join(' ')).split(' ');
}

void loadTexture(MainWindow& window, const QString& path) {
    QStringList warnings;
    window.notices().runReportingErrors([&] {
        const Texture loaded = readTexture(path);
        warnings = listImageWarnings(loaded);
        window.document().editSelectedMaterials(MainWindow::tr("Assign texture"), [&](Material& material) {
            // Replacing the image preserves the texture's other settings.
            material.texture = material.texture.value_or(loaded);
            material.texture->path = loaded.path;
            material.texture->image = loaded.image;
            material.texture->originalPath.clear();
        });
    });
    postWarnings(window, warnings);
}

void browseForTexture(MainWindow& window) {
    const QString path = promptForOpenPath(&window, MainWindow::tr("Choose a texture"),
                                           {makeNameFilter(MainWindow::tr("Images"), listImageSuffixes())});
    if (!path.isEmpty()) loadTexture(window, path);
}

}  // namespace burnish

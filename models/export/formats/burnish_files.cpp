// Burnish's native formats. Unlike a saved file, an exported file includes all of its dependencies.
#include "models/export/formats/table.h"
#include "models/export/output.h"
#include "models/export/package/package.h"
#include "models/export/plan.h"
#include "models/files/document_file.h"
#include "models/files/json_file.h"
#include "models/files/texture_file.h"
#include "models/library/default_scene.h"
#include "models/scene/name_uniquifier.h"

#include <QDir>

namespace burnish {
namespace {

void requireSideFiles(const Output& output) {
    if (!output.isFile()) throw output.makeError(ExportFormat::tr("in this format, it can hold only one material"));
}

// Embeds the texture without its metadata, and reduces its path to the file name, also if it is missing.
Material makeMaterialPortable(const Material& original) {
    Material material = embedTexture(original);
    if (material.texture) {
        material.texture->path = extractFileName(material.texture->path);
        material.texture->originalPath.clear();
    }
    return material;
}

void writePresets(const ExportPlan& plan, Output& output) {
    if (output.isFile()) requireNoNewerVersion(output.path());
    const QList<Material>& materials = plan.model().materials;
    if (materials.size() > 1) requireSideFiles(output);
    output.setExpectedRowCount(materials.size());
    NameUniquifier names(Qt::CaseInsensitive);
    for (qsizetype i = 0; i < materials.size(); ++i) {
        Preset preset = plan.subject().presets.value(i);
        preset.material = makeMaterialPortable(materials[i]);
        if (i == 0) {
            output.write(serializePreset(preset));
        } else {
            constexpr qsizetype maxNameLength = 48;
            const QString identifier = toAsciiIdentifier(preset.material.name).left(maxNameLength);
            const QString name = names.makeUnique(output.getFileStem() + '-' + identifier) + '.' + presetSuffix;
            requireNoNewerVersion(QFileInfo(output.path()).dir().filePath(name));
            output.addSideFile(name, serializePreset(preset));
        }
        output.advanceProgress(1);
    }
}

QStringList listPresetRemarks(const ExportPlan& plan) {
    const qsizetype count = plan.model().materials.size();
    if (count < 2) return {};
    return {ExportFormat::tr("A preset holds one material, so each after the first gets a file beside it (%1 in all).")
                .arg(count)};
}

// A document stores edits to a model, so materials need a model: the shader ball for one material, or an MTL library of
// placeholder materials for several.
Model makeCarrierModel(const QList<Material>& materials, Output& output) {
    Model model = materials.size() == 1 ? makeDefaultScene().model : Model{.materials = materials};
    QByteArray library;
    for (qsizetype i = 0; i < materials.size(); ++i) {
        const QString placeholderName = materials.size() == 1 ? model.materials[0].name : QString::number(i + 1);
        library += "newmtl " + placeholderName.toUtf8() + '\n';
        model.materials[i] = materials[i];
        model.materials[i].imported = std::make_shared<const Material>(Material{.name = placeholderName});
    }
    if (materials.size() > 1) {
        requireSideFiles(output);
        const QString name = output.getFileStem() + "_files/swatches.mtl";
        output.addSideFile(name, library);
        model.source.path = QFileInfo(output.path()).absoluteDir().filePath(name);
    }
    return model;
}

void writeDocument(const ExportPlan& plan, Output& output) {
    if (output.isFile()) requireNoNewerVersion(output.path());
    Scene scene = plan.subject().scene;
    Model& model = scene.model;
    if (plan.subject().hasOnlyMaterials()) {
        model = makeCarrierModel(plan.model().materials, output);
    } else if (output.isFile() && !model.source.path.isEmpty()) {
        packageModel(model, output);
    } else if (model.source.path.isEmpty()) {
        model.source.searchDirectories.clear();
    }
    for (Material& material : model.materials) {
        if (model.source.path.isEmpty() || !material.imported || material.texture != material.imported->texture)
            material = makeMaterialPortable(material);
    }
    output.write(serializeDocument(scene, output.path()));
}

}  // namespace

ExportFormat makeBmatFormat() {
    return {.suffix = presetSuffix,
            .title = ExportFormat::tr("Burnish preset"),
            .geometry = ExportFormat::Geometry::Never,
            .supportLevel = ExportFormat::SupportLevel::Lossless,
            .listRemarks = listPresetRemarks,
            .write = writePresets};
}

ExportFormat makeBurnishFormat() {
    return {.suffix = documentSuffix,
            .title = ExportFormat::tr("Burnish document"),
            .geometry = ExportFormat::Geometry::ByReference,
            .supportLevel = ExportFormat::SupportLevel::Lossless,
            .write = writeDocument};
}

}  // namespace burnish

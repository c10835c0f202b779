#include "models/files/edits.h"

#include "models/files/file_error.h"
#include "models/files/paths.h"
#include "models/files/scene_fields.h"
#include "models/files/texture_file.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <ranges>

namespace burnish {
namespace {

// Returns the values of `edited` that differ from `original`, or that still equal those in `previousChanges`.
QJsonObject diffJsonObjects(const QJsonObject& edited, const QJsonObject& original,
                            const QJsonObject& previousChanges) {
    QJsonObject changes;
    for (const QString& key : edited.keys()) {
        const QJsonValue value = edited[key];
        if (original[key].isObject() && key != "texture") {
            const QJsonObject inner =
                diffJsonObjects(value.toObject(), original[key].toObject(), previousChanges[key].toObject());
            if (!inner.isEmpty()) changes[key] = inner;
        } else if (value != original[key] || value == previousChanges[key]) {
            changes[key] = value;
        }
    }
    return changes;
}

bool hasSubstituteTexture(const Material& material) {
    return material.texture && !material.texture->originalPath.isEmpty();
}

// Invariant: an edit names the texture that was chosen, never a substitute for it.
QJsonObject serializeMaterial(Material material, const QString& path) {
    if (hasSubstituteTexture(material)) material.texture->path = material.texture->originalPath;
    return toJson(material, path);
}

QJsonObject computeMaterialChanges(Material material, QJsonObject previousChanges, const QString& path) {
    Material original = *material.imported;
    if (material.texture && material.texture == original.texture) {
        material.texture = original.texture = std::nullopt;
        previousChanges.remove("texture");
    }
    // When a linked material is read, its back is initialized from its front.
    if (material.linked) original.back = material.back;
    QJsonObject changes =
        diffJsonObjects(serializeMaterial(material, path), serializeMaterial(original, path), previousChanges);
    if (!material.linked && !changes.isEmpty()) changes["linked"] = false;
    return changes;
}

// `source.path` may already name the next file to import, or an exported copy.
QString getImportedPath(const Model& model) { return model.files.value(0, model.source.path); }

// The file to which texture paths are relative. A built-in shape has none, and must not use the working directory.
QString getTextureBasePath(const Model& model) { return model.source.path.isEmpty() ? "/" : model.source.path; }

QString getDefaultPartName(const Model& model) { return QFileInfo(getImportedPath(model)).completeBaseName(); }

// Omits the texture if it is embedded in the model, or if the importer did not find it: such a path is meaningful only
// with the model.
QJsonObject serializeImportedValues(Material imported, const Model& model) {
    const std::optional<Texture>& texture = imported.texture;
    if (texture && (texture->isLoaded() ? !texture->image->embedded.isEmpty() : !model.importFailure))
        imported.texture.reset();
    return toJson(imported, getImportedPath(model));
}

// Loads the textures that `containingFile` names. A missing one gets an absolute path, which stays valid when the
// document is saved elsewhere, unless it is the imported texture under the model's name for it.
QStringList loadStoredTextures(std::span<Material> materials, const QString& containingFile, Model& model) {
    QStringList warnings =
        loadTextures(materials, containingFile, model.source.searchDirectories, &model.expectedFiles);
    for (Material& material : materials) {
        std::optional<Texture>& texture = material.texture;
        if (!texture || texture->isLoaded() || texture->path.isEmpty()) continue;
        const Material* imported = material.imported.get();
        if (imported && imported->texture && imported->texture->path == texture->path) continue;
        texture->path = resolveStoredPath(texture->path, containingFile);
    }
    return warnings;
}

// Whether `edit` contains only Side::indexFit, which is derived state.
bool hasOnlyIndexFits(const Edits::MaterialEdit& edit) {
    return std::ranges::all_of(edit.changes.keys(), [&](const QString& key) {
        if (key == "linked") return edit.changes[key] == edit.importedValues[key];
        if (key != "front" && key != "back") return false;
        return std::ranges::all_of(edit.changes[key].toObject().keys(), [](const QString& sideKey) {
            return sideKey == "fittedIndexes" || sideKey == "suppressesHighlight";
        });
    });
}

// Appends the edited materials that `model` lacks, as they were last imported. Returns the warnings.
QStringList restoreAbsentMaterials(Model& model, const Edits& edits, const QString& path) {
    QSet<QString> names;
    for (const Material& material : std::as_const(model.materials)) names << material.name;
    QStringList warnings;
    QList<Material> restored;
    for (const Edits::MaterialEdit& edit : edits.materials) {
        const bool absent = !names.contains(edit.importedName);
        if (absent && !model.importFailure && hasOnlyIndexFits(edit)) continue;
        if (absent || !model.missingFiles.isEmpty()) model.pendingEdits[edit.importedName] = edit.changes;
        if (!absent) continue;
        // A built-in shape's document keeps the edited materials of the other shapes.
        if (!model.importFailure && !model.source.path.isEmpty()) {
            warnings << JsonFields::tr("The model no longer has a material “%1”. Your edits to it are kept.")
                            .arg(edit.importedName);
        }
        Material& material = restored.emplace_back(edit.imported ? *edit.imported : Material());
        if (!edit.imported) {
            warnings << JsonFields::readObject(path, edit.importedValues,
                                               [&](JsonFields& fields) { describeFields(fields, material); });
        }
        material.name = edit.importedName;
        names << material.name;
    }
    warnings << loadStoredTextures(restored, getTextureBasePath(model), model);
    for (const Material& material : std::as_const(restored)) {
        model.materials << material;
        model.materials.last().imported = std::make_shared<const Material>(material);
    }
    return warnings;
}

// Returns the newly imported image if it comes from the same file, because it is newer. Otherwise returns `edit.image`.
std::shared_ptr<const TextureImage> findDecodedImage(const Material& material, const Edits::MaterialEdit& edit) {
    if (material.texture->image || !material.imported) return edit.image;
    const std::optional<Texture>& imported = material.imported->texture;
    return imported && imported->isLoaded() && imported->path == material.texture->path ? imported->image : edit.image;
}

// The substitute that `edit` or the import has already found for the texture at `originalPath`, or the empty string.
// A new search starts from another directory, and may not find it.
QString findKnownSubstitute(const Material& material, const Edits::MaterialEdit& edit, const QString& originalPath) {
    if (QFileInfo(originalPath).isFile()) return {};
    if (QFileInfo(edit.substitutePath).isFile()) return edit.substitutePath;
    if (!material.imported || !hasSubstituteTexture(*material.imported)) return {};
    const Texture& imported = *material.imported->texture;
    return QFileInfo(imported.originalPath).fileName() == QFileInfo(originalPath).fileName() ? imported.path
                                                                                             : QString();
}

// Sets the path and the image of an edited texture to those that are already known. Returns the warnings.
QStringList restoreEditedTexture(Material& material, const Edits::MaterialEdit& edit, const QString& containingFile,
                                 ImagePolicy policy) {
    Texture& texture = *material.texture;
    QStringList warnings;
    if (!texture.image && !texture.path.isEmpty()) {
        const QString originalPath = resolveStoredPath(texture.path, containingFile);
        if (const QString substitute = findKnownSubstitute(material, edit, originalPath); !substitute.isEmpty()) {
            warnings << FileError::tr("“%1” was not found, so “%2” is used instead.").arg(originalPath, substitute);
            texture.originalPath = originalPath;
            texture.path = substitute;
        }
    }
    const bool isImageCurrent = edit.substitutePath.isEmpty() || edit.substitutePath == texture.path;
    if (policy == ImagePolicy::Reuse && isImageCurrent) texture.image = findDecodedImage(material, edit);
    return warnings;
}

void applyFlips(Model& model, const Edits& edits) {
    QSet<QString> partNames;
    for (const Part& part : std::as_const(model.parts)) partNames << part.name;
    // Unnamed parts are called "file", "file (2)" and so on, and must keep their flips when the file is renamed.
    const QRegularExpression defaultName('^' + QRegularExpression::escape(edits.defaultPartName) + R"(( \(\d+\))?$)");
    QSet<QString> flipped;
    for (QString name : edits.flippedParts) {
        if (!partNames.contains(name) && defaultName.match(name).hasMatch()) {
            const QString renamed = getDefaultPartName(model) + name.sliced(edits.defaultPartName.size());
            if (partNames.contains(renamed)) name = renamed;
        }
        if (!partNames.contains(name)) model.absentFlippedParts << name;
        flipped << name;
    }
    for (Part& part : model.parts) {
        if (flipped.contains(part.name)) part.flip();
    }
}

}  // namespace

Edits extractEdits(const Model& model, const QString& path) {
    Edits edits{.defaultPartName = getDefaultPartName(model)};
    for (const Material& material : model.materials) {
        // A built-in shape's materials are stored in full, so that a later version may change the shape's defaults.
        const bool storesAllValues = !material.imported || model.source.path.isEmpty();
        Material comparable = material;
        comparable.imported = nullptr;
        const QString name = material.imported ? material.imported->name : material.name;
        const QJsonObject previousChanges = model.pendingEdits.value(name);
        if (!storesAllValues && comparable == *material.imported && previousChanges.isEmpty()) continue;
        edits.materials.append(
            {.importedName = name,
             .changes = storesAllValues ? serializeMaterial(material, path)
                                        : computeMaterialChanges(material, previousChanges, path),
             .importedValues = storesAllValues ? QJsonObject() : serializeImportedValues(*material.imported, model),
             .imported = material.imported,
             .image = material.texture ? material.texture->image : nullptr,
             .substitutePath = hasSubstituteTexture(material) ? material.texture->path : QString()});
    }
    for (const Part& part : model.parts) {
        if (part.flipped) edits.flippedParts << part.name;
    }
    edits.flippedParts << model.absentFlippedParts;
    return edits;
}

QStringList applyEdits(Model& model, const Edits& edits, const QString& path, ImagePolicy policy) {
    QStringList warnings = restoreAbsentMaterials(model, edits, path);
    QHash<QString, qsizetype> indexes;
    for (const auto& [index, material] : std::views::enumerate(model.materials)) indexes[material.name] = index;

    const QString containingFile = path.isEmpty() ? getTextureBasePath(model) : path;
    QList<qsizetype> retextured;
    for (const Edits::MaterialEdit& edit : edits.materials) {
        if (!indexes.contains(edit.importedName)) continue;
        Material& material = model.materials[indexes[edit.importedName]];
        warnings << JsonFields::readObject(path, edit.changes,
                                           [&](JsonFields& fields) { describeFields(fields, material); });
        if (!edit.changes.contains("texture") || !material.texture) continue;
        warnings << restoreEditedTexture(material, edit, containingFile, policy);
        retextured << indexes[edit.importedName];
    }
    QList<Material> loaded;
    for (const qsizetype index : std::as_const(retextured)) loaded << model.materials[index];
    warnings << loadStoredTextures(loaded, containingFile, model);
    for (const auto& [index, material] : std::views::zip(retextured, loaded)) model.materials[index] = material;

    applyFlips(model, edits);
    return warnings;
}

void describeFields(JsonFields& fields, Edits& edits) {
    fields.mapList("materials", edits.materials, [](JsonFields& inner, Edits::MaterialEdit& edit) {
        inner.mapField("material", edit.importedName);
        inner.mapRawObject("set", edit.changes);
        if (inner.isReading() || !edit.importedValues.isEmpty()) inner.mapRawObject("imported", edit.importedValues);
    });
    fields.mapStrings("flippedParts", edits.flippedParts);
}

}  // namespace burnish

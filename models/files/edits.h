#pragma once

#include "models/files/json_fields.h"
#include "models/scene/model.h"

namespace burnish {

// The user's changes to a model, stored separately so that they can be applied to a later version of its file.
struct Edits {
    struct MaterialEdit {
        QString importedName;
        QJsonObject changes;  // The part of a material's JSON that differs from what was imported.
        // The imported material's JSON, used if the model no longer has the material. May be empty. Its texture path is
        // relative to the model.
        QJsonObject importedValues;
        std::shared_ptr<const Material> imported;   // Not saved.
        std::shared_ptr<const TextureImage> image;  // The edited material's decoded texture. Not saved.
        QString substitutePath;  // The file that `image` came from, if `changes` names another. Not saved.
    };

    QList<MaterialEdit> materials;
    QStringList flippedParts;
    QString defaultPartName;  // The importer's name for unnamed parts. Not saved.
};

// Whether an edit's texture is decoded again, or taken from MaterialEdit::image.
enum class ImagePolicy { Reload, Reuse };

// In both functions, `path` is the document's path. Texture paths are relative to it, or absolute if it is empty.
Edits extractEdits(const Model& model, const QString& path);
// An edit to a material that no longer exists is kept, on a material that no part uses. The flip of a missing part is
// kept too. Returns the warnings.
QStringList applyEdits(Model& model, const Edits& edits, const QString& path, ImagePolicy policy = ImagePolicy::Reload);

void describeFields(JsonFields& fields, Edits& edits);

}  // namespace burnish

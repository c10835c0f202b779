// Burnish's data in the `extras` of a glTF material, which preserves the values that metallic-roughness cannot express.
#pragma once

#include "models/scene/material.h"

#include <QJsonObject>

namespace burnish {

struct GltfExtras {
    Material exact;           // Without the name and texture, which glTF stores itself.
    bool inwardCopy = false;  // The glTF material exists only to show the back of `exact` in other programs.
};

void addGltfExtras(QJsonObject& gltfMaterial, const GltfExtras& extras);

// Returns nullopt if another program has changed the material's factors since the export, so that its change takes
// precedence. Throws a FileError that names `path`.
std::optional<GltfExtras> readGltfExtras(const QJsonObject& gltfMaterial, const QString& path);

}  // namespace burnish

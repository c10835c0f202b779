#pragma once

#include <assimp/scene.h>
#include <QStringList>

namespace burnish {

// For the formats that Burnish reads itself. Fills an empty scene with a root, and under it a node for each name, which
// holds the empty mesh of the same number.
void makeFlatScene(aiScene& scene, const QString& rootName, const QStringList& names);

}  // namespace burnish

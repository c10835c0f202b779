#pragma once

#include "models/scene/material.h"

#include <QStringList>

namespace burnish {

struct MtlEntry {
    QByteArray name;  // In the file's own encoding, whatever that is.
    Material material;
    QStringList mapNames;  // The files of all its maps, including those that Burnish does not use.
};

// Assimp misreads too much of MTL for its result to be corrected: indented lines, one-number colours, `d` beside
// `Tr`, and texture options. Textures are named as the library names them.
QList<MtlEntry> parseMtl(const QByteArray& content, QStringList& warnings);

}  // namespace burnish

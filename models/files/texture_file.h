#pragma once

#include "models/scene/material.h"

#include <QStringList>

#include <span>

namespace burnish {

// Throws FileError.
Texture readTexture(const QString& path);

// The source file of a loaded texture, or a PNG encoding if that file is missing or is neither PNG nor JPEG.
// stripImageMetadata() has been applied to it.
struct ImageFile {
    QByteArray content;
    QString suffix;  // "png" or "jpg".

    QString getMimeType() const { return suffix == "png" ? "image/png" : "image/jpeg"; }
};
ImageFile encodePortableImage(const Texture& texture);

// Returns `material` with its texture's image embedded, without metadata, so that it depends on no external file.
Material embedTexture(Material material);

// Finds and decodes the textures that have no pixels yet, in parallel and once per image. A texture that fails stays
// missing. Returns the warnings, and appends FileFinder::expectedFiles() to `expectedFiles`. Throws OutOfMemoryError.
QStringList loadTextures(std::span<Material> materials, const QString& referrerPath,
                         const QStringList& searchDirectories = {}, QStringList* expectedFiles = nullptr);

// Returns one warning if the texture's image is incomplete, and otherwise an empty list.
QStringList listImageWarnings(const Texture& texture);

}  // namespace burnish

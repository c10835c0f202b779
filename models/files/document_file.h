#pragma once

#include "models/files/file_error.h"
#include "models/scene/scene.h"

namespace burnish {

struct Edits;

inline constexpr QLatin1StringView documentSuffix("burnish");

// Writes atomically, with paths relative to the document. Throws FileError, also if `path` has a newer format version.
void saveDocument(const Scene& scene, const QString& path);
// Returns the content that saveDocument() would write to `path`. If `path` is empty, stored paths are absolute.
QByteArray serializeDocument(Scene scene, const QString& path);

// Reads only the document file: the model has only its `source` set, and openFile() imports it. Throws FileError.
Scene readDocument(const QString& path, Edits& edits, QStringList* warnings = nullptr);

}  // namespace burnish

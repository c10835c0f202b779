// The container that documents, presets and rigs share: a JSON object with "format" and "version" keys.
#pragma once

#include "models/files/json_fields.h"

namespace burnish {

// `path` is used in error messages and as the base of relative paths. Reading returns a warning for each unknown key.
QStringList readJsonText(const QByteArray& text, const QString& path, const QString& format,
                         const JsonFields::Describe& describe);
QByteArray writeJsonText(const QString& path, const QString& format, const JsonFields::Describe& describe);

// Throws FileError if the file at `path` has a newer format version.
void requireNoNewerVersion(const QString& path);

// Both throw FileError, also for a file from a newer version, which is neither read nor replaced.
QStringList readJsonFile(const QString& path, const QString& format, const JsonFields::Describe& describe);
void writeJsonFile(const QString& path, const QString& format, const JsonFields::Describe& describe);

}  // namespace burnish

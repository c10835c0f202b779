// The user's presets, stored as files in the application's data directory.
#pragma once

#include "models/library/presets.h"

namespace burnish {

// Creates the directory if it does not exist.
QString getUserPresetDirectory();
QString getUserPresetPath(const QString& name);

// Returns the presets sorted by file name. Appends each read error and warning to `problems`.
QList<Preset> readPresetDirectory(const QString& path, QStringList& problems);
inline QList<Preset> readUserPresets(QStringList& problems) {
    return readPresetDirectory(getUserPresetDirectory(), problems);
}

// Saves each material under an unused name, with its texture embedded, unless an identical preset exists. Returns the
// number of presets added. Throws FileError.
int addUserPresets(const QList<Material>& materials);

// Percent-encodes the characters that are unsafe in a file name. Distinct names stay distinct.
QString escapeFileName(const QString& name);

}  // namespace burnish

#pragma once

#include <QStringList>

namespace burnish {

// Returns the sorted paths of the built-in files with `suffix` under resources/`directory`.
QStringList listResourceFiles(const QString& directory, const QString& suffix);

}  // namespace burnish

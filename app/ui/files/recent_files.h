#pragma once

#include <QStringList>

namespace burnish {

// Returns the paths, most recent first.
QStringList getRecentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

}  // namespace burnish

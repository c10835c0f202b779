#include "ui/files/recent_files.h"

#include "models/files/paths.h"
#include "ui/settings.h"

namespace burnish {

QStringList getRecentFiles() { return openSettings().value("recentFiles").toStringList(); }

void addRecentFile(const QString& path) {
    constexpr int maxRecentFileCount = 10;
    QStringList files = QStringList{makeAbsolutePath(path)} + getRecentFiles();
    files.removeDuplicates();
    openSettings().setValue("recentFiles", files.mid(0, maxRecentFileCount));
}

void clearRecentFiles() { openSettings().remove("recentFiles"); }

}  // namespace burnish

#include "models/library/resources.h"

#include <QDirIterator>

// A static library's resources are linked only if they are referenced. Q_INIT_RESOURCE cannot be used in a namespace.
static void linkLibraryResources() {  // NOLINT(misc-use-anonymous-namespace)
    Q_INIT_RESOURCE(library);
}

namespace burnish {

QStringList listResourceFiles(const QString& directory, const QString& suffix) {
    linkLibraryResources();
    QStringList paths;
    QDirIterator files(":/" + directory, {"*." + suffix}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) paths << files.next();
    paths.sort();
    return paths;
}

}  // namespace burnish

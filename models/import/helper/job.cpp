#include "job.h"

#include "models/files/file_error.h"

#include <QFileInfo>

namespace burnish {

void ImportJob::admit(const QString& path) {
    if (files.contains(path)) return;
    if (allowedSideFiles && !allowedSideFiles->contains(path))
        fail(tr("“%1” was not read, because the model does not declare it as a valid buffer").arg(path));
    files << path;
    warnings << finder.listRelocationWarnings(path);
    inputBytes_ += QFileInfo(path).size();
    allow(inputBytes_);
}

void ImportJob::addReferencedFile(const std::optional<QString>& path) {
    if (path && !files.contains(*path)) files << *path;
}

void ImportJob::noteMissing(const QString& name) {
    if (missingFiles.contains(name)) return;
    missingFiles << name;
    warnings << tr("The file “%1” was not found.").arg(name);
}

void ImportJob::fail(const QString& cause) const { throw FileError(source.path, cause); }

}  // namespace burnish

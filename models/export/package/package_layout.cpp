#include "models/export/package/package_layout.h"

#include "models/export/names.h"
#include "models/files/file_finder.h"
#include "models/scene/name_uniquifier.h"

#include <QDir>
#include <QRegularExpression>

namespace burnish {
namespace {

// Resolves only the directory. A symbolic link to a file keeps its name, by which the model refers to it.
QString canonicalizeDirectory(const QString& path) {
    const QFileInfo file(path);
    return QDir(file.dir().canonicalPath()).filePath(file.fileName());
}

bool isBelowDirectory(const QString& path, const QString& directory) {
    return path.startsWith(directory.endsWith('/') ? directory : directory + '/');
}

// Returns the outermost of the model's directory and its parents that is needed to contain `paths`. It is never
// above the home directory, whose name would then be in the package.
QString findPackageRoot(const QString& modelPath, const QStringList& paths, int maxParentCount) {
    QString root = QFileInfo(modelPath).path();
    QString candidate = root;
    for (int parentCount = 1; parentCount <= maxParentCount; ++parentCount) {
        const QString child = std::exchange(candidate, QFileInfo(candidate).path());
        if (QDir(candidate).isRoot() || isBelowDirectory(QDir::home().canonicalPath(), candidate)) break;
        const auto needsCandidate = [&](const QString& path) {
            return isBelowDirectory(path, candidate) && !isBelowDirectory(path, child);
        };
        if (std::ranges::any_of(paths, needsCandidate)) root = candidate;
    }
    return root;
}

}  // namespace

PackageLayout::PackageLayout(ModelSource source, const QStringList& sidePaths, int maxParentCount)
    : source_(std::move(source)) {
    QStringList paths = QStringList(source_.path) + sidePaths;
    for (QString& path : paths) path = canonicalizeDirectory(path);
    const QDir root(findPackageRoot(paths.first(), paths, maxParentCount));
    NameUniquifier directoryNames;
    for (const QString& path : std::as_const(paths)) {
        if (isBelowDirectory(path, root.path()))
            directoryNames.makeUnique(root.relativeFilePath(path).section('/', 0, 0));
    }
    QHash<QString, QString> externalDirectories;
    for (const QString& path : std::as_const(paths)) {
        if (isBelowDirectory(path, root.path())) {
            copyNames_[path] = root.relativeFilePath(path);
            continue;
        }
        QString& directory = externalDirectories[QFileInfo(path).path()];
        if (directory.isEmpty()) directory = directoryNames.makeUnique("external");
        copyNames_[path] = directory + '/' + QFileInfo(path).fileName();
    }
}

QString PackageLayout::getCopyName(const QString& path) const { return copyNames_.value(canonicalizeDirectory(path)); }

std::optional<QString> PackageLayout::relocateReference(const QString& reference, const QString& referrerPath) const {
    static const QRegularExpression absolutePrefix(R"((?i)^"?([/\\]|[a-z]:[/\\]|file:))");
    const std::optional<QString> target = FileFinder(referrerPath, source_.searchDirectories).findFile(reference);
    const QString copyName = target ? getCopyName(*target) : QString();
    if (copyName.isEmpty())
        return reference.contains(absolutePrefix) ? std::optional(extractFileName(reference)) : std::nullopt;
    const QString relativePath = QFileInfo('/' + getCopyName(referrerPath)).dir().relativeFilePath('/' + copyName);
    return relativePath == reference ? std::nullopt : std::optional(relativePath);
}

}  // namespace burnish

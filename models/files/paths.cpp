#include "models/files/paths.h"

#include <QDir>

#include <filesystem>

namespace burnish {
namespace {

// Linux's limit, which ends a cycle of links.
constexpr int maxLinkCount = 40;

enum class LinkPolicy { Resolve, Keep };

// The root directory is the empty string, in `directory` and in the result.
QString walkPath(QString directory, const QString& path, LinkPolicy policy, int& linkCount) {
    if (path.startsWith('/')) directory.clear();
    for (const QString& component : path.split('/', Qt::SkipEmptyParts)) {
        if (component == ".") continue;
        if (component == "..") {
            if (policy == LinkPolicy::Keep && QFileInfo(directory).isSymbolicLink())
                directory = walkPath({}, directory, LinkPolicy::Resolve, linkCount);
            directory.truncate(directory.lastIndexOf('/'));
            continue;
        }
        const QString entry = directory + '/' + component;
        std::error_code error;
        const std::filesystem::path target = std::filesystem::read_symlink(QFile::encodeName(entry).data(), error);
        const bool follow = policy == LinkPolicy::Resolve && !error && linkCount++ < maxLinkCount;
        directory = follow ? walkPath(directory, QFile::decodeName(target.c_str()), policy, linkCount) : entry;
    }
    return directory;
}

QString normalizePath(const QString& path, LinkPolicy policy) {
    if (path.isEmpty() || path.startsWith(':') || path.size() > maxPathLength) return QDir::cleanPath(path);
    int linkCount = 0;
    const QString absolute = path.startsWith('/') ? path : QDir::currentPath() + '/' + path;
    const QString normalized = walkPath({}, absolute, policy, linkCount);
    return normalized.isEmpty() ? QDir::rootPath() : normalized;
}

QDir resolveParentDirectory(const QString& file) { return QFileInfo(resolvePath(file)).path(); }

}  // namespace

QString resolvePath(const QString& path) { return normalizePath(path, LinkPolicy::Resolve); }

QString makeAbsolutePath(const QString& path) { return normalizePath(path, LinkPolicy::Keep); }

QString resolveStoredPath(const QString& path, const QString& containingFile) {
    return makeAbsolutePath(resolveParentDirectory(containingFile).filePath(path));
}

QString makeStoredPath(const QString& path, const QString& containingFile) {
    if (!path.startsWith('/') || path.size() > maxPathLength) return path;
    // `base` contains no links, so a lexical relative path from it is correct for every equivalent form of `path`.
    const QDir base = resolveParentDirectory(containingFile);
    const QString absolute = makeAbsolutePath(path);
    QString best = base.relativeFilePath(absolute);
    for (qsizetype end = absolute.indexOf('/', 1); end > 0 && best.startsWith("../");
         end = absolute.indexOf('/', end + 1)) {
        const QString candidate = base.relativeFilePath(resolvePath(absolute.first(end)) + absolute.sliced(end));
        if (candidate.count("../") < best.count("../")) best = candidate;
    }
    return best;
}

}  // namespace burnish

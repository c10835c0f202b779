// Path resolution with the operating system's semantics: ".." after a symbolic link is the parent of the link's target.
// QDir::cleanPath() and QFileInfo::absoluteFilePath() remove ".." lexically, and so may name another file.
// No function requires that the file exists. Empty paths and Qt resource paths involve no links.
#pragma once

#include <QString>

namespace burnish {

// PATH_MAX. The system cannot open a longer path, so such a path is only normalized lexically.
inline constexpr qsizetype maxPathLength = 4096;

// The absolute path without ".", ".." or symbolic links. A dangling link resolves to its target.
QString resolvePath(const QString& path);

// The absolute path without "." or "..". It keeps the links that no ".." cancels, so it follows a retargeted link.
QString makeAbsolutePath(const QString& path);

// The absolute form of `path` as stored in `containingFile`. If that is a link, `path` is relative to its target.
QString resolveStoredPath(const QString& path, const QString& containingFile);
// The inverse of resolveStoredPath(): the relative path with the fewest "..". A `path` that is already relative is
// returned unchanged.
QString makeStoredPath(const QString& path, const QString& containingFile);

}  // namespace burnish

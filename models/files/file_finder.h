#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace burnish {

// Resolves a file's references to other files, which may have moved between directories or operating systems.
class FileFinder {
public:
    // Searches the directory of `referrerPath` (for a symbolic link, that of its target first), and then
    // `searchDirectories`.
    FileFinder(const QString& referrerPath, const QStringList& searchDirectories);

    // Returns the absolute path of a regular file. A URL is never fetched: only its last path components are searched
    // for.
    std::optional<QString> findFile(const QString& name);

    // Returns a warning for each name that findFile() resolved to `path` although it specifies another location.
    QStringList listRelocationWarnings(const QString& path) const { return relocationWarnings_.value(path); }
    // The absolute paths at which a new file would change a result of findFile().
    const QStringList& expectedFiles() const { return expectedFiles_; }

private:
    std::optional<QString> findExactPath(const QStringList& candidates);
    std::optional<QString> findByComponents(const QStringList& components);
    std::optional<QString> resolveComponents(QString directory, const QStringList& components);
    const QHash<QString, QString>& getSearchIndex();
    QString findDirectoryEntry(const QString& directory, const QString& name);

    QStringList directories_;
    qsizetype baseDirectoryCount_;  // The number of leading `directories_` to which names are relative.
    QHash<QString, QStringList> relocationWarnings_;
    QStringList expectedFiles_;
    QHash<QString, QHash<QString, QString>> listings_;    // By directory, then by case-folded name.
    std::optional<QHash<QString, QString>> searchIndex_;  // Paths, by case-folded name.
};

// The absolute path that `name` specifies in `containingFile`, or the empty string if that is `foundPath`.
QString resolveOriginalPath(const QString& name, const QString& containingFile, const QString& foundPath);

}  // namespace burnish

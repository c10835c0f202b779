#include "models/files/file_finder.h"

#include "models/files/file_error.h"
#include "models/files/paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace burnish {
namespace {

// Windows ignores letter case, and macOS stores accents as separate characters.
QString foldFileName(const QString& name) { return name.normalized(QString::NormalizationForm_C).toCaseFolded(); }

QString normalizeFileReference(QString name) {
    name = name.trimmed().replace('\\', '/');
    if (name.size() > 1 && name.startsWith('"') && name.endsWith('"')) name = name.sliced(1, name.size() - 2);
    return name.startsWith("file://", Qt::CaseInsensitive) ? name.sliced(7) : name;
}

// Non-ASCII characters of a name in a legacy code page were decoded as U+FFFD. Treats each as a wildcard, and returns
// the matching entry of `listing` if there is exactly one.
QString findUniqueMatchingEntry(const QString& name, const QHash<QString, QString>& listing) {
    QStringList segments = name.split(QChar::ReplacementCharacter);
    for (QString& segment : segments) segment = QRegularExpression::escape(segment);
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(segments.join(R"([^\x00-\x7f])")));
    const QStringList matches = listing.keys().filter(pattern);
    return matches.size() == 1 ? listing.value(matches.first()) : QString();
}

QStringList listBaseDirectories(const QString& file) {
    const QFileInfo absolute(makeAbsolutePath(file));
    if (!absolute.isSymbolicLink()) return {absolute.path()};
    return {QFileInfo(resolvePath(file)).path(), absolute.path()};
}

}  // namespace

FileFinder::FileFinder(const QString& referrerPath, const QStringList& searchDirectories)
    : directories_(listBaseDirectories(referrerPath)), baseDirectoryCount_(directories_.size()) {
    directories_ << searchDirectories;
}

std::optional<QString> FileFinder::findFile(const QString& name) {
    const QString normalized = normalizeFileReference(name);
    QStringList spellings{normalized, QUrl::fromPercentEncoding(normalized.toUtf8())};
    spellings.removeDuplicates();
    if (auto found = findExactPath(spellings)) return found;
    for (const QString& directory : std::as_const(directories_)) {
        for (const QString& candidate : std::as_const(spellings)) {
            if (candidate.size() > maxPathLength) continue;
            expectedFiles_ << makeAbsolutePath(QDir(directory).filePath(candidate))
                           << QDir(directory).filePath(candidate.section('/', -1));
        }
    }
    for (const QString& candidate : spellings) {
        if (auto found = findByComponents(candidate.split('/', Qt::SkipEmptyParts))) {
            const QString warning = FileError::tr("“%1” was not found, so “%2” is used instead.").arg(name, *found);
            if (!relocationWarnings_[*found].contains(warning)) relocationWarnings_[*found] << warning;
            return found;
        }
    }
    return std::nullopt;
}

// A path that differs only in case or Unicode normalization is the same location on the system that wrote it.
std::optional<QString> FileFinder::findExactPath(const QStringList& candidates) {
    for (const QString& directory : directories_.first(baseDirectoryCount_)) {
        for (const QString& candidate : candidates) {
            const QString path = QDir(directory).filePath(candidate);
            if (QFileInfo(path).isFile()) return makeAbsolutePath(path);
        }
        for (const QString& candidate : candidates) {
            if (candidate.startsWith('/')) continue;
            if (auto found = resolveComponents(directory, candidate.split('/', Qt::SkipEmptyParts))) return found;
        }
    }
    return std::nullopt;
}

std::optional<QString> FileFinder::findByComponents(const QStringList& components) {
    if (components.isEmpty()) return std::nullopt;
    // Try the longest path suffix first, because it is the most likely to identify the same file.
    constexpr qsizetype maxSuffixLength = 32;
    for (qsizetype first = std::max<qsizetype>(components.size() - maxSuffixLength, 0); first < components.size();
         ++first) {
        for (const QString& directory : std::as_const(directories_)) {
            if (auto found = resolveComponents(directory, components.sliced(first))) return found;
        }
    }
    for (const QString& directory : std::as_const(directories_)) {
        for (const char* commonDirectory :
             {"textures", "texture", "tex", "maps", "images", "materials", "../textures"}) {
            if (auto found = resolveComponents(directory, QString(commonDirectory).split('/') << components.last()))
                return found;
        }
    }
    const QString indexedPath = getSearchIndex().value(foldFileName(components.last()));
    return indexedPath.isEmpty() ? std::nullopt : std::optional(indexedPath);
}

// Only the user's search directories are indexed recursively. Below the model's directory, a file with the same name
// may be unrelated.
const QHash<QString, QString>& FileFinder::getSearchIndex() {
    if (searchIndex_) return *searchIndex_;
    searchIndex_.emplace();
    constexpr int maxEntryCount = 50'000;
    int entryCount = 0;
    for (QStringList queue = directories_.sliced(baseDirectoryCount_);
         !queue.isEmpty() && entryCount < maxEntryCount;) {
        for (const QFileInfo& item : QDir(queue.takeFirst()).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            ++entryCount;
            const QString name = foldFileName(item.fileName());
            if (item.isDir() && !item.isSymLink()) queue << item.filePath();
            if (item.isFile() && !searchIndex_->contains(name)) searchIndex_->insert(name, item.absoluteFilePath());
        }
    }
    return *searchIndex_;
}

std::optional<QString> FileFinder::resolveComponents(QString directory, const QStringList& components) {
    for (const QString& component : components) {
        const QString next = findDirectoryEntry(directory, component);
        if (next.isEmpty()) return std::nullopt;
        directory += '/' + next;
    }
    return QFileInfo(directory).isFile() ? std::optional(makeAbsolutePath(directory)) : std::nullopt;
}

QString FileFinder::findDirectoryEntry(const QString& directory, const QString& name) {
    if (QFileInfo::exists(directory + '/' + name)) return name;
    if (!listings_.contains(directory)) {
        QHash<QString, QString>& listing = listings_[directory];
        for (const QString& item : QDir(makeAbsolutePath(directory)).entryList())
            listing.insert(foldFileName(item), item);
    }
    if (name.contains(QChar::ReplacementCharacter))
        return findUniqueMatchingEntry(foldFileName(name), listings_[directory]);
    return listings_[directory].value(foldFileName(name));
}

QString resolveOriginalPath(const QString& name, const QString& containingFile, const QString& foundPath) {
    const QString namedPath = resolveStoredPath(normalizeFileReference(name), containingFile);
    return namedPath == foundPath ? QString() : namedPath;
}

}  // namespace burnish

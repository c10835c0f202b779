#include "document/file_watcher.h"

#include "models/files/paths.h"

#include <QFileInfo>

#include <set>

namespace burnish {

FileWatcher::FileWatcher(QObject* parent) : QObject(parent) {
    debounceTimer_.setSingleShot(true);
    debounceTimer_.setInterval(std::chrono::milliseconds(250));
    connect(&debounceTimer_, &QTimer::timeout, this, &FileWatcher::checkForChanges);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &debounceTimer_, qOverload<>(&QTimer::start));
    // Do not restart a running timer: frequent directory changes would postpone the check indefinitely.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!debounceTimer_.isActive()) debounceTimer_.start();
    });
}

void FileWatcher::setFiles(const QStringList& files) {
    if (files == files_) return;
    QHash<QString, FileStamp> stamps;
    for (const QString& file : files) stamps[file] = stamps_.contains(file) ? stamps_[file] : readStamp(file);
    files_ = files;
    stamps_ = stamps;
    rebuildWatchList();
}

void FileWatcher::reportChangesSince(const QDateTime& time) {
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (FileStamp& stamp : stamps_) {
        if (stamp.modificationTime <= time || stamp.modificationTime > now) continue;
        stamp.size = -1;
        debounceTimer_.start();
    }
}

void FileWatcher::setSuspended(bool suspended) {
    isSuspended_ = suspended;
    if (!suspended) debounceTimer_.start();
}

FileWatcher::FileStamp FileWatcher::readStamp(const QString& file) {
    const QFileInfo info(file);
    return info.isFile() ? FileStamp{info.lastModified(), info.size(), info.isReadable()} : FileStamp();
}

// A watch ends when its file or directory is deleted, and follows one that is renamed, so every ancestor is watched.
void FileWatcher::rebuildWatchList() {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) watcher_.removePaths(old);
    // Sorted, so that a directory is watched before its entries are tested, and none can be created unnoticed.
    std::set<QString> paths;
    for (const QString& file : std::as_const(files_)) {
        for (QString path : {makeAbsolutePath(file), resolvePath(file)}) {
            while (path.startsWith('/') && paths.insert(path).second) path = QFileInfo(path).path();
        }
    }
    for (const QString& path : paths) {
        if (QFileInfo(path).isReadable()) watcher_.addPath(path);
    }
}

void FileWatcher::checkForChanges() {
    if (isSuspended_) return;
    rebuildWatchList();
    bool anyChanged = false;
    bool anyRemoved = false;
    for (auto [file, previous] : stamps_.asKeyValueRange()) {
        const FileStamp now = readStamp(file);
        if (std::exchange(previous, now) != now) (now.modificationTime.isValid() ? anyChanged : anyRemoved) = true;
    }
    if (anyRemoved) emit removed();
    if (anyChanged) emit changed();
}

}  // namespace burnish

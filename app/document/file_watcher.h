#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace burnish {

// Signals changes to the content of files, whether they are overwritten, replaced, or deleted and recreated, alone or
// with their directories. A watched file need not exist yet.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    void setFiles(const QStringList& files);
    // Also reports files that were modified between `time` and the start of the watch.
    void reportChangesSince(const QDateTime& time);
    // While suspended, notifications are deferred until the watcher resumes.
    void setSuspended(bool suspended);

signals:
    // Emitted after a debounce interval without further writes.
    void changed();
    // A watched file no longer exists. If it is created again, changed() follows.
    void removed();

private:
    struct FileStamp {
        QDateTime modificationTime;  // Invalid if the file does not exist.
        qint64 size = 0;
        bool readable = false;

        bool operator==(const FileStamp&) const = default;
    };

    static FileStamp readStamp(const QString& file);
    void rebuildWatchList();
    void checkForChanges();

    QStringList files_;
    QHash<QString, FileStamp> stamps_;
    QFileSystemWatcher watcher_;
    QTimer debounceTimer_;
    bool isSuspended_ = false;
};

}  // namespace burnish

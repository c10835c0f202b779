#pragma once

#include "tasks/task.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <memory>
#include <optional>

namespace burnish {

class Document;

// An autosave left by an editor process that did not exit cleanly.
struct OrphanedAutosave {
    QString directory;
    QString sourcePath;  // The path of the document, or else of its model, or empty.
    QDateTime time;
    bool isSourceNewer = false;  // The document's file differs from the version that the autosave is based on.
};

// Autosaves unsaved changes to a per-process directory, which stays locked while the process runs. An unlocked
// directory is therefore orphaned.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document, QObject* parent = nullptr);
    // Removes the autosave.
    ~Recovery() override;

    std::optional<OrphanedAutosave> findNewestOrphan() const;
    // Opens `orphan` asynchronously, as unsaved changes to its original file.
    void recoverAutosave(const OrphanedAutosave& orphan);
    void discardAutosave(const OrphanedAutosave& orphan);

signals:
    void recovered();
    void autosaveFailed(const QString& message);

private:
    void startAutosave();
    void adoptAutosave(const QString& path);
    void removeAutosave();

    Document& document_;
    QString directory_;
    std::unique_ptr<QLockFile> lock_;  // Null while there is no autosave.
    QTimer delayTimer_;
    Task<void> writeTask_;
    bool lastWriteFailed_ = false;
};

bool isAutosave(const QString& path);

}  // namespace burnish

#include "document/recovery.h"

#include "document/document.h"
#include "models/files/document_file.h"
#include "models/files/paths.h"
#include "models/open/open.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace burnish {
namespace {

constexpr int autosaveDelayMs = 1000;

QString getRecoveryRoot() { return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery/"; }

QString getAutosavePath(const QString& directory) { return directory + "/autosave." + documentSuffix; }

QSettings openAutosaveMetadata(const QString& directory) {
    return QSettings(directory + "/notes.ini", QSettings::IniFormat);
}

// Returns null if a running process holds the lock. QLockFile never treats a lock file as stale if it is empty or names
// another host. removeStaleLockFile() tests the native file lock, which is released when its process exits.
std::unique_ptr<QLockFile> tryLockDirectory(const QString& directory) {
    auto lock = std::make_unique<QLockFile>(directory + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock(0) || (lock->removeStaleLockFile() && lock->tryLock(0)) ? std::move(lock) : nullptr;
}

void writeAutosave(const Scene& scene, const StoredFile& file, const QString& directory) {
    QDir().mkpath(directory);
    {
        QSettings metadata = openAutosaveMetadata(directory);
        metadata.setValue("source", file.path.isEmpty() ? scene.model.source.path : file.path);
        metadata.setValue("digest", QString(file.digest.toHex()));
    }
    saveDocument(scene, getAutosavePath(directory));
}

// Returns the version of the document's file that the autosave is based on.
StoredFile readBaseFile(const QString& directory) {
    const QSettings metadata = openAutosaveMetadata(directory);
    const QString source = metadata.value("source").toString();
    if (detectFileKind(source) != FileKind::Document) return {};
    // Without a recorded digest, compare the modification times.
    if (!metadata.contains("digest") &&
        QFileInfo(source).lastModified() <= QFileInfo(getAutosavePath(directory)).lastModified())
        return StoredFile::read(resolvePath(source));
    return {resolvePath(source), QByteArray::fromHex(metadata.value("digest").toString().toLatin1())};
}

}  // namespace

Recovery::Recovery(Document& document, QObject* parent) : QObject(parent), document_(document) {
    delayTimer_.setSingleShot(true);
    delayTimer_.setInterval(autosaveDelayMs);
    const auto scheduleAutosave = [this] {
        if (!delayTimer_.isActive()) delayTimer_.start();
    };
    connect(&document, &Document::changed, this, scheduleAutosave);
    connect(&document, &Document::fileChanged, this, scheduleAutosave);
    connect(&document, &Document::opened, this, &Recovery::adoptAutosave);
    connect(&delayTimer_, &QTimer::timeout, this, &Recovery::startAutosave);
}

Recovery::~Recovery() { removeAutosave(); }

std::optional<OrphanedAutosave> Recovery::findNewestOrphan() const {
    for (const QFileInfo& entry :
         QDir(getRecoveryRoot()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QString directory = entry.filePath();
        const QFileInfo autosaveFile(getAutosavePath(directory));
        if (autosaveFile.exists() && tryLockDirectory(directory)) {
            return OrphanedAutosave{directory, openAutosaveMetadata(directory).value("source").toString(),
                                    autosaveFile.lastModified(),
                                    readBaseFile(directory).readState() == FileState::Changed};
        }
    }
    return std::nullopt;
}

void Recovery::recoverAutosave(const OrphanedAutosave& orphan) { document_.open(getAutosavePath(orphan.directory)); }

void Recovery::discardAutosave(const OrphanedAutosave& orphan) {
    if (const auto lock = tryLockDirectory(orphan.directory)) QDir(orphan.directory).removeRecursively();
}

void Recovery::startAutosave() {
    if (writeTask_.isRunning()) {
        delayTimer_.start();
    } else if (!document_.isModified()) {
        removeAutosave();
    } else {
        if (directory_.isEmpty()) directory_ = getRecoveryRoot() + QUuid::createUuid().toString(QUuid::Id128);
        if (!lock_) {
            QDir().mkpath(directory_);
            lock_ = tryLockDirectory(directory_);
        }
        const auto write = [scene = document_.scene(), file = document_.storedFile(),
                            directory = directory_](const Progress&) { writeAutosave(scene, file, directory); };
        writeTask_.start({write}, [this](const TaskResult<void>& result) {
            const bool wasFailing = std::exchange(lastWriteFailed_, !result);
            if (lastWriteFailed_ && !wasFailing) emit autosaveFailed(result.error().message);
        });
    }
}

// Takes ownership of the orphaned directory, so that an autosave exists at all times.
void Recovery::adoptAutosave(const QString& path) {
    if (!isAutosave(path)) return;
    removeAutosave();
    directory_ = QFileInfo(path).path();
    lock_ = tryLockDirectory(directory_);
    const StoredFile baseFile = readBaseFile(directory_);
    // Another editor has recovered the same copy, and keeps the directory.
    if (!lock_) directory_.clear();
    const QStringList warnings = document_.warnings();
    document_.reset(document_.scene(), baseFile, warnings);
    document_.undoStack().resetClean();
    emit recovered();
}

void Recovery::removeAutosave() {
    writeTask_.waitForFinished();
    if (!directory_.isEmpty()) QDir(std::exchange(directory_, {})).removeRecursively();
    lock_.reset();
}

bool isAutosave(const QString& path) {
    // Compare canonical paths, because a directory that is taken over is later removed.
    const QFileInfo directory(QFileInfo(path).canonicalPath());
    return directory.exists() && directory.dir() == QDir(getRecoveryRoot());
}

}  // namespace burnish

#include "models/import/import.h"

#include "models/files/file_error.h"
#include "models/files/texture_file.h"
#include "models/files/whole_file.h"
#include "models/import/receive.h"
#include "models/library/translations.h"
#include "models/platform.h"
#include "models/shapes/swatches.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>

namespace burnish {
namespace {

// The helper is in the application's directory in the build tree, and in libexec when installed.
QString findHelperExecutable(const QString& modelPath) {
    static const QString directory = QCoreApplication::applicationDirPath();
    const QString path =
        QStandardPaths::findExecutable(BURNISH_HELPER_NAME, {directory, directory + "/" BURNISH_HELPER_DIRECTORY});
    if (path.isEmpty()) {
        throw FileError(modelPath,
                        FileError::tr("the program %1 is missing; install Burnish again").arg(BURNISH_HELPER_NAME));
    }
    return path;
}

// Runs the import helper, and deserializes its standard output.
class HelperProcess : public IpcArchive {
public:
    HelperProcess(const ModelSource& source, const Progress& progress)
        : IpcArchive(Mode::Reading), path_(source.path), progress_(progress) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        // Page faults dominate the import time unless the C library uses huge pages and retains freed memory.
        requestHugePages(environment);
        environment.insert("LANGUAGE", getCurrentLanguage());
        process_.setProcessEnvironment(environment);
        process_.setStandardErrorFile(QProcess::nullDevice());
        const QString upAxis = source.upAxis == UpAxis::Z ? "Z" : "Y";
        process_.start(findHelperExecutable(path_),
                       QStringList{path_, QString::number(source.creaseAngle), upAxis} + source.searchDirectories,
                       QIODevice::ReadOnly);
        if (!process_.waitForStarted()) throw FileError(path_, process_.errorString());
    }

    ~HelperProcess() override {
        process_.kill();
        process_.waitForFinished();
    }

private:
    void transferRawBytes(void* bytes, std::size_t count) override {
        constexpr int cancelPollIntervalMs = 20;
        for (std::span remaining(static_cast<char*>(bytes), count); !remaining.empty();) {
            if (process_.bytesAvailable() == 0) {
                progress_.throwIfCancelled();
                if (process_.state() == QProcess::NotRunning) throw FileError(path_, describeExitCause());
                process_.waitForReadyRead(cancelPollIntervalMs);
            }
            remaining = remaining.subspan(std::max<qint64>(process_.read(remaining.data(), std::ssize(remaining)), 0));
        }
    }

    QString describeExitCause() const {
        if (isTimeLimitSignal(process_.exitCode())) {
            return FileError::tr(
                       "the importer exceeded the processor time limit for a file of %1 bytes; the file is probably "
                       "corrupt")
                .arg(QFileInfo(path_).size());
        }
        const QString message =
            process_.exitStatus() == QProcess::CrashExit
                ? FileError::tr("the importer was terminated by signal %1; the file is corrupt or unsupported")
                : FileError::tr("the importer exited with status %1; the file is corrupt or unsupported");
        return message.arg(process_.exitCode());
    }

    QString path_;
    const Progress& progress_;
    QProcess process_;
};

// A material library has no geometry of its own.
void addSwatchGeometry(Model& library) {
    const QStringList files = library.files;
    library = makeSwatchModel(library.materials);
    library.files = files;
}

}  // namespace

Model importModel(const ModelSource& source, const Progress& progress, QStringList& warnings) {
    requireReadable(source.path);
    progress.reportFraction(0);
    try {
        HelperProcess helper(source, progress);
        Model model = receiveModel(helper, source.path, progress, warnings);
        if (model.parts.isEmpty()) addSwatchGeometry(model);
        model.source = source;
        warnings << loadTextures(model.materials, source.path, source.searchDirectories, &model.expectedFiles);
        model.markImported();
        progress.reportFraction(1);
        return model;
    } catch (const std::bad_alloc&) {
        throw OutOfMemoryError(source.path);
    }
}

}  // namespace burnish

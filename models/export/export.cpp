#include "models/export/export.h"

#include "models/export/output.h"
#include "models/files/atomic_file.h"
#include "models/files/input_files.h"
#include "models/files/paths.h"
#include "models/files/whole_file.h"
#include "models/open/open.h"

#include <QBuffer>
#include <QDir>

#include <filesystem>

namespace burnish {
namespace {

QString formatOverwriteError(const QStringList& names) {
    constexpr qsizetype maxListedCount = 5;
    const QString list = names.mid(0, maxListedCount).join(", ") + (names.size() > maxListedCount ? ", …" : "");
    return FileError::tr("nothing was written, because these files beside it would be replaced: %1").arg(list);
}

void requireExportedGeometry(const ExportPlan& plan) {
    const Model& model = plan.subject().scene.model;
    if (plan.format().geometry != ExportFormat::Geometry::Never || model.materials.isEmpty()) requireGeometry(model);
}

QSet<QString> collectTexturePaths(const ExportPlan& plan) {
    QSet<QString> paths;
    for (const Material& material : plan.model().materials) {
        if (material.texture) paths << resolvePath(material.texture->path);
    }
    return paths;
}

std::optional<QByteArray> readExistingFile(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile()) return std::nullopt;
    return file.size() == 0 ? QByteArray() : readWholeFile(path);
}

// Writes side files. The destructor rolls back all changes unless commit() has been called.
class SideFileTransaction {
public:
    SideFileTransaction() = default;
    Q_DISABLE_COPY_MOVE(SideFileTransaction)

    ~SideFileTransaction() {
        for (const auto& [path, previousContent] : std::as_const(written_)) {
            try {
                if (previousContent) {
                    writeWholeFile(path, *previousContent);
                } else {
                    QFile::remove(path);
                }
            } catch (const FileError& error) {
                qWarning("%s", error.what());
            }
        }
        while (!directories_.isEmpty()) QDir().rmdir(directories_.takeLast());
    }

    void write(const QString& path, const QByteArray& content) {
        const std::optional<QByteArray> previousContent = readExistingFile(path);
        if (previousContent == content) return;
        makeDirectory(QFileInfo(path).path());
        writeWholeFile(path, content);
        written_.append({path, previousContent});
    }

    void commit() {
        written_.clear();
        directories_.clear();
    }

private:
    void makeDirectory(const QString& path) {
        if (QFileInfo::exists(path)) return;
        makeDirectory(QFileInfo(path).path());
        std::error_code error;
        std::filesystem::create_directory(QFile::encodeName(path).toStdString(), error);
        if (error)
            throw FileError(path, FileError::tr("cannot create the directory: %1").arg(qt_error_string(error.value())));
        directories_ << path;
    }

    QList<std::pair<QString, std::optional<QByteArray>>> written_;
    QStringList directories_;
};

}  // namespace

SideFilesExist::SideFilesExist(const QString& path, const QStringList& names)
    : FileError(path, formatOverwriteError(names)), names_(names) {}

QStringList exportToFile(const ExportPlan& plan, const QString& path, OverwritePolicy policy,
                         const Progress& progress) {
    progress.reportFraction(0);
    requireExportedGeometry(plan);
    const QStringList inputPaths =
        policy == OverwritePolicy::ReplaceInputs ? QStringList() : plan.subject().listInputFiles();
    requireDistinctFromInputs(path, inputPaths);
    AtomicFile file(path);
    const QDir directory(resolvePath(QFileInfo(path).path()));
    Output output(file, directory.filePath(QFileInfo(path).fileName()), progress, collectTexturePaths(plan));
    plan.format().write(plan, output);
    file.sync();

    QStringList names;
    QStringList conflictingNames;
    for (const SideFile& sideFile : output.sideFiles()) {
        names << sideFile.name;
        if (readExistingFile(directory.filePath(sideFile.name)).value_or(sideFile.content) == sideFile.content)
            continue;
        requireDistinctFromInputs(directory.filePath(sideFile.name), inputPaths);
        conflictingNames << sideFile.name;
    }
    if (policy == OverwritePolicy::Protect && !conflictingNames.isEmpty()) throw SideFilesExist(path, conflictingNames);

    SideFileTransaction transaction;
    for (const SideFile& sideFile : output.sideFiles()) {
        progress.throwIfCancelled();
        transaction.write(directory.filePath(sideFile.name), sideFile.content);
    }
    progress.reportFraction(1);
    file.commit();
    transaction.commit();
    return names;
}

QString exportToText(const ExportPlan& plan, const Progress& progress) {
    requireExportedGeometry(plan);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    Output output(buffer, {}, progress, {});
    plan.format().write(plan, output);
    return QString::fromUtf8(buffer.data());
}

}  // namespace burnish

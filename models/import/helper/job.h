#pragma once

#include "models/files/file_finder.h"
#include "models/scene/model.h"

#include <functional>

namespace burnish {

// One model's import: what was asked for, and what has been learnt besides the model.
class ImportJob {
    Q_DECLARE_TR_FUNCTIONS(ImportJob)

public:
    // The share of the progress bar at which each step ends.
    static constexpr float repairedAt = 0.1F;
    static constexpr float parsedAt = 0.7F;
    static constexpr float convertedAt = 0.9F;

    explicit ImportJob(ModelSource modelSource)
        : source(std::move(modelSource)), finder(source.path, source.searchDirectories) {}

    // Notes a file that is about to be read, and allows the memory and time for it.
    void admit(const QString& path);
    // Lists a file that the model names, even if it is not read, so that no output replaces it.
    void addReferencedFile(const std::optional<QString>& path);
    void noteMissing(const QString& name);
    [[noreturn]] void fail(const QString& cause) const;

    ModelSource source;
    FileFinder finder;
    std::function<void(float)> report = [](float /*fraction*/) {};
    std::function<void(qint64)> allow = [](qint64 /*inputBytes*/) {};
    QHash<QString, QByteArray> madeFiles;  // By name: side files that only the repaired model names.
    glm::dvec3 origin{0};                  // What was taken from all survey coordinates, in a format without nodes.
    std::optional<QStringList> allowedSideFiles;  // If set, admit() fails for any other side file.
    QStringList files;
    QStringList missingFiles;
    QStringList expectedFiles;  // Those of other finders than `finder`.
    QStringList warnings;

private:
    qint64 inputBytes_ = 0;
};

}  // namespace burnish

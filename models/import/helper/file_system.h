#pragma once

#include "job.h"

#include <assimp/DefaultIOSystem.h>

namespace burnish {

// The files as Assimp sees them: the model in its repaired form, if it has one, and side files wherever they are found.
class FileSystem : public Assimp::IOSystem {
public:
    // Assimp knows the model by the given name.
    FileSystem(ImportJob& job, QString modelName, std::optional<QByteArray> repaired)
        : job_(job), modelName_(std::move(modelName)), repaired_(std::move(repaired)) {}

    bool Exists(const char* name) const override;
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override { disk_.Close(stream); }
    char getOsSeparator() const override { return disk_.getOsSeparator(); }

private:
    std::optional<QString> find(const QString& name) const;
    const QByteArray* madeContent(const QString& name) const;

    Assimp::DefaultIOSystem disk_;
    ImportJob& job_;
    QString modelName_;
    std::optional<QByteArray> repaired_;
};

}  // namespace burnish

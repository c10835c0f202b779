#include "models/files/input_files.h"

#include "models/files/paths.h"

#include <QDir>

#include <filesystem>

namespace burnish {

QStringList listInputFiles(const Scene& scene, const QString& documentPath) {
    QStringList paths = QStringList{documentPath, scene.model.source.path} + scene.model.files;
    // A texture that failed to decode is an input too. A relative path is the name of one that is embedded or missing.
    const auto addTexture = [&](const Material& material) {
        if (material.texture && QDir::isAbsolutePath(material.texture->path)) paths << material.texture->path;
    };
    for (const Material& material : scene.model.materials) {
        addTexture(material);
        if (material.imported) addTexture(*material.imported);
    }
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

void requireDistinctFromInputs(const QString& outputPath, const QStringList& inputPaths) {
    const std::filesystem::path output = QFile::encodeName(resolvePath(outputPath)).toStdString();
    std::error_code error;  // A path that cannot be resolved is equivalent to no other.
    if (!std::filesystem::exists(output, error)) return;
    for (const QString& inputPath : inputPaths) {
        if (!std::filesystem::equivalent(output, QFile::encodeName(inputPath).toStdString(), error)) continue;
        throw OutputIsInput(outputPath,
                            FileError::tr("nothing was written, because that would replace the input file “%1”")
                                .arg(QDir::toNativeSeparators(inputPath)));
    }
}

}  // namespace burnish

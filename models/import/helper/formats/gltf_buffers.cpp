#include "gltf_buffers.h"

#include "models/files/gltf_file.h"

#include <QDir>
#include <QStringDecoder>

namespace burnish {
namespace {

bool startsWithPlainText(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return false;
    const QByteArray start = file.read(1 << 16);
    QStringDecoder decoder(QStringDecoder::Utf8);
    const QString text = decoder(start);
    const auto isControl = [](QChar character) { return character < u' ' && !character.isSpace(); };
    return !text.isEmpty() && !decoder.hasError() && std::ranges::none_of(text, isControl);
}

QList<QJsonObject> listUsedBuffers(const QJsonObject& root) {
    const QMap<QString, QJsonObject> buffers = readGltfElements(root, "buffers");
    QMap<QString, QJsonObject> usedBuffers;
    for (const QJsonObject& view : readGltfElements(root, "bufferViews")) {
        const QString id = toGltfId(view["buffer"]);
        usedBuffers[id] = buffers.value(id);
    }
    return usedBuffers.values();
}

// Requires binary content, and two of: a suffix that the specification gives buffers, the declared length, and a
// location in or below the model's directory or a search directory. Links are resolved first.
bool isPlausibleBuffer(const QString& path, qint64 declaredLength, const ModelSource& source) {
    constexpr qint64 maxPaddingSize = 3;
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    const bool hasBufferSuffix = QStringList{"bin", "glbin", "glbuf"}.contains(file.suffix(), Qt::CaseInsensitive);
    const bool hasDeclaredLength = declaredLength <= file.size() && declaredLength >= file.size() - maxPaddingSize;
    const bool isNearModel = std::ranges::any_of(
        source.searchDirectories + QStringList(QFileInfo(source.path).path()), [&](const QString& directory) {
            return QDir(directory).exists() && file.filePath().startsWith(QDir(directory).canonicalPath() + '/');
        });
    return int{hasBufferSuffix} + int{hasDeclaredLength} + int{isNearModel} >= 2 && !startsWithPlainText(path);
}

}  // namespace

void validateExternalBuffers(const QJsonObject& root, ImportJob& job) {
    for (const QJsonObject& buffer : listUsedBuffers(root)) {
        const QString uri = buffer["uri"].toString();
        if (uri.isEmpty() || uri.startsWith("data:")) continue;
        const std::optional<QString> path = job.finder.findFile(uri);
        if (!path) continue;
        if (!isPlausibleBuffer(*path, buffer["byteLength"].toInteger(), job.source)) {
            job.fail(ImportJob::tr("its buffer “%1” was not read, because it is not a binary .bin file of the declared "
                                   "length or in the model's directory")
                         .arg(uri));
        }
        job.allowedSideFiles = job.allowedSideFiles.value_or(QStringList()) << *path;
    }
}

}  // namespace burnish

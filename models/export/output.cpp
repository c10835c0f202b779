#include "models/export/output.h"

#include "models/files/paths.h"
#include "models/files/texture_file.h"

#include <tbb/parallel_for.h>
#include <QDir>
#include <QUrl>

namespace burnish {
namespace {

// A file name is limited to 255 bytes, a character takes up to three, and side file names extend the stem.
constexpr qsizetype maxStemLength = 64;

QString sanitizeFileStem(const QString& path, const QString& fallback) {
    return toNameToken(sanitizeDisplayName(QFileInfo(path).completeBaseName().left(maxStemLength), fallback));
}

}  // namespace

Output::Output(QIODevice& device, QString path, const Progress& progress, QSet<QString> imagePaths)
    : device_(device), path_(std::move(path)), progress_(progress), imagePaths_(std::move(imagePaths)) {}

QString Output::getFileStem() const { return sanitizeFileStem(path_, "burnish"); }

void Output::write(QByteArrayView bytes) {
    if (device_.write(bytes.data(), bytes.size()) != bytes.size()) throw makeError(device_.errorString());
}

void Output::advanceProgress(std::size_t count) {
    progress_.throwIfCancelled();
    writtenRowCount_ += count;
    const auto percent =
        static_cast<int>(100 * writtenRowCount_ / std::max({expectedRowCount_, writtenRowCount_, std::size_t{1}}));
    if (std::exchange(reportedPercent_, percent) != percent)
        progress_.reportFraction(static_cast<float>(percent) / 100);
}

void Output::writeChunks(std::size_t count, const FillChunk& fill) {
    constexpr std::size_t rowsPerChunk = 4096;
    constexpr std::size_t chunksPerBatch = 16;
    constexpr std::size_t rowsPerBatch = rowsPerChunk * chunksPerBatch;
    QByteArray memory(static_cast<qsizetype>((std::min(count, rowsPerBatch) + 1) * Row::maxLength), Qt::Uninitialized);
    char* const start = memory.data();
    for (std::size_t batchStart = 0; batchStart < count; batchStart += rowsPerBatch) {
        const std::size_t rowCount = std::min(rowsPerBatch, count - batchStart);
        std::array<QByteArrayView, chunksPerBatch> chunks;
        tbb::parallel_for(std::size_t{0}, rowCount, rowsPerChunk, [&](std::size_t first) {
            char* const cursor = start + first * Row::maxLength;
            chunks.at(first / rowsPerChunk) = {
                cursor, fill(cursor, batchStart + first, batchStart + std::min(first + rowsPerChunk, rowCount))};
        });
        for (const QByteArrayView chunk : chunks) {
            if (!chunk.empty()) write(chunk);
        }
        advanceProgress(rowCount);
    }
}

QString Output::addImage(const Texture& texture) {
    if (!isFile()) return texture.path;
    QString& name = imageSideFileNames_[texture.image.get()];
    if (!name.isEmpty()) return name;
    progress_.throwIfCancelled();
    const ImageFile image = encodePortableImage(texture);
    const auto isNameTaken = [&] {
        const QString target = resolvePath(QFileInfo(path_).dir().filePath(name));
        return target != resolvePath(texture.path) && imagePaths_.contains(target);
    };
    do {
        name = getFileStem() + "_textures/" + imageNames_.makeUnique(sanitizeFileStem(texture.path, "texture")) + '.' +
               image.suffix;
    } while (isNameTaken());
    addSideFile(name, image.content);
    return name;
}

QString Output::addImageUrl(const Texture& texture) {
    if (isFile()) return encodeRelativeUrl(addImage(texture));
    const ImageFile image = encodePortableImage(texture);
    return makeDataUrl(image.getMimeType(), image.content);
}

QString makeDataUrl(const QString& mimeType, const QByteArray& content) {
    return "data:" + mimeType + ";base64," + QString::fromLatin1(content.toBase64());
}

QString encodeRelativeUrl(const QString& path) { return QString::fromLatin1(QUrl::toPercentEncoding(path, "/")); }

}  // namespace burnish

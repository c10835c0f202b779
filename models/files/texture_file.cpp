#include "models/files/texture_file.h"

#include "models/files/file_error.h"
#include "models/files/file_finder.h"
#include "models/files/image_metadata.h"
#include "models/files/image_truncation.h"
#include "models/files/paths.h"
#include "models/files/tga.h"
#include "models/files/whole_file.h"

#include <tbb/parallel_for_each.h>
#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

#include <cerrno>
#include <map>

namespace burnish {
namespace {

// Enough for 16384 x 16384 pixels.
constexpr int maxImageMebibytes = 1024;

bool hasTranslucentPixel(const QImage& rgba) {
    const std::span bytes(rgba.constBits(), rgba.sizeInBytes());
    for (std::size_t alpha = 3; alpha < bytes.size(); alpha += 4) {
        if (bytes[alpha] != 255) return true;
    }
    return false;
}

// Detects the format from `content`, because file suffixes are often wrong. Only TGA has no signature.
QImage decodeImageData(const QString& path, QByteArray content) {
    [[maybe_unused]] static const bool limited = (QImageReader::setAllocationLimit(maxImageMebibytes), true);
    QBuffer buffer(&content);
    QImageReader reader(&buffer);
    // The decoders report a failed allocation as invalid data. Only errno distinguishes the two.
    errno = 0;
    QImage image = path.endsWith(".tga", Qt::CaseInsensitive) ? decodeTga(content, path, maxImageMebibytes) : QImage();
    if (image.isNull() && (errno == ENOMEM || !reader.read(&image))) {
        if (errno == ENOMEM) throw OutOfMemoryError(path);
        throw FileError(path, FileError::tr("it cannot be read as an image (%1)").arg(reader.errorString()));
    }
    return image;
}

// Decodes `embedded`, or the file at `path` if `embedded` is empty.
std::shared_ptr<const TextureImage> loadTextureImage(const QString& path, const QByteArray& embedded) try {
    const QByteArray content = embedded.isEmpty() ? readWholeFile(path) : embedded;
    const QImage decoded = decodeImageData(path, content);
    TextureImage image{.pixels = decoded.convertToFormat(QImage::Format_RGBA8888)};
    if (image.pixels.isNull()) throw OutOfMemoryError(path);
    image.truncated = isImageTruncated(content);
    image.translucent = decoded.hasAlphaChannel() && hasTranslucentPixel(image.pixels);
    // Other programs cannot open a Qt resource path, so such an image is embedded.
    image.embedded = path.startsWith(':') ? content : embedded;
    return std::make_shared<const TextureImage>(std::move(image));
} catch (const std::bad_alloc&) {
    throw OutOfMemoryError(path);
}

struct ImageMatch {
    QString path;
    QStringList substitutionWarnings;  // Empty if `path` is the file that the name specifies.
};

// Also tries other suffixes, because textures are often converted to another format without updating the model.
std::optional<ImageMatch> findTextureFile(FileFinder& finder, const QString& name) {
    if (const auto found = finder.findFile(name)) return ImageMatch{*found, finder.listRelocationWarnings(*found)};
    const QString suffix = QFileInfo(name).suffix();
    if (suffix.isEmpty()) return std::nullopt;
    for (const char* otherSuffix : {"png", "jpg", "jpeg", "tga"}) {
        if (const auto found = finder.findFile(name.chopped(suffix.size()) + otherSuffix)) {
            return ImageMatch{
                *found, {FileError::tr("The texture “%1” was not found, so “%2” stands in for it.").arg(name, *found)}};
        }
    }
    return std::nullopt;
}

struct PendingImage {
    std::vector<Texture*> textures;
    QString failure;
};

}  // namespace

Texture readTexture(const QString& path) { return {makeAbsolutePath(path), loadTextureImage(path, {})}; }

ImageFile encodePortableImage(const Texture& texture) {
    QByteArray content = texture.image->embedded;
    if (QFile file(texture.path); content.isEmpty() && file.open(QIODevice::ReadOnly)) content = file.readAll();
    content = stripImageMetadata(content);
    QBuffer source(&content);
    const QByteArray format = QImageReader(&source).format();
    if (format == "png" || format == "jpeg") return {content, format == "png" ? "png" : "jpg"};
    QBuffer png;
    texture.image->pixels.save(&png, "png");
    return {stripImageMetadata(png.data()), "png"};
}

Material embedTexture(Material material) {
    std::optional<Texture>& texture = material.texture;
    if (!texture || !texture->isLoaded()) return material;
    const QByteArray& embedded = texture->image->embedded;
    if (!embedded.isEmpty() && stripImageMetadata(embedded) == embedded) return material;
    const ImageFile image = encodePortableImage(*texture);
    texture->image = std::make_shared<const TextureImage>(
        TextureImage{texture->image->pixels, texture->image->translucent, image.content});
    texture->path = QFileInfo(texture->path).completeBaseName() + '.' + image.suffix;
    texture->originalPath.clear();
    return material;
}

QStringList loadTextures(std::span<Material> materials, const QString& referrerPath,
                         const QStringList& searchDirectories, QStringList* expectedFiles) {
    QStringList warnings;
    FileFinder finder(referrerPath, searchDirectories);
    std::map<std::pair<QString, const TextureImage*>, PendingImage> pending;
    for (Material& material : materials) {
        if (!material.texture || (material.texture->image && !material.texture->image->pixels.isNull())) continue;
        Texture& texture = *material.texture;
        if (const auto match = texture.image ? ImageMatch{texture.path} : findTextureFile(finder, texture.path)) {
            warnings << match->substitutionWarnings;
            if (!match->substitutionWarnings.isEmpty())
                texture.originalPath = resolveOriginalPath(texture.path, referrerPath, match->path);
            texture.path = match->path;
            pending[{match->path, texture.image.get()}].textures.push_back(&texture);
        } else {
            warnings << FileError::tr("The texture “%1” was not found.").arg(texture.path);
        }
    }

    tbb::parallel_for_each(pending, [](auto& entry) {
        const auto& [path, undecoded] = entry.first;
        std::shared_ptr<const TextureImage> image;
        try {
            image = loadTextureImage(path, undecoded ? undecoded->embedded : QByteArray());
        } catch (const OutOfMemoryError&) {
            throw;
        } catch (const FileError& error) {
            entry.second.failure = FileError::tr("The texture “%1” was left out: %2.").arg(path, error.cause());
        }
        for (Texture* pendingTexture : entry.second.textures) pendingTexture->image = image;
    });
    for (const auto& [source, image] : pending) {
        if (!image.failure.isEmpty()) warnings << image.failure;
        warnings << listImageWarnings(*image.textures.front());
    }
    if (expectedFiles) {
        *expectedFiles << finder.expectedFiles();
        expectedFiles->removeDuplicates();
    }
    warnings.removeDuplicates();
    return warnings;
}

QStringList listImageWarnings(const Texture& texture) {
    if (!texture.isLoaded() || !texture.image->truncated) return {};
    return {FileError::tr("The texture “%1” is truncated, so part of the image may be missing.").arg(texture.path)};
}

}  // namespace burnish

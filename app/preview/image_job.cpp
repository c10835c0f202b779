#include "preview/image_job.h"

#include "models/files/file_error.h"
#include "models/files/whole_file.h"
#include "models/palette/fit.h"
#include "preview/override_scenes.h"
#include "preview/renderer.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>

#include <cstring>

namespace burnish {
namespace {

constexpr int supersampleFactor = 3;

int ceilDivide(int value, int divisor) { return (value + divisor - 1) / divisor; }

// All tiles have the same size, so that the renderer reuses its buffers. Edge tiles may extend beyond the image.
QList<QRect> splitIntoTiles(QSize size, int maxTileSize) {
    // A multiple of 4, so that the dither pattern is continuous across tiles.
    const auto computeTileExtent = [&](int extent) {
        return extent <= maxTileSize ? extent : ceilDivide(extent, 4 * ceilDivide(extent, maxTileSize)) * 4;
    };
    const QSize tile(computeTileExtent(size.width()), computeTileExtent(size.height()));
    QList<QRect> tiles;
    for (int y = 0; y < size.height(); y += tile.height()) {
        for (int x = 0; x < size.width(); x += tile.width()) tiles.append({QPoint(x, y), tile});
    }
    return tiles;
}

// Recovers alpha from the difference between renders over black and over white, because GL 1.1 has no separate blend
// function for alpha.
QImage recoverAlpha(QImage overBlack, const QImage& overWhite) {
    overBlack.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < overBlack.height(); ++y) {
        auto* black = reinterpret_cast<QRgb*>(overBlack.scanLine(y));
        const auto* white = reinterpret_cast<const QRgb*>(overWhite.constScanLine(y));
        for (int x = 0; x < overBlack.width(); ++x) {
            const QRgb color = black[x];
            const int alpha = std::min(255 - (qGreen(white[x]) - qGreen(color)), 255);
            black[x] = qRgba(qRed(color), qGreen(color), qBlue(color), std::max({alpha, qRed(color), qBlue(color)}));
        }
    }
    return overBlack;
}

void copyTile(const QImage& tile, QPoint topLeft, QImage& destination) {
    const QRect clipped = QRect(topLeft, tile.size()) & destination.rect();
    const qsizetype pixelBytes = destination.depth() / 8;
    for (int y = 0; y < clipped.height(); ++y) {
        std::memcpy(destination.scanLine(topLeft.y() + y) + topLeft.x() * pixelBytes, tile.constScanLine(y),
                    clipped.width() * pixelBytes);
    }
}

}  // namespace

ImageJob::ImageJob(Scene scene, const ImageOptions& options)
    : scene_(std::move(scene)), options_(options), tiles_(splitIntoTiles(options.size, options.maxTileSize)) {}

void ImageJob::drawNextTile(Renderer& renderer) {
    const QRect tile = tiles_.takeFirst();
    const bool needsAlpha = options_.transparentBackground && !isIndexed(scene_);
    const QImage pixels = needsAlpha ? recoverAlpha(renderTile({glm::vec3(0), glm::vec3(0)}, tile, renderer),
                                                    renderTile({glm::vec3(1), glm::vec3(1)}, tile, renderer))
                                     : renderTile(scene_.display.background, tile, renderer);
    if (image_.isNull()) {
        image_ = QImage(options_.size, pixels.format());
        if (image_.isNull()) throw std::bad_alloc();
        image_.setDevicePixelRatio(options_.pixelRatio);
        QList<QRgb> colors = pixels.colorTable();
        if (options_.transparentBackground && !needsAlpha) std::fill_n(colors.begin(), backgroundEntryCount, 0);
        image_.setColorTable(colors);
    }
    copyTile(pixels, tile.topLeft(), image_);
}

QImage ImageJob::renderTile(const Background& background, const QRect& tile, Renderer& renderer) const {
    Scene scene = scene_;
    scene.display.background = background;
    const int scale = isIndexed(scene) ? 1 : supersampleFactor;
    const RenderRegion region{options_.size * scale, QRect(tile.topLeft() * scale, tile.size() * scale),
                              float(options_.pixelRatio * scale)};
    return renderer.drawTile(scene, region).scaled(tile.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage renderImage(const Scene& scene, const ImageOptions& options, Renderer& renderer) {
    ImageJob job(scene, options);
    while (!job.isFinished()) job.drawNextTile(renderer);
    return job.image();
}

QStringList listWritableImageSuffixes(bool transparentBackground) {
    const QStringList withAlpha{"png", "tif", "tiff", "webp"};
    return transparentBackground ? withAlpha : withAlpha + QStringList{"bmp", "jpg", "jpeg", "ppm"};
}

void writeImageFile(const QImage& image, const QString& path) {
    QBuffer encoded;
    QImageWriter writer(&encoded, QFileInfo(path).suffix().toLower().toLatin1());
    // Selects fast compression for PNG, and high quality for JPEG.
    writer.setQuality(writer.format() == "png" ? 80 : 95);
    constexpr int maxWebpSide = 16383;
    if (writer.format() == "webp" && std::max(image.width(), image.height()) > maxWebpSide)
        throw FileError(
            path, FileError::tr("cannot encode the image: WebP allows at most %1 pixels a side").arg(maxWebpSide));
    // Only PNG supports alpha in a palette.
    const bool needsRgba =
        image.format() == QImage::Format_Indexed8 && image.hasAlphaChannel() && writer.format() != "png";
    if (!writer.write(needsRgba ? image.convertToFormat(QImage::Format_ARGB32) : image)) {
        // An encoder that writes to memory reports no cause when an allocation fails.
        if (writer.error() == QImageWriter::UnknownError) throw std::bad_alloc();
        throw FileError(path, FileError::tr("cannot encode the image: %1").arg(writer.errorString()));
    }
    writeWholeFile(path, encoded.data());
}

}  // namespace burnish

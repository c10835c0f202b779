#include "models/files/image_metadata.h"

#include "models/files/metadata/filters.h"

#include <QBuffer>
#include <QImage>

namespace burnish {
namespace {

QByteArray filterContainer(const QByteArray& encoded) {
    if (encoded.startsWith("\x89PNG\r\n\x1a\n")) return filterPng(encoded);
    if (encoded.startsWith("\xff\xd8")) return filterJpeg(encoded);
    if (encoded.startsWith("RIFF")) return filterWebp(encoded);
    if (encoded.startsWith("GIF8")) return filterGif(encoded);
    if (encoded.startsWith("II") || encoded.startsWith("MM")) return filterTiff(encoded);
    if (encoded.startsWith("BM")) return filterBmp(encoded);
    return filterTga(encoded);  // TGA has no signature.
}

}  // namespace

QByteArray stripImageMetadata(const QByteArray& encoded) {
    try {
        return filterContainer(encoded);
    } catch (const UnsupportedContainer&) {
        // QImage copies the source's text into the PNG, so that is filtered too.
        QBuffer png;
        return QImage::fromData(encoded).save(&png, "png") ? filterPng(png.data()) : QByteArray();
    }
}

}  // namespace burnish

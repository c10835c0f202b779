#include "models/files/metadata/filters.h"

#include <algorithm>
#include <array>

namespace burnish {

// Drops the image ID and all that follows the pixels: the developer area, the extension area and the thumbnail.
QByteArray filterTga(QByteArrayView file) {
    constexpr qint64 headerSize = 18;
    constexpr int runLengthFlag = 8;
    constexpr QByteArrayView footerSignature("TRUEVISION-XFILE.\0", 18);

    ByteReader reader(file, std::endian::little);
    const int idSize = reader.read<quint8>();
    const int colorMapType = reader.read<quint8>();
    const int imageType = reader.read<quint8>();
    reader.read<quint16>();  // The first index of the colour map.
    const qint64 colorCount = reader.read<quint16>();
    const int colorBitCount = reader.read<quint8>();
    reader.readBytes(4);  // The origin.
    const qint64 width = reader.read<quint16>();
    const qint64 pixelCount = width * reader.read<quint16>();
    const int pixelBitCount = reader.read<quint8>();
    const int pixelType = imageType & ~runLengthFlag;
    if (colorMapType > 1 || pixelType < (colorMapType == 1 ? 1 : 2) || pixelType > 3 || pixelCount == 0 ||
        !std::ranges::contains(std::array{8, 15, 16, 24, 32}, pixelBitCount))
        throw UnsupportedContainer();

    const qint64 start = headerSize + idSize;
    const qint64 pixelSize = (pixelBitCount + 7) / 8;
    reader = reader.seekTo(start + colorMapType * colorCount * ((colorBitCount + 7) / 8));
    if (imageType & runLengthFlag) {
        for (qint64 decodedCount = 0; decodedCount < pixelCount;) {
            const int packetHeader = reader.read<quint8>();
            const int runLength = packetHeader % 128 + 1;
            reader.readBytes(pixelSize * (packetHeader >= 128 ? 1 : runLength));
            decodedCount += runLength;
        }
    } else {
        reader.readBytes(pixelSize * pixelCount);
    }

    QByteArray output = file.first(headerSize).toByteArray();
    output[0] = 0;
    output += file.sliced(start, reader.position() - start);
    // Some readers require the footer. The zeros are the offsets of the two areas.
    return file.endsWith(footerSignature) ? output.append(8, 0).append(footerSignature) : output;
}

}  // namespace burnish

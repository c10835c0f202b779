#include "models/files/metadata/filters.h"

#include <cstdlib>

namespace burnish {

// A BMP has no metadata records, but may have unreferenced bytes, and the path of a linked colour profile.
QByteArray filterBmp(QByteArrayView file) {
    constexpr qint64 fileHeaderSize = 14;
    constexpr qint64 infoHeaderSize = 40;
    constexpr qint64 v5HeaderSize = 124;
    constexpr qint64 colorSpaceOffset = fileHeaderSize + 56;
    constexpr qint64 profileFieldsOffset = fileHeaderSize + 112;
    constexpr quint32 uncompressed = 0;
    constexpr quint32 bitFields = 3;
    const auto encodeField = [](qint64 value) { return encodeInteger<quint32>(value, std::endian::little); };

    ByteReader reader = ByteReader(file, std::endian::little).seekTo(fileHeaderSize - 4);
    const qint64 pixelOffset = reader.read<quint32>();
    const qint64 headerSize = reader.read<quint32>();
    const qint64 width = reader.read<qint32>();
    const qint64 height = std::abs(qint64{reader.read<qint32>()});
    reader.read<quint16>();  // The plane count.
    const int bitCount = reader.read<quint16>();
    const auto compression = reader.read<quint32>();
    const qint64 compressedSize = reader.read<quint32>();
    reader.readBytes(8);  // The resolution.
    const qint64 usedColorCount = reader.read<quint32>();
    const qint64 rowSize = (width * bitCount + 31) / 32 * 4;
    if (headerSize < infoHeaderSize || headerSize > v5HeaderSize || rowSize <= 0 || rowSize > file.size())
        throw UnsupportedContainer();
    const qint64 pixelSize =
        compression == uncompressed || compression == bitFields ? rowSize * height : compressedSize;
    if (pixelSize == 0) throw UnsupportedContainer();

    const qint64 maskCount = compression == bitFields && headerSize == infoHeaderSize ? 3 : 0;
    qint64 colorCount = 0;
    if (bitCount <= 8) colorCount = usedColorCount > 0 ? usedColorCount : qint64{1} << bitCount;
    QByteArray output =
        reader.seekTo(0).readBytes(fileHeaderSize + headerSize + 4 * (maskCount + colorCount)).toByteArray();
    if (colorCount == 0) output.replace(fileHeaderSize + 32, 4, encodeField(0));
    output.replace(fileHeaderSize - 4, 4, encodeField(output.size()));
    output += reader.seekTo(pixelOffset).readBytes(pixelSize);

    // The colour space is a four-character code in little-endian order.
    if (headerSize == v5HeaderSize && output.sliced(colorSpaceOffset, 4) == "DEBM") {
        ByteReader profileFields = reader.seekTo(profileFieldsOffset);
        const qint64 profileOffset = fileHeaderSize + profileFields.read<quint32>();
        output.replace(profileFieldsOffset, 4, encodeField(output.size() - fileHeaderSize));
        output += reader.seekTo(profileOffset).readBytes(profileFields.read<quint32>());
    } else if (headerSize == v5HeaderSize && output.sliced(colorSpaceOffset, 4) == "KNIL") {
        output.replace(colorSpaceOffset, 4, "BGRs").replace(profileFieldsOffset, 8, QByteArray(8, 0));
    }
    return output.replace(2, 4, encodeField(output.size()));
}

}  // namespace burnish

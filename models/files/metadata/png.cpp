#include "models/files/metadata/filters.h"

#include <zlib.h>
#include <QByteArrayList>

namespace burnish {
namespace {

QByteArray encodePngChunk(const QByteArray& type, const QByteArray& data) {
    const QByteArray body = type + data;
    const auto checksum = static_cast<qint64>(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
    return encodeInteger<quint32>(data.size(), std::endian::big) + body +
           encodeInteger<quint32>(checksum, std::endian::big);
}

}  // namespace

QByteArray filterPng(QByteArrayView file) {
    static const QByteArrayList allowedTypes{"IHDR", "PLTE", "IDAT", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP", "cICP",
                                             "mDCV", "cLLI", "sBIT", "bKGD", "pHYs", "acTL", "fcTL", "fdAT"};
    constexpr qint64 signatureSize = 8;
    ByteReader reader(file, std::endian::big);
    QByteArray output = reader.readBytes(signatureSize).toByteArray();
    while (reader.getRemainingSize() > 0) {
        const qint64 start = reader.position();
        const auto size = reader.read<quint32>();
        const QByteArray type = reader.readBytes(4).toByteArray();
        if (type == "IEND") break;
        const QByteArrayView data = reader.readBytes(size);
        reader.read<quint32>();  // The checksum.
        if (allowedTypes.contains(type)) {
            output += file.sliced(start, reader.position() - start);
        } else if (type == "eXIf") {
            if (const QByteArray exif = filterExif(data); !exif.isEmpty()) output += encodePngChunk(type, exif);
        }
    }
    return output + encodePngChunk("IEND", {});
}

}  // namespace burnish

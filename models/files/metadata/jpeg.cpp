// The markers are those of ITU-T T.81, table B.1.
#include "models/files/metadata/filters.h"

namespace burnish {
namespace {

enum JpegMarker : quint8 {
    Sof0 = 0xc0,
    Rst0 = 0xd0,
    Soi = 0xd8,
    Eoi = 0xd9,
    Sos = 0xda,
    App0 = 0xe0,
    App1 = 0xe1,
    App2 = 0xe2,
    App14 = 0xee,
    MarkerPrefix = 0xff,
};

// Returns the offset of the next marker that ends entropy-coded data, or the file's size.
qint64 findJpegMarker(QByteArrayView file, qint64 offset) {
    for (; offset + 1 < file.size(); ++offset) {
        if (static_cast<quint8>(file[offset]) != MarkerPrefix) continue;
        const auto code = static_cast<quint8>(file[offset + 1]);
        if (code >= Sof0 && code != MarkerPrefix && (code < Rst0 || code > Soi)) return offset;
    }
    return file.size();
}

// Returns the part of a segment's data to keep, which is empty if the segment is dropped.
QByteArray filterJpegSegment(quint8 marker, QByteArrayView data) {
    constexpr qint64 fixedFieldsSize = 12;  // In both the JFIF and the Adobe segment.
    if (marker < App0 || (marker == App2 && data.startsWith(QByteArrayView("ICC_PROFILE\0", 12))))
        return data.toByteArray();
    if (marker == App1 && data.startsWith(exifPrefix.first(5))) {
        QByteArray exif = filterExif(data);
        return exif.isEmpty() ? exif : exif.prepend(exifPrefix);
    }
    if (data.size() < fixedFieldsSize) return {};
    // These two determine the colour transform. The zeros are the size of the JFIF thumbnail.
    const QByteArray fixedFields = data.first(fixedFieldsSize).toByteArray();
    if (marker == App0 && data.startsWith(QByteArrayView("JFIF\0", 5))) return fixedFields + QByteArray(2, 0);
    return marker == App14 && data.startsWith("Adobe") ? fixedFields : QByteArray();
}

}  // namespace

QByteArray filterJpeg(QByteArrayView file) {
    ByteReader reader(file, std::endian::big);
    QByteArray output = reader.readBytes(2).toByteArray();
    bool inScan = false;
    while (true) {
        const QByteArrayView beforeMarker =
            reader.readBytes(findJpegMarker(file, reader.position()) - reader.position());
        if (inScan) output += beforeMarker;
        if (reader.getRemainingSize() == 0) return output;
        const QByteArray markerBytes = reader.readBytes(2).toByteArray();
        const auto marker = static_cast<quint8>(markerBytes[1]);
        if (marker == Eoi) return output + markerBytes;
        const QByteArray data = filterJpegSegment(marker, reader.readBytes(reader.read<quint16>() - 2));
        if (!data.isEmpty()) output += markerBytes + encodeInteger<quint16>(data.size() + 2, std::endian::big) + data;
        inScan = marker == Sos;
    }
}

}  // namespace burnish

// TIFF 6.0, and EXIF, which has the same structure.
#include "models/files/metadata/filters.h"

#include <QList>

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

namespace burnish {
namespace {

enum TiffTag : quint16 {
    Compression = 259,
    StripOffsets = 273,
    ImageOrientation = 274,
    StripByteCounts = 279,
    TileOffsets = 324,
    TileByteCounts = 325,
};

// The tags that describe the pixels' layout, compression and colours. 34675 is the ICC profile.
constexpr auto allowedTiffTags = std::to_array<quint16>(
    {256, 257, 258, 259, 262, 266, 273, 274, 277, 278, 279, 282, 283, 284, 292, 293, 296, 301,  317,
     318, 319, 320, 322, 323, 324, 325, 332, 338, 339, 340, 341, 347, 529, 530, 531, 532, 34675});

constexpr quint16 tiffShortType = 3;
constexpr quint16 tiffLongType = 4;
constexpr qint64 tiffHeaderSize = 8;
constexpr qint64 tiffInlineSize = 4;

struct TiffField {
    quint16 type = 0;
    quint32 count = 0;
    QByteArray value;
};

struct TiffDirectory {
    std::endian byteOrder;
    std::map<quint16, TiffField> fields;

    // Returns an empty list if the tag is absent.
    QList<qint64> readIntegers(quint16 tag) const {
        if (!fields.contains(tag)) return {};
        const TiffField& field = fields.at(tag);
        if (field.type != tiffShortType && field.type != tiffLongType) throw UnsupportedContainer();
        QList<qint64> values;
        for (ByteReader reader(field.value, byteOrder); reader.getRemainingSize() > 0;)
            values << (field.type == tiffShortType ? reader.read<quint16>() : reader.read<quint32>());
        return values;
    }
};

// Reads the fields of the first directory whose tags are among `tags`.
TiffDirectory readTiffDirectory(QByteArrayView file, const std::ranges::range auto& tags) {
    constexpr std::array<qint64, 13> sizeByType{0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8};
    TiffDirectory directory{file.startsWith("MM") ? std::endian::big : std::endian::little, {}};
    ByteReader reader = ByteReader(file, directory.byteOrder).seekTo(2);
    if (reader.read<quint16>() != 42) throw UnsupportedContainer();
    reader = reader.seekTo(reader.read<quint32>());
    for (int remainingCount = reader.read<quint16>(); remainingCount > 0; --remainingCount) {
        const auto tag = reader.read<quint16>();
        const auto type = reader.read<quint16>();
        const auto count = reader.read<quint32>();
        const qint64 inlineOffset = reader.position();
        const qint64 externalOffset = reader.read<quint32>();
        if (!std::ranges::contains(tags, tag) || directory.fields.contains(tag)) continue;
        if (type >= sizeByType.size()) throw UnsupportedContainer();
        const qint64 size = sizeByType.at(type) * count;
        ByteReader valueReader = reader.seekTo(size > tiffInlineSize ? externalOffset : inlineOffset);
        directory.fields[tag] = {type, count, valueReader.readBytes(size).toByteArray()};
    }
    return directory;
}

// The file has the header, `payload`, the values that are too large for their entries, and the directory.
QByteArray encodeTiff(const TiffDirectory& directory, QByteArray payload) {
    const auto encodeShort = [&](qint64 value) { return encodeInteger<quint16>(value, directory.byteOrder); };
    const auto encodeLong = [&](qint64 value) { return encodeInteger<quint32>(value, directory.byteOrder); };
    const auto alignPayload = [&] { return tiffHeaderSize + payload.append(payload.size() % 2, 0).size(); };
    QByteArray entries = encodeShort(std::ssize(directory.fields));
    for (const auto& [tag, field] : directory.fields) {
        entries += encodeShort(tag) + encodeShort(field.type) + encodeLong(field.count);
        if (field.value.size() <= tiffInlineSize) {
            entries += field.value.leftJustified(tiffInlineSize, 0);
        } else {
            entries += encodeLong(alignPayload());
            payload += field.value;
        }
    }
    const qint64 directoryOffset = alignPayload();
    return (directory.byteOrder == std::endian::big ? "MM" : "II") + encodeShort(42) + encodeLong(directoryOffset) +
           payload + entries + encodeLong(0);
}

}  // namespace

QByteArray filterTiff(QByteArrayView file) {
    constexpr qint64 obsoleteJpegCompression = 6;  // This compression scheme stores its tables outside the strips.
    TiffDirectory directory = readTiffDirectory(file, allowedTiffTags);
    const bool isTiled = directory.fields.contains(TileOffsets);
    const quint16 offsetsTag = isTiled ? TileOffsets : StripOffsets;
    const QList<qint64> offsets = directory.readIntegers(offsetsTag);
    const QList<qint64> sizes = directory.readIntegers(isTiled ? TileByteCounts : StripByteCounts);
    if (offsets.isEmpty() || offsets.size() != sizes.size() ||
        directory.readIntegers(Compression).contains(obsoleteJpegCompression))
        throw UnsupportedContainer();

    QByteArray pixelData;
    TiffField newOffsets{tiffLongType, static_cast<quint32>(offsets.size()), {}};
    for (const auto [offset, size] : std::views::zip(offsets, sizes)) {
        newOffsets.value += encodeInteger<quint32>(tiffHeaderSize + pixelData.size(), directory.byteOrder);
        pixelData += ByteReader(file, directory.byteOrder).seekTo(offset).readBytes(size);
        if (pixelData.size() > file.size()) throw UnsupportedContainer();  // The strips overlap.
    }
    directory.fields[offsetsTag] = newOffsets;
    return encodeTiff(directory, pixelData);
}

QByteArray filterExif(QByteArrayView exif) {
    if (exif.size() >= exifPrefix.size() && exif.startsWith(exifPrefix.first(5))) exif = exif.sliced(exifPrefix.size());
    try {
        const TiffDirectory directory = readTiffDirectory(exif, std::array<quint16, 1>{ImageOrientation});
        return directory.readIntegers(ImageOrientation).size() == 1 ? encodeTiff(directory, {}) : QByteArray();
    } catch (const UnsupportedContainer&) {
        return {};
    }
}

}  // namespace burnish

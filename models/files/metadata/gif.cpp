#include "models/files/metadata/filters.h"

namespace burnish {
namespace {

// `flags` is the packed field of the screen descriptor or of an image descriptor.
void skipGifColorTable(ByteReader& reader, quint8 flags) {
    if (flags & 0x80) reader.readBytes(qint64{6} << (flags & 7));
}

void skipGifSubBlocks(ByteReader& reader) {
    while (const auto size = reader.read<quint8>()) reader.readBytes(size);
}

// Graphic control, the loop count and the colour profile.
bool isAllowedGifExtension(QByteArrayView block) {
    return block.startsWith("!\xf9\x04") || block.startsWith("!\xff\x0bNETSCAPE2.0") ||
           block.startsWith("!\xff\x0bICCRGBG1012");
}

}  // namespace

QByteArray filterGif(QByteArrayView file) {
    constexpr qint64 screenFlagsOffset = 10;
    ByteReader reader = ByteReader(file, std::endian::little).seekTo(screenFlagsOffset);
    const auto screenFlags = reader.read<quint8>();
    reader.readBytes(2);  // The background index and the aspect ratio.
    skipGifColorTable(reader, screenFlags);
    QByteArray output = file.first(reader.position()).toByteArray();
    while (reader.getRemainingSize() > 0) {
        const qint64 start = reader.position();
        const auto introducer = reader.read<quint8>();
        if (introducer == ';') break;
        const bool isImage = introducer == ',';
        if (isImage) {
            reader.readBytes(8);  // The position and the size.
            skipGifColorTable(reader, reader.read<quint8>());
        } else if (introducer != '!') {
            throw UnsupportedContainer();
        }
        reader.read<quint8>();  // An image's LZW code size, or an extension's label.
        skipGifSubBlocks(reader);
        const QByteArrayView block = file.sliced(start, reader.position() - start);
        if (isImage || isAllowedGifExtension(block)) output += block;
    }
    return output + ';';
}

}  // namespace burnish

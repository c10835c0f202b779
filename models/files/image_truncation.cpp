#include "models/files/image_truncation.h"

#include <QtEndian>

namespace burnish {
namespace {

// Segments are skipped by their length, because an EXIF thumbnail has an end-of-image marker of its own (ITU T.81,
// B.1).
bool isJpegTruncated(const QByteArray& content) {
    constexpr uchar endOfImage = 0xD9;
    constexpr uchar firstRestart = 0xD0;
    for (qsizetype offset = content.indexOf('\xFF'); offset >= 0 && offset + 1 < content.size();
         offset = content.indexOf('\xFF', offset + 1)) {
        const auto marker = static_cast<uchar>(content[offset + 1]);
        if (marker == endOfImage) return false;
        const bool hasLength = marker > 1 && marker != 0xFF && (marker < firstRestart || marker > endOfImage);
        if (hasLength && offset + 4 <= content.size())
            offset += 1 + qFromBigEndian<quint16>(content.data() + offset + 2);
    }
    return true;
}

bool isBmpTruncated(const QByteArray& content) {
    constexpr qsizetype infoHeaderSize = 40;
    constexpr qsizetype fileHeaderSize = 14;
    const auto readInt32 = [&](int offset) -> qint64 { return qFromLittleEndian<qint32>(content.data() + offset); };
    // OS/2's shorter header has other fields.
    if (content.size() < fileHeaderSize + infoHeaderSize || readInt32(fileHeaderSize) < infoHeaderSize)
        return content.size() < fileHeaderSize || content.size() < readInt32(2);
    const qint64 pixelByteCount = content.size() - readInt32(10);
    const bool runLengthEncoded = readInt32(30) == 1 || readInt32(30) == 2;
    if (runLengthEncoded) return pixelByteCount < readInt32(34);
    const qint64 stride = (readInt32(18) * qFromLittleEndian<quint16>(content.data() + 28) + 31) / 32 * 4;
    return stride > 0 && pixelByteCount / stride < std::abs(readInt32(22));
}

}  // namespace

bool isImageTruncated(const QByteArray& content) {
    if (content.startsWith("\xFF\xD8")) return isJpegTruncated(content);
    if (content.startsWith("BM")) return isBmpTruncated(content);
    // A block terminator and the trailer.
    return content.startsWith("GIF8") && !content.endsWith(QByteArrayView("\0;", 2));
}

}  // namespace burnish

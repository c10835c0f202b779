// The container is specified in RFC 9649.
#include "models/files/metadata/filters.h"

#include <QByteArrayList>

#include <algorithm>

namespace burnish {
namespace {

struct RiffChunk {
    QByteArray type;
    QByteArray data;
};

QList<RiffChunk> readRiffChunks(QByteArrayView bytes, const QByteArrayList& allowedTypes) {
    QList<RiffChunk> chunks;
    for (ByteReader reader(bytes, std::endian::little); reader.getRemainingSize() > 0;) {
        const QByteArray type = reader.readBytes(4).toByteArray();
        const QByteArrayView data = reader.readBytes(reader.read<quint32>());
        reader.readBytes(std::min<qint64>(data.size() % 2, reader.getRemainingSize()));
        if (allowedTypes.contains(type)) chunks.append({type, data.toByteArray()});
    }
    return chunks;
}

// Omits the chunks without data.
QByteArray encodeRiffChunks(const QList<RiffChunk>& chunks) {
    QByteArray output;
    for (const auto& [type, data] : chunks) {
        if (data.isEmpty()) continue;
        output += type + encodeInteger<quint32>(data.size(), std::endian::little) + data;
        output.append(data.size() % 2, 0);
    }
    return output;
}

}  // namespace

QByteArray filterWebp(QByteArrayView file) {
    constexpr qint64 frameHeaderSize = 16;
    constexpr int exifFlag = 0x08;
    constexpr int xmpFlag = 0x04;
    const QByteArrayList pixelTypes{"VP8 ", "VP8L", "ALPH"};

    ByteReader reader = ByteReader(file, std::endian::little).seekTo(4);
    const QByteArrayView body = reader.readBytes(reader.read<quint32>());
    if (!body.startsWith("WEBP")) throw UnsupportedContainer();
    QList<RiffChunk> chunks =
        readRiffChunks(body.sliced(4), pixelTypes + QByteArrayList{"VP8X", "ICCP", "ANIM", "ANMF", "EXIF"});
    bool hasExif = false;
    for (auto& [type, data] : chunks) {
        if (type == "EXIF") {
            data = filterExif(data);
            hasExif = hasExif || !data.isEmpty();
        } else if (type == "ANMF" && data.size() >= frameHeaderSize) {
            data = data.first(frameHeaderSize) +
                   encodeRiffChunks(readRiffChunks(data.sliced(frameHeaderSize), pixelTypes));
        }
    }
    for (auto& [type, data] : chunks) {
        if (type == "VP8X" && !data.isEmpty())
            data[0] = static_cast<char>(data.at(0) & ~(hasExif ? xmpFlag : xmpFlag | exifFlag));
    }
    return encodeRiffChunks({RiffChunk{"RIFF", "WEBP" + encodeRiffChunks(chunks)}});
}

}  // namespace burnish

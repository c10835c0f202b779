#include "models/files/tga.h"

#include "models/files/file_error.h"

#include <stb_image.h>
#include <QtEndian>

#include <array>
#include <cstring>
#include <span>
#include <utility>

namespace burnish {
namespace {

struct TgaHeader {
    quint8 idLength;
    quint8 hasColorMap;
    quint8 imageType;
    std::array<quint8, 2> firstColor;
    std::array<quint8, 2> colorCount;
    quint8 colorBits;
    std::array<quint8, 8> originAndSize;
    quint8 pixelBits;
    quint8 descriptor;
};

// stb_image fills the missing pixels of a truncated file from uninitialized memory, so the size is checked first.
bool hasAllTgaPixels(std::span<const stbi_uc> bytes, const TgaHeader& header, std::size_t pixelCount) {
    const auto toByteCount = [](std::size_t bits) { return (bits + 7) / 8; };
    const std::size_t pixelSize = toByteCount(header.pixelBits);
    std::size_t end = sizeof header + header.idLength;
    if (header.hasColorMap) end += qFromLittleEndian<quint16>(header.colorCount.data()) * toByteCount(header.colorBits);
    constexpr int runLengthEncoded = 8;
    if (header.imageType < runLengthEncoded) return end + pixelCount * pixelSize <= bytes.size();
    std::size_t decodedCount = 0;
    while (decodedCount < pixelCount && end < bytes.size()) {
        const std::size_t length = bytes[end] % 128 + 1;
        const bool isRunPacket = bytes[end] >= 128;
        end += 1 + pixelSize * (isRunPacket ? 1 : length);
        decodedCount += length;
    }
    return decodedCount >= pixelCount && end <= bytes.size();
}

}  // namespace

QImage decodeTga(const QByteArray& content, const QString& path, int maxMebibytes) {
    const std::span bytes(reinterpret_cast<const stbi_uc*>(content.constData()), content.size());
    if (bytes.size() < sizeof(TgaHeader) || !std::in_range<int>(bytes.size())) return {};
    TgaHeader header{};
    std::memcpy(&header, bytes.data(), sizeof header);
    // TGA has no signature, but every other format that stb_image supports has a letter at this offset.
    if (header.hasColorMap > 1) return {};

    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (!stbi_info_from_memory(bytes.data(), size, &width, &height, &channels)) return {};
    const qint64 pixelCount = qint64{width} * height;
    if (4 * pixelCount >> 20 > maxMebibytes) return {};
    if (!hasAllTgaPixels(bytes, header, pixelCount))
        throw FileError(path, FileError::tr("it is cut short: the data of its %1 × %2 pixels ends at byte %3")
                                  .arg(width)
                                  .arg(height)
                                  .arg(size));
    stbi_uc* pixels = stbi_load_from_memory(bytes.data(), size, &width, &height, &channels, STBI_rgb_alpha);
    return {pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels};
}

}  // namespace burnish

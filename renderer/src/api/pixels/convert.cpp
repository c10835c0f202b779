#include "api/pixels/convert.h"

#include "api/pixels/byte_rows.h"

#include <cassert>
#include <cstring>
#include <utility>

namespace burnish::gl {
namespace {

// Calls visit(source, target) for each horizontal span of at most PixelGroups::capacity pixels.
template <class Visitor>
void forEachRowSpan(const SourceImage& from, const TargetImage& to, Visitor visit) {
    for (int y = 0; y < from.height; ++y) {
        for (int x = 0, count = 0; x < from.width; x += count) {
            count = std::min(from.width - x, PixelGroups::capacity);
            const Rect run{x, y, x + count, y + 1};
            visit(from.getSubImage(run), to.getSubImage(run));
        }
    }
}

// The general path, which handles every conversion. The other convertBy functions are fast paths.
void convertByGroups(const SourceImage& from, const PixelTransferOps& transfer, const TargetImage& to) {
    PixelGroups groups;
    forEachRowSpan(from, to, [&](const SourceImage& source, const TargetImage& target) {
        groups.count = source.width;
        decodeGroups(source.encoding, source.data, source.firstBit, groups);
        transfer.applyToGroups(source.encoding.kind, target.encoding.kind, groups);
        encodeGroups(target.encoding, groups, target.data, target.firstBit);
    });
}

// Returns the index of the pixel element that supplies `targetChannel`, or ByteShuffle::constant if there is none.
std::uint8_t findChannelElement(Channel targetChannel, const PixelEncoding& encoding) {
    if (targetChannel == Channel::Unused) return ByteShuffle::constant;
    if (encoding.isIndexData()) return 0;
    for (int i = 0; i < encoding.elementCount; ++i) {
        const Channel channel = encoding.channels[i];
        if (channel == targetChannel || (channel == Channel::Luminance && targetChannel != Channel::Alpha)) return i;
    }
    return ByteShuffle::constant;
}

ByteShuffle makeByteShuffle(const PixelEncoding& from, const PixelEncoding& to) {
    ByteShuffle shuffle{from.elementCount, to.elementCount};
    for (int i = 0; i < to.elementCount; ++i) {
        shuffle.sources[i] = findChannelElement(to.channels[i], from);
        const bool isOne = to.kind == PixelKind::Color && to.channels[i] >= Channel::Alpha;
        shuffle.constants[i] = shuffle.sources[i] == ByteShuffle::constant && isOne ? 255 : 0;
    }
    return shuffle;
}

void convertByShuffle(const SourceImage& from, const TargetImage& to) {
    const ByteShuffle shuffle = makeByteShuffle(from.encoding, to.encoding);
    const bool isIdentity = shuffle.sourcePixelSize == 4 && shuffle.sources == decltype(shuffle.sources){0, 1, 2, 3};
    for (int y = 0; y < from.height; ++y) {
        if (isIdentity) {
            std::memcpy(to.getRow(y), from.getRow(y), 4 * std::size_t(from.width));
        } else {
            shuffleBytes(shuffle, from.getRow(y), to.getRow(y), from.width);
        }
    }
}

void convertByNarrowing(const SourceImage& from, const TargetImage& to) {
    const ByteShuffle shuffle = makeByteShuffle(from.encoding, to.encoding);
    std::array<std::byte, 4 * PixelGroups::capacity> bytes;
    forEachRowSpan(from, to, [&](const SourceImage& source, const TargetImage& target) {
        convertFloatsToBytes(source.data, bytes.data(), source.width * shuffle.sourcePixelSize);
        shuffleBytes(shuffle, bytes.data(), target.data, source.width);
    });
}

// Each target element depends on one source byte, so a lookup table is built by converting the 256 grey levels.
template <class Element>
void convertByTable(const SourceImage& from, const PixelTransferOps& transfer, const TargetImage& to) {
    const std::size_t sourceElementCount = from.encoding.elementCount;
    const std::size_t targetElementCount = to.encoding.elementCount;
    std::array<std::uint8_t, 4 * 256> grayRamp;
    for (std::size_t i = 0; i < 256; ++i) std::fill_n(&grayRamp[i * sourceElementCount], sourceElementCount, i);
    std::array<Element, 4 * 256> table;
    convertByGroups(makePackedImage(from.encoding, 256, 1, std::as_const(grayRamp).data()), transfer,
                    makePackedImage(to.encoding, 256, 1, table.data()));

    const ByteShuffle shuffle = makeByteShuffle(from.encoding, to.encoding);
    forEachRowSpan(from, to, [&](const SourceImage& source, const TargetImage& target) {
        for (std::size_t i = 0; i < targetElementCount; ++i) {
            const std::byte* key = source.data + (shuffle.sources[i] == ByteShuffle::constant ? 0 : shuffle.sources[i]);
            std::byte* element = target.data + i * sizeof(Element);
            const Element* column = &table[i];
            for (std::size_t x = 0, width = source.width, in = sourceElementCount, out = targetElementCount; x < width;
                 ++x) {
                std::memcpy(element + x * out * sizeof(Element), column + std::size_t(key[x * in]) * out,
                            sizeof(Element));
            }
        }
    });
}

// Expands each bit to a 32-bit index, which is the pipeline's format.
void convertByExpandingBits(const SourceImage& from, const TargetImage& to) {
    const std::size_t bitOrderMask = from.encoding.lsbFirst ? 0 : 7;
    for (int y = 0; y < from.height; ++y) {
        const std::byte* bits = from.getRow(y);
        std::byte* pixel = to.getRow(y);
        for (std::size_t bit = from.firstBit, end = bit + from.width; bit < end; ++bit, pixel += 4) {
            const std::uint32_t index = std::uint32_t(bits[bit / 8]) >> (bit % 8 ^ bitOrderMask) & 1U;
            std::memcpy(pixel, &index, sizeof index);
        }
    }
}

}  // namespace

void convertImage(const SourceImage& from, const PixelTransferOps& transfer, const TargetImage& to) {
    if (from.empty() || to.empty()) return;
    assert(from.width == to.width && from.height == to.height);
    using enum ElementType;
    const PixelEncoding& source = from.encoding;
    const PixelEncoding& target = to.encoding;
    const bool sumsLuminance = target.channels[0] == Channel::Luminance;
    const bool preservesValues = !sumsLuminance && source.kind == target.kind && !transfer.hasEffect(source.kind);
    const bool toUnmodifiedBytes = preservesValues && target.type == UnsignedByte;
    const bool amortizesTable = std::int64_t{from.width} * from.height > 1024;

    if (toUnmodifiedBytes && source.type == UnsignedByte) {
        convertByShuffle(from, to);
    } else if (toUnmodifiedBytes && source.type == Bit && target.elementCount == 4) {
        convertByExpandingBits(from, to);
    } else if (toUnmodifiedBytes && source.type == Float && source.kind == PixelKind::Color && !source.swapBytes) {
        convertByNarrowing(from, to);
    } else if (amortizesTable && source.type == UnsignedByte && target.type != Bit && !sumsLuminance) {
        visitElementType(target.type, [&]<class T>(T) { convertByTable<T>(from, transfer, to); });
    } else {
        convertByGroups(from, transfer, to);
    }
}

}  // namespace burnish::gl

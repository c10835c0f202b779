#include "api/pixels/groups.h"

#include "api/context/values.h"
#include "frame/packed.h"
#include "geometry/components.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace burnish::gl {
namespace {

std::byte getBitmapMask(const PixelEncoding& encoding, int bit) {
    return std::byte(encoding.lsbFirst ? 1 << bit % 8 : 128 >> bit % 8);
}

template <class T>
T reverseElementBytes(T value) {
    auto bytes = std::bit_cast<std::array<std::byte, sizeof(T)>>(value);
    std::ranges::reverse(bytes);
    return std::bit_cast<T>(bytes);
}

// Table 2.6: an element e represents the component (e + offset) / range.
struct FixedPointMapping {
    double offset = 0;
    double range = 1;
};

template <class T>
FixedPointMapping getFixedPointMapping(ElementType type) {
    if (std::is_floating_point_v<T>) return {};
    const double maxElement = type == ElementType::PackedDepth ? maxDepth : double(std::numeric_limits<T>::max());
    const double offset = std::is_signed_v<T> ? .5 : 0;
    return {offset, maxElement + offset};
}

template <class T>
void decodeChannel(const PixelEncoding& encoding, const std::byte* data, std::span<double> values) {
    const std::size_t stride = encoding.elementCount;
    const auto decodeElements = [&](auto convert) {
        const bool swap = encoding.swapBytes;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const T element = readUnaligned<T>(data, i * stride);
            values[i] = convert(double(swap ? reverseElementBytes(element) : element));
        }
    };
    if (encoding.isIndexData()) {
        decodeElements([](double element) { return std::is_floating_point_v<T> ? std::floor(element) : element; });
    } else {
        const FixedPointMapping fixed = getFixedPointMapping<T>(encoding.type);
        decodeElements(
            [offset = fixed.offset, step = 1 / fixed.range](double element) { return (element + offset) * step; });
    }
}

template <class T>
void encodeChannel(const PixelEncoding& encoding, std::span<const double> values, std::byte* data) {
    const std::size_t stride = encoding.elementCount * sizeof(T);
    const auto encodeElements = [&](auto convert) {
        const bool swap = encoding.swapBytes;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const T unswapped = convert(values[i]);
            const T element = swap ? reverseElementBytes(unswapped) : unswapped;
            std::memcpy(data + i * stride, &element, sizeof element);
        }
    };
    if constexpr (std::is_floating_point_v<T>) {
        encodeElements(
            [indexes = encoding.isIndexData()](double value) { return T(indexes ? value : clampToUnitRange(value)); });
    } else if (encoding.isIndexData()) {
        encodeElements([](double index) { return T(wrapIndexToUint32(index) & std::numeric_limits<T>::max()); });
    } else {
        const FixedPointMapping fixed = getFixedPointMapping<T>(encoding.type);
        encodeElements(
            [fixed](double value) { return T(std::llrint(clampToUnitRange(value) * fixed.range - fixed.offset)); });
    }
}

// Returns the values to encode for `channel`. Luminance and unused channels are computed into `scratch`.
std::span<const double> getChannelValues(Channel channel, PixelKind kind, PixelGroups& groups,
                                         std::span<double> scratch) {
    if (channel < Channel::Luminance) return groups.getChannel(int(channel));
    if (channel == Channel::Unused) {
        std::ranges::fill(scratch, kind == PixelKind::Color ? 1 : 0);
    } else {
        const auto& [red, green, blue, alpha] = groups.planes;
        for (std::size_t i = 0; i < scratch.size(); ++i) scratch[i] = red[i] + green[i] + blue[i];
    }
    return scratch;
}

}  // namespace

void decodeGroups(const PixelEncoding& encoding, const std::byte* data, int firstBit, PixelGroups& groups) {
    assert(groups.count <= PixelGroups::capacity);
    assert(firstBit == 0 || encoding.type == ElementType::Bit);
    if (encoding.type == ElementType::Bit) {
        int bit = firstBit;
        for (double& index : groups.getChannel(0)) {
            index = (data[bit / 8] & getBitmapMask(encoding, bit)) == std::byte{} ? 0 : 1;
            ++bit;
        }
        return;
    }

    std::array<bool, 4> decoded{};
    for (int i = 0; i < encoding.elementCount; ++i) {
        const Channel channel = encoding.channels[i];
        const int plane = channel == Channel::Luminance ? 0 : int(channel);
        if (channel == Channel::Unused || std::exchange(decoded[plane], true)) continue;
        visitElementType(encoding.type, [&]<class T>(T) {
            decodeChannel<T>(encoding, data + i * sizeof(T), groups.getChannel(plane));
        });
    }
    if (encoding.kind != PixelKind::Color) return;

    const bool isLuminance = encoding.channels[0] == Channel::Luminance;
    for (int plane = 0; plane < 4; ++plane) {
        if (decoded[plane]) continue;
        if (isLuminance && plane < 3) {
            std::ranges::copy(groups.getChannel(0), groups.planes[plane].begin());
        } else {
            std::ranges::fill(groups.getChannel(plane), plane < 3 ? 0 : 1);
        }
    }
}

void encodeGroups(const PixelEncoding& encoding, PixelGroups& groups, std::byte* data, int firstBit) {
    assert(groups.count <= PixelGroups::capacity);
    assert(firstBit == 0 || encoding.type == ElementType::Bit);
    if (encoding.type == ElementType::Bit) {
        int bit = firstBit;
        for (const double index : groups.getChannel(0)) {
            const std::byte mask = getBitmapMask(encoding, bit);
            data[bit / 8] = wrapIndexToUint32(index) % 2 == 1 ? data[bit / 8] | mask : data[bit / 8] & ~mask;
            ++bit;
        }
        return;
    }

    std::array<double, PixelGroups::capacity> scratch;
    for (int i = 0; i < encoding.elementCount; ++i) {
        const auto values =
            getChannelValues(encoding.channels[i], encoding.kind, groups, std::span(scratch).first(groups.count));
        visitElementType(encoding.type, [&]<class T>(T) { encodeChannel<T>(encoding, values, data + i * sizeof(T)); });
    }
}

std::uint32_t wrapIndexToUint32(double index) {
    if (std::abs(index) < 0x1p62) return std::uint32_t(std::int64_t(index));
    return std::isfinite(index) ? std::uint32_t(std::int64_t(std::fmod(index, 0x1p32))) : 0;
}

}  // namespace burnish::gl

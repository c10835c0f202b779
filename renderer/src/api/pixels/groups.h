// Decoded pixels, which the specification calls groups: the intermediate form between two encodings.
#pragma once

#include "api/pixels/encoding.h"

#include <span>

namespace burnish::gl {

// Uses double, which represents every 32-bit index and depth value exactly.
struct PixelGroups {
    static constexpr int capacity = 256;

    std::span<double> getChannel(int channelIndex) { return std::span(planes[channelIndex]).first(count); }

    int count = 0;
    std::array<std::array<double, capacity>, 4> planes;  // Red, green, blue and alpha.
};

// Decodes groups.count pixels from `data` (section 3.6.4). Floating-point indexes are rounded down.
void decodeGroups(const PixelEncoding& encoding, const std::byte* data, int firstBit, PixelGroups& groups);

// Clamps components, masks indexes and encodes the pixels into `data` (section 4.3.2).
void encodeGroups(const PixelEncoding& encoding, PixelGroups& groups, std::byte* data, int firstBit);

// Returns the integer part of `index`, modulo 2^32.
std::uint32_t wrapIndexToUint32(double index);

}  // namespace burnish::gl

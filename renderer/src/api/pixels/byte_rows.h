// SIMD kernels that write rows of 8-bit elements.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace burnish::gl {

// Maps each byte of a target pixel to one byte of the source pixel or to a constant.
struct ByteShuffle {
    static constexpr std::uint8_t constant = 0x80;

    int sourcePixelSize = 4;
    int targetPixelSize = 4;
    std::array<std::uint8_t, 4> sources{};    // Byte offset in the source pixel, or `constant`.
    std::array<std::uint8_t, 4> constants{};  // Zero for bytes that are copied from the source.
};

void shuffleBytes(const ByteShuffle& shuffle, const std::byte* from, std::byte* to, std::size_t pixelCount);

// Converts `count` floats to bytes, with clamping and rounding. `from` need not be aligned.
void convertFloatsToBytes(const std::byte* from, std::byte* to, std::size_t count);

}  // namespace burnish::gl

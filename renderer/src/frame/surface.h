// The colour buffer, whose memory is owned by the caller.
#pragma once

#include <cstddef>
#include <cstdint>

namespace burnish::gl {

enum class PixelOrder : std::uint8_t { Rgba, Bgra, Argb, Rgb, Bgr, Rgb565, Index };

constexpr int getBytesPerPixel(PixelOrder order) {
    switch (order) {
    case PixelOrder::Index: return 1;
    case PixelOrder::Rgb565: return 2;
    case PixelOrder::Rgb:
    case PixelOrder::Bgr: return 3;
    default: return 4;
    }
}

constexpr bool hasAlpha(PixelOrder order) { return getBytesPerPixel(order) == 4; }

// The framebuffer format, fixed when the context is created.
struct FrameFormat {
    PixelOrder order = PixelOrder::Rgba;
    bool hasDepth = true;
    bool hasStencil = true;

    constexpr bool isIndexed() const { return order == PixelOrder::Index; }
};

struct Surface {
    std::byte* bottomRow = nullptr;
    std::ptrdiff_t rowBytes = 0;  // Negative when the top row comes first in memory.
    int width = 0;
    int height = 0;
};

}  // namespace burnish::gl

// Rectangles of pixels in memory (section 3.6.4 of the specification).
#pragma once

#include "api/pixels/encoding.h"
#include "api/pixels/pixel_state.h"
#include "base/rect.h"

#include <span>

namespace burnish::gl {

template <class Byte>
struct ImageView {
    PixelEncoding encoding;
    int width = 0;
    int height = 0;
    Byte* data = nullptr;  // Address of the first pixel of the bottom row.
    int firstBit = 0;      // Bit offset in data[0]; non-zero only in a bitmap.
    std::size_t rowBytes = 0;

    bool empty() const { return data == nullptr || width <= 0 || height <= 0; }
    Byte* getRow(int y) const { return data + std::size_t(y) * rowBytes; }

    // Returns a view of the same size whose origin is offset by `pixels` columns and `rows` rows.
    ImageView offsetView(int pixels, int rows) const {
        if (data == nullptr) return *this;
        const std::size_t bit = firstBit + pixels * encoding.getBitsPerPixel();
        return {encoding, width, height, getRow(rows) + bit / 8, int(bit % 8), rowBytes};
    }

    ImageView getSubImage(const Rect& area) const {
        ImageView image = offsetView(area.left, area.bottom);
        image.width = area.width();
        image.height = area.height();
        return image;
    }
};

using SourceImage = ImageView<const std::byte>;
using TargetImage = ImageView<std::byte>;

// Returns a view of tightly packed rows.
template <class Word>
auto makePackedImage(const PixelEncoding& encoding, int width, int height, Word* pixels) {
    using Byte = std::conditional_t<std::is_const_v<Word>, const std::byte, std::byte>;
    return ImageView<Byte>{
        encoding, width, height, reinterpret_cast<Byte*>(pixels), 0, width * encoding.getBitsPerPixel() / 8};
}

// Calls visit(Rect) for horizontal bands of `area`, from the bottom up. Each band is small enough to fit in the cache.
template <class Visitor>
void forEachBand(const Rect& area, Visitor&& visit) {
    constexpr int maxBandPixelCount = 1 << 16;
    if (area.empty()) return;
    const int rowsPerBand = std::max(maxBandPixelCount / area.width(), 1);
    for (int bottom = area.bottom; bottom < area.top; bottom += rowsPerBand) {
        visit(Rect{area.left, bottom, area.right, std::min(bottom + rowsPerBand, area.top)});
    }
}

}  // namespace burnish::gl

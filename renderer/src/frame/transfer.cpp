#include "frame/transfer.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "frame/transfer.cpp"
#include <hwy/foreach_target.h>

#include "simd/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

constexpr std::uint32_t opaqueAlpha = 0xFF000000;

HWY_INLINE Ints swapRedAndBlue(Ints colors) {
    const Ints redAndBlue = And(colors, splat(0xFF00FF));
    return Or(Xor(colors, redAndBlue), Or(hn::ShiftLeft<16>(redAndBlue), shiftRightLogical<16>(redAndBlue)));
}

// Converts packed RGBA to `order`. Each pixel occupies the low bytes of its lane.
HWY_INLINE Ints encodePixels(PixelOrder order, Ints colors) {
    const auto narrowChannel = [&](int byte, int maxValue) {
        const Floats channel = toFloats(And(ShiftRightSame(colors, 8 * byte), splat(255)));
        return roundToInt(channel * splat(float(maxValue) / 255));
    };
    if (order == PixelOrder::Bgra || order == PixelOrder::Bgr) return swapRedAndBlue(colors);
    if (order == PixelOrder::Argb) return Or(hn::ShiftLeft<8>(colors), shiftRightLogical<24>(colors));
    if (order == PixelOrder::Rgb565)
        return Or(Or(hn::ShiftLeft<11>(narrowChannel(0, 31)), hn::ShiftLeft<5>(narrowChannel(1, 63))),
                  narrowChannel(2, 31));
    return colors;
}

HWY_INLINE Ints decodePixels(PixelOrder order, Ints pixels) {
    const auto widenChannel = [&](int shift, int maxValue) {
        return roundToInt(toFloats(And(ShiftRightSame(pixels, shift), splat(maxValue))) * splat(255 / float(maxValue)));
    };
    switch (order) {
    case PixelOrder::Bgra: return swapRedAndBlue(pixels);
    case PixelOrder::Argb: return Or(shiftRightLogical<8>(pixels), hn::ShiftLeft<24>(pixels));
    case PixelOrder::Rgb: return Or(pixels, splat(opaqueAlpha));
    case PixelOrder::Bgr: return Or(swapRedAndBlue(pixels), splat(opaqueAlpha));
    case PixelOrder::Rgb565:
        return Or(Or(widenChannel(11, 31), hn::ShiftLeft<8>(widenChannel(5, 63))),
                  Or(hn::ShiftLeft<16>(widenChannel(0, 31)), splat(opaqueAlpha)));
    default: return pixels;
    }
}

template <std::size_t Size>
HWY_INLINE void copyStrided(std::byte* target, std::size_t targetStride, const std::byte* source,
                            std::size_t sourceStride, int count) {
    for (int i = 0; i < count; ++i) std::memcpy(target + i * targetStride, source + i * sourceStride, Size);
}

// Scalar fallback for the pixels at the end of a row, and for formats of fewer than four bytes per pixel.
HWY_NOINLINE void copyPixels(int pixelSize, void* target, std::size_t targetStride, const void* source,
                             std::size_t sourceStride, int count) {
    constexpr std::array copyFunctions{copyStrided<1>, copyStrided<2>, copyStrided<3>, copyStrided<4>};
    copyFunctions[pixelSize - 1](static_cast<std::byte*>(target), targetStride, static_cast<const std::byte*>(source),
                                 sourceStride, count);
}

// Calls visit(x, y, count, bytes) for each span of up to laneCount pixels. x and y are relative to the origin of
// `area`.
template <class Visit>
HWY_INLINE void forEachSpan(const ColorBuffer buffer, int pixelSize, const Rect area, const Visit& visit) {
    constexpr int prefetchRowDistance = 4;
    for (int y = 0; y < area.height(); ++y) {
        std::byte* row = buffer.getPixelAddress(area.left, area.bottom + y);
        // A tile's rows are too short for the hardware prefetcher to predict the next one.
        const std::byte* prefetchRow =
            buffer.getPixelAddress(area.left, std::min(area.bottom + y + prefetchRowDistance, area.top - 1));
        for (int x = 0; x < area.width(); x += laneCount) {
            __builtin_prefetch(prefetchRow + x * pixelSize);
            visit(x, y, std::min(laneCount, area.width() - x), row + x * pixelSize);
        }
    }
}

// Calls callback(x, y, count, colors) for each span of `area`.
template <class Callback>
HWY_INLINE void readArea(const ColorBuffer& buffer, const Rect& area, const Callback& callback) {
    const PixelOrder order = buffer.order;
    const int pixelSize = getBytesPerPixel(order);
    forEachSpan(buffer, pixelSize, area, [&](int x, int y, int count, const std::byte* bytes) {
        if (pixelSize == 4 && count == laneCount)
            return callback(
                x, y, count,
                decodePixels(order, BitCast(intTag, LoadU(ByteTag(), reinterpret_cast<const std::uint8_t*>(bytes)))));
        PerLane<std::int32_t> pixels{};
        copyPixels(pixelSize, pixels.data(), 4, bytes, pixelSize, count);
        callback(x, y, count, decodePixels(order, load(pixels.data())));
    });
}

// Writes getColors(x, y) to each span of `area`.
template <class ColorSource>
HWY_INLINE void writeArea(const ColorBuffer& buffer, const Rect& area, const ColorSource& getColors) {
    const auto writeInOrder = [&](PixelOrder order) {
        const int pixelSize = getBytesPerPixel(order);
        forEachSpan(buffer, pixelSize, area, [&](int x, int y, int count, std::byte* bytes) {
            const Ints pixels = encodePixels(order, getColors(x, y));
            auto* target = reinterpret_cast<std::uint8_t*>(bytes);
            if (pixelSize == 4 && count == laneCount) return StoreU(BitCast(ByteTag(), pixels), ByteTag(), target);
            if (pixelSize == 1 && count == laneCount) return storeNarrowed(And(pixels, splat(255)), target);
            copyPixels(pixelSize, bytes, pixelSize, toArray(pixels).data(), 4, count);
        });
    };
    // Passing the common pixel orders as constants specialises the loop for them.
    if (buffer.order == PixelOrder::Rgba) return writeInOrder(PixelOrder::Rgba);
    buffer.order == PixelOrder::Bgra ? writeInOrder(PixelOrder::Bgra) : writeInOrder(buffer.order);
}

HWY_FLATTEN void loadTileColors(const ColorBuffer& buffer, const Rect& area, TilePixels<std::uint32_t>& tile) {
    readArea(buffer, area, [&](int x, int y, int, Ints colors) {
        auto* first = reinterpret_cast<std::int32_t*>(&tile[computeTileOffset(x, y)]);
        storeGroupsOfFour(colors, intTag, [&](int block) { return first + block * blockSize * blockSize; });
    });
}

HWY_FLATTEN void storeTileColors(const ColorBuffer& buffer, const Rect& area, const TilePixels<std::uint32_t>& tile) {
    writeArea(buffer, area, [&](int x, int y) {
        const auto* first = reinterpret_cast<const std::int32_t*>(&tile[computeTileOffset(x, y)]);
        return loadGroupsOfFour(intTag, [&](int block) { return first + block * blockSize * blockSize; });
    });
}

HWY_FLATTEN void fillArea(const ColorBuffer& buffer, const Rect& area, std::uint32_t color) {
    writeArea(buffer, area, [color](int, int) { return splat(color); });
}

HWY_FLATTEN void readColors(const ColorBuffer& buffer, const Rect& row, std::uint32_t* target) {
    readArea(buffer, row, [&](int x, int, int count, Ints colors) {
        if (count == laneCount) return store(colors, target + x);
        std::copy_n(toArray(colors).begin(), count, target + x);
    });
}

}  // namespace
}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burnish::gl {

HWY_EXPORT(loadTileColors);
HWY_EXPORT(storeTileColors);
HWY_EXPORT(fillArea);
HWY_EXPORT(readColors);

void ColorBuffer::loadTile(const Rect& area, TilePixels<std::uint32_t>& tile) const {
    HWY_DYNAMIC_DISPATCH(loadTileColors)(*this, area, tile);
}

void ColorBuffer::storeTile(const Rect& area, const TilePixels<std::uint32_t>& tile) const {
    HWY_DYNAMIC_DISPATCH(storeTileColors)(*this, area, tile);
}

void ColorBuffer::fillRect(const Rect& area, std::uint32_t color) const {
    HWY_DYNAMIC_DISPATCH(fillArea)(*this, area, color);
}

void ColorBuffer::readRow(int x, int y, std::span<std::uint32_t> colors) const {
    HWY_DYNAMIC_DISPATCH(readColors)(*this, Rect::fromSize(x, y, std::ssize(colors), 1), colors.data());
}

}  // namespace burnish::gl
#endif

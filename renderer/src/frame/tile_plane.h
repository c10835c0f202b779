// Storage for one tile of one buffer, in the pixel order of computeTileOffset.
#pragma once

#include "frame/tile_grid.h"

#include <array>
#include <bit>
#include <memory>
#include <optional>

namespace burnish::gl {

template <class T>
struct alignas(64) TilePixels : std::array<T, pixelsPerTile> {};

// Writes `word` to `count` 32-bit words at `pixels`, with the widest SIMD stores available.
void fillWords(void* pixels, std::size_t count, std::uint32_t word);

template <class T>
void fillPixels(TilePixels<T>& pixels, T value) {
    std::array<T, 4 / sizeof(T)> word{};
    word.fill(value);
    fillWords(pixels.data(), sizeof pixels / sizeof word, std::bit_cast<std::uint32_t>(word));
}

// Fast clear: fill() only records the value. The pixels are allocated and filled lazily, by resolvePixels().
template <class T>
class TilePlane {
public:
    void fill(T value) { clearValue_ = value; }

    std::array<std::uint32_t, tileWidth> readRow(int y) const {
        std::array<std::uint32_t, tileWidth> values;
        if (clearValue_) {
            values.fill(std::uint32_t(*clearValue_));
            return values;
        }
        for (int x = 0; x < tileWidth; x += blockSize) {
            const T* blockRow = &(*pixels_)[computeTileOffset(x, y)];
            for (int i = 0; i < blockSize; ++i) values[x + i] = std::int32_t(blockRow[i]);
        }
        return values;
    }

    T* resolvePixels() {
        if (clearValue_) {
            if (!pixels_) pixels_ = std::make_unique_for_overwrite<TilePixels<T>>();
            fillPixels(*pixels_, *clearValue_);
            clearValue_.reset();
        }
        return pixels_->data();
    }

private:
    std::optional<T> clearValue_ = T{};
    std::unique_ptr<TilePixels<T>> pixels_;
};

}  // namespace burnish::gl

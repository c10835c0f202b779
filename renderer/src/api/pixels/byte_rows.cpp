#include "api/pixels/byte_rows.h"

#include "frame/packed.h"
#include "geometry/components.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "api/pixels/byte_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Shuffles four pixels per iteration while a full vector fits in both rows. Returns the number of pixels processed.
std::size_t shuffleVectors([[maybe_unused]] const ByteShuffle& shuffle, [[maybe_unused]] const std::uint8_t* from,
                           [[maybe_unused]] std::uint8_t* to, [[maybe_unused]] std::size_t pixelCount) {
    std::size_t processed = 0;
#if HWY_TARGET != HWY_SCALAR
    const std::size_t sourcePixelSize = shuffle.sourcePixelSize;
    const std::size_t targetPixelSize = shuffle.targetPixelSize;
    std::array<std::uint8_t, 16> sources{};
    std::array<std::uint8_t, 16> constants{};
    for (std::size_t pixel = 0; pixel < 4; ++pixel) {
        for (std::size_t i = 0; i < targetPixelSize; ++i) {
            sources[pixel * targetPixelSize + i] = shuffle.sources[i] + pixel * sourcePixelSize;
            constants[pixel * targetPixelSize + i] = shuffle.constants[i];
        }
    }

    const hn::Full128<std::uint8_t> bytes;
    const auto table = hn::LoadU(bytes, sources.data());
    const auto fill = hn::LoadU(bytes, constants.data());
    const std::size_t minPixelCount = hwy::DivCeil(std::size_t{16}, std::min(sourcePixelSize, targetPixelSize));
    for (; processed + minPixelCount <= pixelCount; processed += 4) {
        const auto shuffled = hn::TableLookupBytesOr0(hn::LoadU(bytes, from + processed * sourcePixelSize), table);
        hn::StoreU(hn::Or(shuffled, fill), bytes, to + processed * targetPixelSize);
    }
#endif
    return processed;
}

// Converts full vectors of floats to bytes. Returns the number of elements processed.
std::size_t narrowVectors(const std::uint8_t* from, std::uint8_t* to, std::size_t count) {
    const hn::ScalableTag<float> floats;
    const hn::Rebind<std::uint8_t, decltype(floats)> bytes;
    std::size_t processed = 0;
    for (; processed + hn::Lanes(floats) <= count; processed += hn::Lanes(floats)) {
        const auto value = hn::LoadU(floats, reinterpret_cast<const float*>(from) + processed);
        const auto clamped = hn::IfThenElseZero(value > hn::Zero(floats), hn::Min(value, hn::Set(floats, 1)));
        hn::StoreU(hn::DemoteTo(bytes, hn::NearestInt(clamped * hn::Set(floats, 255))), bytes, to + processed);
    }
    return processed;
}

}  // namespace
}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burnish::gl {

HWY_EXPORT(shuffleVectors);
HWY_EXPORT(narrowVectors);

void shuffleBytes(const ByteShuffle& shuffle, const std::byte* from, std::byte* to, std::size_t pixelCount) {
    const auto* source = reinterpret_cast<const std::uint8_t*>(from);
    auto* target = reinterpret_cast<std::uint8_t*>(to);
    for (std::size_t pixel = HWY_DYNAMIC_DISPATCH(shuffleVectors)(shuffle, source, target, pixelCount);
         pixel < pixelCount; ++pixel) {
        for (int i = 0; i < shuffle.targetPixelSize; ++i) {
            const std::uint8_t sourceOffset = shuffle.sources[i];
            target[pixel * shuffle.targetPixelSize + i] = sourceOffset == ByteShuffle::constant
                                                              ? shuffle.constants[i]
                                                              : source[pixel * shuffle.sourcePixelSize + sourceOffset];
        }
    }
}

void convertFloatsToBytes(const std::byte* from, std::byte* to, std::size_t count) {
    const std::size_t processed = HWY_DYNAMIC_DISPATCH(narrowVectors)(reinterpret_cast<const std::uint8_t*>(from),
                                                                      reinterpret_cast<std::uint8_t*>(to), count);
    for (std::size_t i = processed; i < count; ++i) to[i] = std::byte(toFixed(readUnaligned<float>(from, i), 255));
}

}  // namespace burnish::gl
#endif

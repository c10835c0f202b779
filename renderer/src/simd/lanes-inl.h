// The SIMD types of the kernels. A lane holds a vertex, a primitive or a pixel. Like every -inl.h file, this header is
// compiled once per instruction set, as Highway requires.
#if defined(BURNISH_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_LANES_INL_H
#undef BURNISH_LANES_INL_H
#else
#define BURNISH_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, 16>;
using IntTag = hn::RebindToSigned<FloatTag>;
using ByteTag = hn::Repartition<std::uint8_t, FloatTag>;
using WordTag = hn::Repartition<std::int16_t, FloatTag>;
inline constexpr WordTag wordTag;
inline constexpr FloatTag floatTag;
inline constexpr IntTag intTag;

inline constexpr int laneCount = hn::MaxLanes(floatTag);
static_assert(laneCount >= 4);

using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;
using Words = hn::Vec<WordTag>;  // Two 16-bit values per lane.
using Mask = hn::Mask<IntTag>;

// An aligned array with one value per lane.
template <class T>
struct alignas(sizeof(Floats)) PerLane : std::array<T, laneCount> {};

HWY_INLINE Floats splat(float value) { return Set(floatTag, value); }
HWY_INLINE Ints splat(std::int32_t value) { return Set(intTag, value); }
HWY_INLINE Ints splat(std::uint32_t bits) { return splat(std::int32_t(bits)); }
HWY_INLINE Ints getLaneIndices() { return Iota(intTag, 0); }

HWY_INLINE Floats load(const float* values) { return LoadU(floatTag, values); }
HWY_INLINE Ints load(const std::int32_t* values) { return LoadU(intTag, values); }
HWY_INLINE Ints load(const std::uint32_t* bits) { return load(reinterpret_cast<const std::int32_t*>(bits)); }
HWY_INLINE void store(Floats values, float* target) { StoreU(values, floatTag, target); }
HWY_INLINE void store(Ints values, std::int32_t* target) { StoreU(values, intTag, target); }
HWY_INLINE void store(Ints bits, std::uint32_t* target) { store(bits, reinterpret_cast<std::int32_t*>(target)); }

// Loads one 8-bit or 16-bit value per lane and widens it to 32 bits.
template <class Narrow>
HWY_INLINE Ints loadWidened(const Narrow* values) {
    return PromoteTo(intTag, LoadU(hn::Rebind<Narrow, IntTag>(), values));
}

template <class Narrow>
HWY_INLINE void storeNarrowed(Ints values, Narrow* target) {
    const hn::Rebind<Narrow, IntTag> narrowTag;
    StoreU(DemoteTo(narrowTag, values), narrowTag, target);
}

template <class Vector>
HWY_INLINE PerLane<hn::TFromV<Vector>> toArray(Vector values) {
    PerLane<hn::TFromV<Vector>> lanes;
    store(values, lanes.data());
    return lanes;
}

HWY_INLINE Floats toFloats(Ints values) { return ConvertTo(floatTag, values); }
HWY_INLINE Ints toBits(Floats values) { return BitCast(intTag, values); }
HWY_INLINE Words toWords(Ints pairs) { return BitCast(wordTag, pairs); }
HWY_INLINE Floats fromBits(Ints bits) { return BitCast(floatTag, bits); }

template <int Bits>
HWY_INLINE Ints shiftRightLogical(Ints values) {
    return BitCast(intTag, hn::ShiftRight<Bits>(BitCast(hn::RebindToUnsigned<IntTag>(), values)));
}

template <class AnyMask>
HWY_INLINE Mask toMask(AnyMask mask) {
    return RebindMask(intTag, mask);
}

template <class AnyMask, class Vector>
HWY_INLINE Vector select(AnyMask mask, Vector ifTrue, Vector ifFalse) {
    return IfThenElse(RebindMask(hn::DFromV<Vector>(), mask), ifTrue, ifFalse);
}

HWY_INLINE Ints selectBits(Ints bits, Ints ifTrue, Ints ifFalse) {
    return Xor(ifFalse, And(Xor(ifTrue, ifFalse), bits));
}

HWY_INLINE Mask maskFirstLanes(int count) { return FirstN(intTag, count); }
HWY_INLINE Mask maskAllLanes() { return maskFirstLanes(laneCount); }
HWY_INLINE Mask maskNoLanes() { return maskFirstLanes(0); }
HWY_INLINE bool isAllFalse(Mask mask) { return AllFalse(intTag, mask); }
HWY_INLINE bool isAllTrue(Mask mask) { return AllTrue(intTag, mask); }
HWY_INLINE Mask isNonNegative(Ints values) { return values > splat(-1); }

// Returns `mask` as an integer in which bit n is lane n.
HWY_INLINE unsigned toBitMask(Mask mask) {
    std::array<std::uint8_t, 8> bytes{};
    StoreMaskBits(intTag, mask, bytes.data());
    return laneCount > 8 ? bytes[0] | unsigned{bytes[1]} << 8U : bytes[0];
}

HWY_INLINE int reduceMin(Ints values) { return GetLane(MinOfLanes(intTag, values)); }
HWY_INLINE int reduceMax(Ints values) { return GetLane(MaxOfLanes(intTag, values)); }

// For each bit mask of `Lanes` lanes, the indices of its set bits in ascending order.
template <int Lanes>
inline constexpr auto compressTable = [] {
    std::array<std::array<std::uint8_t, Lanes>, 1 << Lanes> table{};
    for (unsigned bitMask = 0; bitMask < table.size(); ++bitMask) {
        for (unsigned remaining = bitMask, i = 0; remaining != 0; remaining &= remaining - 1)
            table[bitMask][i++] = std::countr_zero(remaining);
    }
    return table;
}();

// Stores the lanes selected by `mask` contiguously at `target` and returns the end pointer. May overwrite a full
// vector.
HWY_INLINE std::uint32_t* compressStore(Ints values, Mask mask, std::uint32_t* target) {
    if constexpr (laneCount > 8) {
        // A compressing store to memory is microcoded on some processors, so compress in a register.
        store(Compress(values, mask), target);
    } else {
        // Without AVX-512, Highway 1.0's Compress copies its whole table to the stack on each call.
        const Ints order = loadWidened(compressTable<std::min(laneCount, 8)>[toBitMask(mask)].data());
        store(TableLookupLanes(values, IndicesFromVec(intTag, order)), target);
    }
    return target + CountTrue(intTag, mask);
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

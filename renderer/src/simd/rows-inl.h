// Gathers and scatters rows of four floats, one row per lane (AoS to SoA and back). Loading whole rows and transposing
// them is several times faster than gather instructions.
#if defined(BURNISH_ROWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_ROWS_INL_H
#undef BURNISH_ROWS_INL_H
#else
#define BURNISH_ROWS_INL_H
#endif

#include "simd/math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

// The offset of each lane's row, in floats.
using RowOffsets = PerLane<std::int32_t>;

// The volatile read stops the compiler from extracting the offset from a vector register, which is slower than a load.
HWY_INLINE std::size_t loadOffset(const RowOffsets& offsets, int lane) {
    return std::uint32_t(static_cast<const volatile std::int32_t&>(offsets[lane]));
}

// Transposes each 4x4 matrix formed by the corresponding 128-bit blocks of the four vectors.
HWY_INLINE Vec4 transposeRows(const Vec4& rows) {
    const hn::Repartition<std::uint64_t, FloatTag> pairTag;
    const auto lowAB = BitCast(pairTag, InterleaveLower(floatTag, rows[0], rows[1]));
    const auto lowCD = BitCast(pairTag, InterleaveLower(floatTag, rows[2], rows[3]));
    const auto highAB = BitCast(pairTag, InterleaveUpper(floatTag, rows[0], rows[1]));
    const auto highCD = BitCast(pairTag, InterleaveUpper(floatTag, rows[2], rows[3]));
    return {BitCast(floatTag, InterleaveLower(pairTag, lowAB, lowCD)),
            BitCast(floatTag, InterleaveUpper(pairTag, lowAB, lowCD)),
            BitCast(floatTag, InterleaveLower(pairTag, highAB, highCD)),
            BitCast(floatTag, InterleaveUpper(pairTag, highAB, highCD))};
}

// Loads the four values at getAddress(0), then the four at getAddress(1), and so on, into one vector.
template <class Tag, class Address>
HWY_INLINE hn::Vec<Tag> loadGroupsOfFour(Tag tag, const Address& getAddress, int first = 0) {
    if constexpr (hn::MaxLanes(Tag()) == 4) {
        return LoadU(tag, getAddress(first));
    } else {
        const hn::Half<Tag> half;
        return Combine(tag, loadGroupsOfFour(half, getAddress, first + int(hn::MaxLanes(half)) / 4),
                       loadGroupsOfFour(half, getAddress, first));
    }
}

template <class Tag, class Address>
HWY_INLINE void storeGroupsOfFour(hn::Vec<Tag> values, Tag tag, const Address& getAddress, int first = 0) {
    if constexpr (hn::MaxLanes(Tag()) == 4) {
        StoreU(values, tag, getAddress(first));
    } else {
        const hn::Half<Tag> half;
        storeGroupsOfFour(LowerHalf(half, values), half, getAddress, first);
        storeGroupsOfFour(UpperHalf(half, values), half, getAddress, first + int(hn::MaxLanes(half)) / 4);
    }
}

// Loads `Count` consecutive rows for every fourth lane, starting at `lane`, without transposing them.
template <std::size_t Count>
HWY_INLINE Vec<Count> loadRows(const float* base, const RowOffsets& offsets, int lane) {
    std::array<const float*, laneCount / 4> firstRows{};
    for (int group = 0; group < laneCount / 4; ++group) firstRows[group] = base + loadOffset(offsets, 4 * group + lane);
    return generateVec<Count>(
        [&](int row) { return loadGroupsOfFour(floatTag, [&](int group) { return firstRows[group] + 4 * row; }); });
}

// Loads and transposes `Count` consecutive rows for each lane.
template <std::size_t Count>
HWY_INLINE std::array<Vec4, Count> gatherRows(const float* base, const RowOffsets& offsets) {
    std::array<Vec4, Count> rows;
    for (int lane = 0; lane < 4; ++lane) {
        const Vec<Count> loaded = loadRows<Count>(base, offsets, lane);
        for (std::size_t row = 0; row < Count; ++row) rows[row][lane] = loaded[row];
    }
    for (Vec4& row : rows) row = transposeRows(row);
    return rows;
}

// Loads and transposes the row at getRowAddress(lane) for each lane.
template <class AddressFunction>
HWY_INLINE Vec4 gatherRow(const AddressFunction& getRowAddress) {
    return transposeRows(generateVec<4>([&](int lane) {
        return loadGroupsOfFour(floatTag, [&](int group) { return getRowAddress(4 * group + lane); });
    }));
}

HWY_INLINE Vec4 gatherRow(const float* base, Ints offsets) { return gatherRows<1>(base, toArray(offsets))[0]; }

// Stores the row of lane n at base + n * stride.
HWY_INLINE void scatterRow(const Vec4& row, float* base, std::size_t stride) {
    const Vec4 rows = transposeRows(row);
    for (int lane = 0; lane < 4; ++lane) {
        storeGroupsOfFour(rows[lane], floatTag, [&](int group) { return base + (4 * group + lane) * stride; });
    }
}

template <std::size_t Size>
HWY_INLINE glm::vec<int(Size), float> extractLane(const Vec<Size>& v, int lane) {
    glm::vec<int(Size), float> value;
    for (std::size_t i = 0; i < Size; ++i) value[int(i)] = toArray(v[i])[lane];
    return value;
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

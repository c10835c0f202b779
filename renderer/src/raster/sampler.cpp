#include <cassert>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/sampler.cpp"
#include <hwy/foreach_target.h>

#include "raster/sampler-inl.h"
#include "simd/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

// Two 16-bit channels per lane, each with seven fractional bits, which halves the instruction count of filtering.
struct Texels {
    Words redAndBlue;
    Words greenAndAlpha;
};
constexpr int fractionBits = 7;

HWY_INLINE Texels unpackTexels(Ints packed) {
    const Ints channels = splat(0xFF00FF << fractionBits);
    return {toWords(And(hn::ShiftLeft<fractionBits>(packed), channels)),
            toWords(And(shiftRightLogical<8 - fractionBits>(packed), channels))};
}

HWY_INLINE Words toFixedWeights(Floats weight) {
    const Ints fixedWeight = roundToInt(weight * splat(float{INT16_MAX}));
    return toWords(Or(fixedWeight, hn::ShiftLeft<16>(fixedWeight)));
}

HWY_INLINE Texels lerpTexels(const Texels& from, const Texels& to, Words weight) {
    return {from.redAndBlue + MulFixedPoint15(to.redAndBlue - from.redAndBlue, weight),
            from.greenAndAlpha + MulFixedPoint15(to.greenAndAlpha - from.greenAndAlpha, weight)};
}

// The indices of the two texels adjacent to a coordinate, and the weight of the second. An index of -1 or `size` is a
// border texel.
struct TexelPair {
    Ints first;
    Ints second;
    Floats weight;
};

// `coordinate` is in [0, 1]. Unless `linear`, `first` is the nearest texel and `weight` is zero.
HWY_INLINE TexelPair computeTexelPair(Floats coordinate, int size, TextureWrap wrap, bool linear) {
    const Floats position = MulAdd(coordinate, splat(float(size)), splat(linear ? -.5F : 0.F));
    const Floats floored = Floor(position);
    const Floats weight = linear ? position - floored : splat(0.F);
    const Ints first = roundToInt(floored);
    const Ints second = first + splat(1);
    const Ints last = splat(size - 1);
    if (!linear || wrap == TextureWrap::ClampToEdge)
        return {Min(Max(first, splat(0)), last), Min(second, last), weight};
    if (wrap == TextureWrap::Clamp) return {first, second, weight};
    return {select(first < splat(0), last, first), IfThenZeroElse(second > last, second), weight};
}

// Samples one mipmap level with one filter.
class MipLevelSampler {
public:
    // The texel offsets and the bilinear weights of one sub-block.
    struct Footprint {
        std::array<RowOffsets, 2> rows;
        Words horizontal;
        Words vertical;
        bool isContiguous;  // Away from the image edges, one load fetches two adjacent texels.
    };

    HWY_INLINE MipLevelSampler(const FragmentStage& stage, int levelIndex, bool linear)
        : stage_(stage),
          image_(*stage.texture->levels[levelIndex]),
          linear_(linear),
          is1D_(stage.texture->dimensions == 1),
          stride_(image_.width + 2 * image_.border) {}

    HWY_INLINE void computeFootprint(const Vec<2>& texCoord, Footprint& footprint) const {
        const auto [horizontal, vertical] = computeTexelPairs(texCoord);
        const Ints low = computeTexelOffset(horizontal.first, vertical.first);
        const Ints high = computeTexelOffset(horizontal.first, vertical.second);
        const Ints endMargin = splat(int(image_.texels.size()) - 4) - Max(low, high);
        const Ints inside = Or3(computeBorderSigns(horizontal.first, vertical.first),
                                computeBorderSigns(horizontal.second, vertical.second), endMargin);
        footprint.isContiguous =
            isAllTrue(And(horizontal.second - horizontal.first == splat(1), isNonNegative(inside)));
        store(low, footprint.rows[0].data());
        store(high, footprint.rows[1].data());
        footprint.horizontal = toFixedWeights(horizontal.weight);
        footprint.vertical = toFixedWeights(vertical.weight);
    }

    HWY_INLINE void prefetchTexels(const Footprint& footprint) const {
        if (!footprint.isContiguous) return;
        for (const RowOffsets& row : footprint.rows) {
            __builtin_prefetch(image_.texels.data() + row.front());
            __builtin_prefetch(image_.texels.data() + row.back());
        }
    }

    HWY_INLINE Texels filterTexels(const Vec<2>& texCoord, const Footprint& footprint) const {
        if (HWY_UNLIKELY(!footprint.isContiguous)) return filterEdgeTexels(texCoord);
        const auto filterRow = [&](const RowOffsets& row) {
            const Vec4 rowTexels = gatherRows<1>(reinterpret_cast<const float*>(image_.texels.data()), row)[0];
            return lerpTexels(unpackTexels(toBits(rowTexels[0])), unpackTexels(toBits(rowTexels[1])),
                              footprint.horizontal);
        };
        return lerpTexels(filterRow(footprint.rows[0]), filterRow(footprint.rows[1]), footprint.vertical);
    }

private:
    HWY_INLINE std::array<TexelPair, 2> computeTexelPairs(const Vec<2>& texCoord) const {
        const Sampling& sampling = stage_.texture->sampling;
        return {computeTexelPair(texCoord[0], image_.width, sampling.wrapS, linear_),
                is1D_ ? TexelPair{splat(0), splat(0), splat(0.F)}
                      : computeTexelPair(texCoord[1], image_.height, sampling.wrapT, linear_)};
    }

    HWY_INLINE Ints computeTexelOffset(Ints i, Ints j) const {
        return j * splat(stride_) + i + splat((is1D_ ? 1 : stride_ + 1) * image_.border);
    }

    // Returns a negative value in the lanes where (i, j) is a border texel.
    HWY_INLINE Ints computeBorderSigns(Ints i, Ints j) const {
        return Or3(Or(i, j), splat(image_.width - 1) - i, splat(image_.height - 1) - j);
    }

    HWY_NOINLINE Texels filterEdgeTexels(const Vec<2>& texCoord) const {
        const auto [horizontal, vertical] = computeTexelPairs(texCoord);
        const auto fetchTexels = [&](Ints i, Ints j) {
            const Mask stored = image_.border != 0 ? maskAllLanes() : isNonNegative(computeBorderSigns(i, j));
            const Ints texels = GatherIndex(intTag, reinterpret_cast<const std::int32_t*>(image_.texels.data()),
                                            IfThenElseZero(stored, computeTexelOffset(i, j)));
            return unpackTexels(select(stored, texels, splat(stage_.borderTexel)));
        };
        const auto filterRow = [&, columns = horizontal](Ints j) {
            return lerpTexels(fetchTexels(columns.first, j), fetchTexels(columns.second, j),
                              toFixedWeights(columns.weight));
        };
        return lerpTexels(filterRow(vertical.first), filterRow(vertical.second), toFixedWeights(vertical.weight));
    }

    const FragmentStage& stage_;
    const TextureImage& image_;
    bool linear_;
    bool is1D_;
    int stride_;
};

HWY_INLINE Floats computeLevelOfDetail(const Vec<2>& size, const SamplePoint& point) {
    const Vec<2> ddx = multiply(point.ddx, size);
    const Vec<2> ddy = multiply(point.ddy, size);
    return splat(.5F) * log2(clamp(Max(dot(ddx, ddx), dot(ddy, ddy)), 1e-10F, 1e20F));
}

// Samples one mipmap level at a time, for every sub-block in which any lane uses it. The other lanes get a weight of
// zero.
class Sampler {
public:
    explicit Sampler(const FragmentStage& stage) : stage_(stage), texture_(*stage.texture) {
        using enum TextureFilter;
        const TextureFilter filter = texture_.sampling.minification;
        magnifiesLinearly_ = texture_.sampling.magnification == Linear;
        minifiesLinearly_ = filter == Linear || filter == LinearMipmapNearest || filter == LinearMipmapLinear;
        mipmapped_ = filter != Nearest && filter != Linear;
        blendsLevels_ = filter == NearestMipmapLinear || filter == LinearMipmapLinear;
    }

    HWY_INLINE void sampleTexels(std::span<const SamplePoint> points, std::span<const Mask> coverageMasks,
                                 std::span<Vec4> texels) {
        const auto [finest, coarsest] = selectLevels(points, coverageMasks);
        for (int level = finest; level <= coarsest; ++level) accumulateLevel(points.size(), level);

        const auto unpackLow = [](Words pair) { return toFloats(And(BitCast(intTag, pair), splat(0xFFFF))); };
        const auto unpackHigh = [](Words pair) { return toFloats(shiftRightLogical<16>(BitCast(intTag, pair))); };
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Texels& sum = sums_[i];
            texels[i] = multiply(Vec4{unpackLow(sum.redAndBlue), unpackLow(sum.greenAndAlpha),
                                      unpackHigh(sum.redAndBlue), unpackHigh(sum.greenAndAlpha)},
                                 splat(1.F / (1 << fractionBits)));
        }
    }

private:
    // Pseudo-level for level 0 with the magnification filter, used if that differs from the minification filter.
    static constexpr int magnificationLevel = -1;
    static constexpr float noLevel = 2 * maxTextureLevels;

    // Computes each lane's mipmap level and wrapped coordinates. Returns the first and the last level in use.
    HWY_NOINLINE HWY_FLATTEN std::pair<int, int> selectLevels(std::span<const SamplePoint> points,
                                                              std::span<const Mask> coverageMasks) {
        const TextureImage& base = *texture_.levels.front();
        const Vec<2> size{splat(float(base.width)), splat(texture_.dimensions == 1 ? 0.F : float(base.height))};
        const std::array wraps{texture_.sampling.wrapS, texture_.sampling.wrapT};
        const float last = mipmapped_ ? float(texture_.levels.size() - 1) : 0;
        const bool twoFilters = magnifiesLinearly_ != minifiesLinearly_;
        Floats finest = splat(noLevel);
        Floats coarsest = splat(-noLevel);
        for (std::size_t i = 0; i < points.size(); ++i) {
            Floats level = splat(0.F);
            if (mipmapped_ || twoFilters) {
                const Floats lod = computeLevelOfDetail(size, points[i]);
                level = clamp(lod, 0, last);
                if (!blendsLevels_) level = Ceil(level - splat(.5F));
                if (twoFilters)
                    level = select(lod <= splat(mipmapped_ && magnifiesLinearly_ ? .5F : 0.F),
                                   splat(float{magnificationLevel}), level);
            }
            levels_[i] = select(coverageMasks[i], level, splat(noLevel));
            finest = Min(finest, levels_[i]);
            coarsest = Max(coarsest, select(coverageMasks[i], level, coarsest));
            for (int axis = 0; axis < 2; ++axis) {
                // Inactive lanes sample the texture's centre, which avoids the edge path and extra cache misses.
                const Floats texCoord = points[i].texCoord[axis];
                texCoords_[i][axis] = select(
                    coverageMasks[i],
                    saturate(wraps[axis] == TextureWrap::Repeat ? texCoord - Floor(texCoord) : texCoord), splat(.5F));
            }
            sums_[i] = {Zero(wordTag), Zero(wordTag)};
        }
        return {reduceMin(roundToInt(Floor(finest))), reduceMax(roundToInt(Ceil(coarsest)))};
    }

    HWY_NOINLINE HWY_FLATTEN void accumulateLevel(std::size_t subBlockCount, int levelIndex) {
        const auto computeLevelWeight = [&](std::size_t subBlock) {
            return splat(1.F) - Abs(levels_[subBlock] - splat(float(levelIndex)));
        };
        PerSubBlock<std::uint32_t> activeSubBlocks;
        std::size_t count = 0;
        for (std::uint32_t subBlock = 0; subBlock < subBlockCount; ++subBlock) {
            activeSubBlocks[count] = subBlock;
            count += !isAllFalse(toMask(computeLevelWeight(subBlock) > splat(0.F)));
        }

        const MipLevelSampler level(stage_, std::max(levelIndex, 0),
                                    levelIndex == magnificationLevel ? magnifiesLinearly_ : minifiesLinearly_);
        PerSubBlock<MipLevelSampler::Footprint> footprints;
        for (std::size_t i = 0; i < count; ++i) level.computeFootprint(texCoords_[activeSubBlocks[i]], footprints[i]);
        for (std::size_t i = 0; i < count; ++i) level.prefetchTexels(footprints[i]);
        for (std::size_t i = 0; i < count; ++i) {
            const Texels texels = level.filterTexels(texCoords_[activeSubBlocks[i]], footprints[i]);
            const Words weights = toFixedWeights(clampNonNegative(computeLevelWeight(activeSubBlocks[i])));
            Texels& sum = sums_[activeSubBlocks[i]];
            sum = {sum.redAndBlue + MulFixedPoint15(texels.redAndBlue, weights),
                   sum.greenAndAlpha + MulFixedPoint15(texels.greenAndAlpha, weights)};
        }
    }

    const FragmentStage& stage_;
    const Texture& texture_;
    bool magnifiesLinearly_;
    bool minifiesLinearly_;
    bool mipmapped_;
    bool blendsLevels_;
    PerSubBlock<Vec<2>> texCoords_;
    PerSubBlock<Floats> levels_;
    PerSubBlock<Texels> sums_;
};

}  // namespace

void sampleTexture(const FragmentStage& stage, std::span<const SamplePoint> points, std::span<const Mask> coverageMasks,
                   std::span<Vec4> texels) {
    assert(points.size() <= fragmentBatchSize / laneCount);
    assert(points.size() <= coverageMasks.size() && points.size() <= texels.size());
    Sampler(stage).sampleTexels(points, coverageMasks, texels);
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

// Output merger: blending, dithering, logic operations and write masks (sections 4.1.6 to 4.1.8 and 4.2.2). Colours are
// in the range 0 to 255.
#if defined(BURNISH_OUTPUT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_OUTPUT_INL_H
#undef BURNISH_OUTPUT_INL_H
#else
#define BURNISH_OUTPUT_INL_H
#endif

#include "raster/fragment_stage.h"
#include "simd/math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

inline constexpr float maxChannelValue = 255;

HWY_INLINE Vec4 unpackColors(Ints colors) {
    const Ints byte = splat(255);
    return {toFloats(And(colors, byte)), toFloats(And(hn::ShiftRight<8>(colors), byte)),
            toFloats(And(hn::ShiftRight<16>(colors), byte)), toFloats(shiftRightLogical<24>(colors))};
}

// Adding this magic number to a float leaves the rounded value in the low 16 bits, if it fits.
inline constexpr float roundingBias = 0x1.8p23F;

// Packs channels to which roundingBias has been added, clamping them two at a time.
HWY_INLINE Ints packBiasedColors(const Vec4& biased) {
    const auto packChannelPair = [&](int low, int high) {
        const Words pair = OddEven(toWords(hn::ShiftLeft<16>(toBits(biased[high]))), toWords(toBits(biased[low])));
        return BitCast(intTag, Min(Max(pair, Zero(wordTag)), Set(wordTag, UINT8_MAX)));
    };
    return Or(packChannelPair(0, 2), hn::ShiftLeft<8>(packChannelPair(1, 3)));
}

HWY_INLINE Ints packColors(const Vec4& color) {
    return packBiasedColors(generateVec<4>([&](int i) { return color[i] + splat(roundingBias); }));
}

// Returns the blend factors of table 4.1, scaled by 255.
HWY_INLINE Vec4 computeBlendFactors(BlendFactor factor, const Vec4& source, const Vec4& destination) {
    const Floats full = splat(maxChannelValue);
    const auto broadcastWeight = [](Floats weight) { return Vec4{weight, weight, weight, weight}; };
    switch (factor) {
    case BlendFactor::Zero: return broadcastWeight(splat(0.F));
    case BlendFactor::One: return broadcastWeight(full);
    case BlendFactor::SourceColor: return source;
    case BlendFactor::OneMinusSourceColor: return subtract(broadcastWeight(full), source);
    case BlendFactor::SourceAlpha: return broadcastWeight(source[3]);
    case BlendFactor::OneMinusSourceAlpha: return broadcastWeight(full - source[3]);
    case BlendFactor::DestinationAlpha: return broadcastWeight(destination[3]);
    case BlendFactor::OneMinusDestinationAlpha: return broadcastWeight(full - destination[3]);
    case BlendFactor::DestinationColor: return destination;
    case BlendFactor::OneMinusDestinationColor: return subtract(broadcastWeight(full), destination);
    default: return toVec4(toVec3(broadcastWeight(Min(source[3], full - destination[3]))), full);
    }
}

HWY_INLINE Ints blendColors(const Blending blending, Ints sourceBytes, Ints destinationBytes) {
    const Vec4 source = unpackColors(sourceBytes);
    const Vec4 destination = unpackColors(destinationBytes);
    return packColors(
        multiply(add(multiply(source, computeBlendFactors(blending.source, source, destination)),
                     multiply(destination, computeBlendFactors(blending.destination, source, destination))),
                 splat(1 / maxChannelValue)));
}

// Fast path for the common blend function (GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA).
HWY_INLINE Ints blendSourceOver(Ints source, Ints destination) {
    // Replicating the alpha byte rescales it from 255 to 65535. Half of that is the Q15 weight for MulFixedPoint15.
    const hn::RebindToUnsigned<WordTag> unsignedTag;
    const Ints alphaBytes = And(splat(0x0C0C0C0C), getLaneIndices() * splat(0x04040404)) + splat(0x03030303);
    const Words weight =
        BitCast(wordTag, hn::ShiftRight<1>(BitCast(unsignedTag, TableLookupBytes(source, alphaBytes))));
    const auto lerpEvenBytes = [&](Ints from, Ints to) {
        const Ints evenBytes = splat(0xFF00FF);
        const Words start = toWords(And(from, evenBytes));
        return BitCast(intTag, start + MulFixedPoint15(toWords(And(to, evenBytes)) - start, weight));
    };
    return Or(lerpEvenBytes(destination, source),
              hn::ShiftLeft<8>(lerpEvenBytes(shiftRightLogical<8>(destination), shiftRightLogical<8>(source))));
}

HWY_INLINE Ints applyLogicOp(LogicOperation operation, Ints source, Ints destination) {
    const auto getTruthTableMask = [&](unsigned row) { return splat(-int(unsigned(operation) >> row & 1U)); };
    return selectBits(source, selectBits(destination, getTruthTableMask(0), getTruthTableMask(1)),
                      selectBits(destination, getTruthTableMask(2), getTruthTableMask(3)));
}

// Rounds `index` to an integer. If `dithered`, uses the 4x4 Bayer matrix, whose entries interleave the bits of x ^ y
// and y.
HWY_INLINE Ints quantizeIndex(Floats index, bool dithered, Ints x, Ints y) {
    const Ints xorBits = Xor(x, y);
    const Ints rank = Or3(hn::ShiftLeft<3>(And(xorBits, splat(1))), hn::ShiftLeft<2>(And(y, splat(1))),
                          Or(And(xorBits, splat(2)), hn::ShiftRight<1>(And(y, splat(2)))));
    const Floats threshold = dithered ? MulAdd(toFloats(rank), splat(1.F / 16), splat(1.F / 32)) : splat(.5F);
    return ConvertTo(intTag, Floor(index + threshold));
}

// Converts a fragment's colour or colour index to the packed framebuffer format.
HWY_INLINE Ints toPixels(const FragmentStage& stage, const Vec4& color, Ints x, Ints y) {
    return stage.indexed ? quantizeIndex(color[0], stage.operations.dither, x, y) : packColors(color);
}

// How a fragment is combined with the destination pixel. Replace and BlendOver are fast paths of General.
enum class OutputMode { Replace, BlendOver, General };

inline OutputMode selectOutputMode(const FragmentStage& stage) {
    const Blending& blending = stage.operations.blending;
    if (stage.replacesColor()) return OutputMode::Replace;
    const bool over =
        blending.source == BlendFactor::SourceAlpha && blending.destination == BlendFactor::OneMinusSourceAlpha;
    return stage.blends && over && stage.writeMask == ~0U ? OutputMode::BlendOver : OutputMode::General;
}

template <OutputMode Mode>
class OutputMerger {
public:
    explicit OutputMerger(const FragmentStage& stage) : stage_(stage), missingBits_(stage.missingBits) {}

    HWY_INLINE void writePixels(std::uint32_t* pixels, Ints fragments, Mask coverageMask) const {
        const Ints old = load(pixels);
        if constexpr (Mode == OutputMode::BlendOver) fragments = blendSourceOver(fragments, old);
        if constexpr (Mode == OutputMode::General) {
            if (stage_.blends) fragments = blendColors(stage_.operations.blending, fragments, old);
            if (stage_.appliesLogicOp) fragments = applyLogicOp(stage_.operations.logicOperation, fragments, old);
            fragments = selectBits(splat(stage_.writeMask), fragments, old);
        }
        store(select(coverageMask, Or(fragments, splat(missingBits_)), old), pixels);
    }

private:
    const FragmentStage& stage_;
    std::uint32_t missingBits_;
};

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

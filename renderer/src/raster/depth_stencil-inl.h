// The stencil and depth tests: sections 4.1.4 and 4.1.5 of the specification.
#if defined(BURNISH_DEPTH_STENCIL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_DEPTH_STENCIL_INL_H
#undef BURNISH_DEPTH_STENCIL_INL_H
#else
#define BURNISH_DEPTH_STENCIL_INL_H
#endif

#include "raster/tile_framebuffer.h"
#include "simd/math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

template <class Vector>
HWY_INLINE Mask evaluateComparison(Comparison comparison, Vector value, Vector reference) {
    switch (comparison) {
    case Comparison::Never: return maskNoLanes();
    case Comparison::Less: return toMask(value < reference);
    case Comparison::Equal: return toMask(value == reference);
    case Comparison::LessOrEqual: return Not(toMask(value > reference));
    case Comparison::Greater: return toMask(value > reference);
    case Comparison::NotEqual: return Not(toMask(value == reference));
    case Comparison::GreaterOrEqual: return Not(toMask(value < reference));
    default: return maskAllLanes();
    }
}

class DepthStencilTests {
public:
    DepthStencilTests(const FragmentStage& stage, TileFramebuffer& framebuffer)
        : depths_(stage.testsDepth ? framebuffer.acquireDepths() : nullptr),
          stencils_(stage.testsStencil ? framebuffer.acquireStencils() : nullptr),
          stencil_(&stage.operations.stencil),
          comparison_(stage.operations.depth.comparison),
          writesDepth_(stage.writesDepth),
          tolerance_(comparison_ == Comparison::LessOrEqual ? 1 : 0) {}

    // Updates the depth and stencil buffers, and returns the mask of passing fragments. FastPath requires
    // FragmentStage::hasSimpleDepthTest().
    template <bool Usual>
    HWY_INLINE Mask applyTests(std::size_t offset, Floats depth, Mask coverageMask) const {
        if (Usual || stencils_ == nullptr) return testDepth<Usual>(offset, depth, coverageMask, splat(tolerance_));

        const Ints old = loadWidened(stencils_ + offset);
        const Ints valueMask = splat(stencil_->valueMask);
        const Mask stencilPasses =
            evaluateComparison(stencil_->comparison, And(getStencilReference(), valueMask), And(old, valueMask));
        const Mask bothPass = testDepth<false>(offset, depth, And(coverageMask, stencilPasses), splat(tolerance_));
        const Ints changed = select(
            bothPass, applyStencilOp(stencil_->onPass, old),
            select(stencilPasses, applyStencilOp(stencil_->onDepthFail, old), applyStencilOp(stencil_->onFail, old)));
        writeStencil(stencils_ + offset, changed, stencil_->writeMask, coverageMask);
        return bothPass;
    }

    // The fast-path depth test for fragments tested out of order. In the `earlier` lanes the fragment precedes the
    // stored one in draw order, so ties are resolved the opposite way.
    HWY_INLINE Mask applyTestsOutOfOrder(std::size_t offset, Floats depth, Mask coverageMask, Mask earlier) const {
        return testDepth<true>(offset, depth, coverageMask, select(earlier, splat(1 - tolerance_), splat(tolerance_)));
    }

    // Conservative early depth test, without writes, for when the real tests must follow the alpha test. A fragment
    // that fails here would also fail after the preceding fragments are written.
    HWY_INLINE Mask testDepthEarly(std::size_t offset, Floats depth, Mask coverageMask) const {
        return stencils_ != nullptr || depths_ == nullptr || comparison_ == Comparison::NotEqual
                   ? coverageMask
                   : And(coverageMask, evaluateComparison(comparison_, depth, load(depths_ + offset)));
    }

    static HWY_INLINE void writeStencil(std::uint8_t* stencils, Ints values, std::uint32_t writeMask,
                                        Mask coverageMask) {
        const Ints old = loadWidened(stencils);
        storeNarrowed(selectBits(IfThenElseZero(coverageMask, splat(writeMask & UINT8_MAX)), values, old), stencils);
    }

private:
    template <bool Usual>
    HWY_INLINE Mask testDepth(std::size_t offset, Floats depth, Mask coverageMask, Floats tolerance) const {
        if (!Usual && depths_ == nullptr) return coverageMask;
        const Floats old = load(depths_ + offset);
        // Depth values are integers, so a tolerance of 1 turns GL_LESS into GL_LEQUAL.
        const Mask passed =
            And(coverageMask, Usual ? toMask(depth - tolerance < old) : evaluateComparison(comparison_, depth, old));
        if (writesDepth_) store(select(passed, depth, old), depths_ + offset);
        return passed;
    }

    HWY_INLINE Ints getStencilReference() const { return splat(std::clamp(stencil_->reference, 0, UINT8_MAX)); }

    HWY_INLINE Ints applyStencilOp(StencilAction action, Ints old) const {
        switch (action) {
        case StencilAction::Keep: return old;
        case StencilAction::Zero: return splat(0);
        case StencilAction::Replace: return getStencilReference();
        case StencilAction::Increment: return Min(old + splat(1), splat(UINT8_MAX));
        case StencilAction::Decrement: return Max(old - splat(1), splat(0));
        default: return Not(old);
        }
    }

    float* depths_;
    std::uint8_t* stencils_;
    const StencilTest* stencil_;
    Comparison comparison_;
    bool writesDepth_;
    float tolerance_;
};

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

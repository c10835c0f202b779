// Texture filtering: sections 3.8.5 and 3.8.6 of the specification.
#if defined(BURNISH_SAMPLER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_SAMPLER_INL_H
#undef BURNISH_SAMPLER_INL_H
#else
#define BURNISH_SAMPLER_INL_H
#endif

#include "raster/fragment_stage.h"
#include "raster/sub_block-inl.h"

#include <span>

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

struct SamplePoint {
    Vec<2> texCoord;
    Vec<2> ddx;  // The screen-space derivatives of s and t.
    Vec<2> ddy;
};

// `points` must fit in a PerSubBlock array. `texels` are in the range 0 to 255. Lanes outside `coverageMasks` may hold
// any coordinates.
void sampleTexture(const FragmentStage& stage, std::span<const SamplePoint> points, std::span<const Mask> coverageMasks,
                   std::span<Vec4> texels);

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

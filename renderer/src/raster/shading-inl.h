// Fragment shading, from varyings to colours in the range 0 to 255. Each stage is a short loop over many sub-blocks, so
// that the processor can overlap iterations; one long loop would be latency-bound.
#if defined(BURNISH_SHADING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BURNISH_SHADING_INL_H
#undef BURNISH_SHADING_INL_H
#else
#define BURNISH_SHADING_INL_H
#endif

#include "raster/output-inl.h"
#include "raster/varyings-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {

// A batch of sub-blocks that are shaded together, in draw order.
struct FragmentBatch {
    // Stores the sub-block at index `end`, and increments `end`, without a branch, unless `mask` is empty.
    HWY_INLINE void addSubBlock(std::size_t& end, BlockRef blockRef, Mask mask) {
        blockRefs[end] = blockRef;
        coverageMasks[end] = mask;
        end += !isAllFalse(mask);
    }

    const float* planes = nullptr;
    std::size_t count = 0;
    // Per-pixel offsets into `planes`. If null, each sub-block uses the single primitive given by its BlockRef.
    const PerSubBlock<RowOffsets>* planeOffsets = nullptr;
    PerSubBlock<BlockRef> blockRefs;
    PerSubBlock<Mask> coverageMasks;

    PerSubBlock<Vec4> colors;
    PerSubBlock<Vec3> speculars;  // Only with separate specular colour.
    PerSubBlock<Floats> fogDistances;
    PerSubBlock<Vec4> texels;
};

// Computes the fragment colours, by interpolation or by per-pixel lighting.
void computeFragmentColors(const Shader& shader, FragmentBatch& fragments);

// Applies the texture, the separate specular colour and fog.
void applyTextureAndFog(const Shader& shader, FragmentBatch& fragments);

void writeFragments(const FragmentStage& stage, const FragmentBatch& fragments, std::uint32_t* pixels);

// Fast path for a simple shader: interpolates and writes the colours in one loop.
void drawSimpleFragments(const Shader& shader, const FragmentBatch& fragments, std::uint32_t* pixels);

// Builds the lighting inputs for a pixel. read(attribute) must return the position and the normal in eye coordinates.
template <class Read>
HWY_INLINE SurfacePoint interpolateSurfacePoint(const VertexStage& stage, Mask back, const Read& read) {
    SurfacePoint point;
    point.position = toVec3(read(Attribute::Position));
    point.normal = orientNormal(*stage.lights, normalize(toVec3(read(Attribute::Normal))), back);
    selectMaterial(point, *stage.lights, stage.mesh->attributes, back, read);
    return point;
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

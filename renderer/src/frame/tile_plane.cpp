#include "frame/tile_plane.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "frame/tile_plane.cpp"
#include <hwy/foreach_target.h>

#include "simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

void fillWords(void* pixels, std::size_t count, std::uint32_t word) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; i += laneCount) store(splat(word), static_cast<std::uint32_t*>(pixels) + i);
}

}  // namespace
}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burnish::gl {

HWY_EXPORT(fillWords);

void fillWords(void* pixels, std::size_t count, std::uint32_t word) {
    HWY_DYNAMIC_DISPATCH(fillWords)(pixels, count, word);
}

}  // namespace burnish::gl
#endif

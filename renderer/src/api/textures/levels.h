// Writes mipmap levels of the bound texture. Images that queued draws reference are not modified (copy-on-write).
#pragma once

#include "api/pixels/image.h"
#include "api/textures/texture_object.h"

#include <functional>

namespace burnish::gl {

struct LevelId {
    int dimensions = 2;
    int level = 0;
};

// Offsets are relative to the first texel inside the border.
struct TexelRegion {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

using TexelWriter = std::function<void(const TargetImage&)>;

// Returns a view of the level's texels, including the border.
template <class Word>
auto makeTexelView(const LevelInfo& info, Word* texels) {
    return makePackedImage(getTexelEncoding(info.format), info.width, info.height, texels);
}

void defineLevel(Context& gl, LevelId levelId, const LevelInfo& info, const TexelWriter& write);

// Raises GL_INVALID_OPERATION if the level is undefined, and GL_INVALID_VALUE if `region` is not contained in it.
void updateTexelRegion(Context& gl, LevelId levelId, const TexelRegion& region, const TexelWriter& write);

}  // namespace burnish::gl

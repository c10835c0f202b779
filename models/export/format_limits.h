// Limits that several formats share, for use in ExportFormat::applyLimits.
#pragma once

#include "models/scene/material.h"

namespace burnish {

inline void dropColorIndexes(Side& side) { side.colorIndexes = Side().colorIndexes; }

// Sets the ambient, specular and emission alphas to 1, and clamps the opacity (the diffuse alpha) to [0, 1].
inline void dropUnusedAlphas(Side& side) {
    side.ambient.a = side.specular.a = side.emission.a = 1;
    side.diffuse.a = glm::clamp(side.diffuse.a, 0.0F, 1.0F);
}

inline void clampColors(Side& side) {
    for (Color* color : {&side.ambient, &side.diffuse, &side.specular, &side.emission})
        *color = glm::clamp(*color, 0.0F, 1.0F);
}

inline glm::vec2 getUvScale(const Texture& texture) { return {texture.transform[0].x, texture.transform[1].y}; }
inline glm::vec2 getUvOffset(const Texture& texture) { return texture.transform[2]; }

// Resets the texture transform to the identity unless it consists only of a non-zero scale and a translation.
inline void keepOnlyScaleAndOffset(Texture& texture) {
    const glm::mat3& transform = texture.transform;
    const glm::vec2 scale = getUvScale(texture);
    if (transform[0].y != 0 || transform[1].x != 0 || scale.x == 0 || scale.y == 0) texture.transform = glm::mat3(1);
}

inline bool hasTranslucentTexture(const Material& material) {
    return material.texture && material.texture->isLoaded() && material.texture->image->translucent;
}

}  // namespace burnish

// Queries that select the GL features with which a scene is drawn, explained and listed.
#pragma once

#include "models/scene/scene.h"

namespace burnish {

// Whether the mesh is drawn with the material's texture in RGBA mode.
bool isTextured(const Material& material, const Mesh& mesh);
// Whether any part is drawn with a texture.
bool usesTextures(const Scene& scene);
// The effective value of LightModel::separateSpecular, a GL 1.2 feature. It is false in a scene without textures.
bool usesSeparateSpecular(const Scene& scene);

// Whether one GL_AMBIENT_AND_DIFFUSE call can set both colours. Alpha is not compared: lighting ignores ambient alpha.
bool isAmbientEqualToDiffuse(const Side& side);

}  // namespace burnish

#include "models/scene/gl_features.h"

#include <algorithm>

namespace burnish {

bool isTextured(const Material& material, const Mesh& mesh) {
    return material.texture && material.texture->isLoaded() && !mesh.uvs.empty();
}

bool usesTextures(const Scene& scene) {
    return scene.display.colorMode == ColorMode::Rgba && std::ranges::any_of(scene.model.parts, [&](const Part& part) {
               return isTextured(scene.model.materials[part.material], *part.mesh);
           });
}

bool usesSeparateSpecular(const Scene& scene) { return scene.lighting.model.separateSpecular && usesTextures(scene); }

bool isAmbientEqualToDiffuse(const Side& side) { return glm::vec3(side.ambient) == glm::vec3(side.diffuse); }

}  // namespace burnish

#pragma once

#include "models/scene/scene.h"
#include "support/rng.h"

namespace burnish::test {

// Generates random scenes that vary every lighting input. The sequence is determined by the seed.
class RandomSceneGenerator {
public:
    explicit RandomSceneGenerator(unsigned seed) : rng_(seed) {}

    // Every surface of the returned scene is opaque.
    Scene generateScene(ColorMode mode, Shading shading);
    int generateInt(int limit) { return rng_.pickInt(limit); }

private:
    glm::vec3 generateVec3(float low, float high) {
        return {rng_.pickFloat(low, high), rng_.pickFloat(low, high), rng_.pickFloat(low, high)};
    }
    Color generateColor(float maxComponent) { return {generateVec3(0, maxComponent), 1}; }

    Model generateModel();
    Mesh generateMesh(Primitive primitive);
    Side generateSide();
    Material generateMaterial();
    Texture generateTexture();
    Light generateLight();

    Rng rng_;
};

}  // namespace burnish::test

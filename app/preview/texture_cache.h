#pragma once

#include "models/scene/material.h"

#include <burnish/gl.h>

#include <map>

namespace burnish {

// Caches a GL texture object for each texture image. Requires a current GL context.
class TextureCache {
public:
    // Binds the texture of `material`, whose image must be loaded, and loads its texture matrix.
    void bindTexture(const Material& material);
    // Deletes the texture objects whose image is no longer referenced by any scene.
    void evictUnused();

private:
    struct Key {
        const TextureImage* image;
        Wrap wrapU;
        Wrap wrapV;
        bool alpha;

        auto operator<=>(const Key&) const = default;
    };

    struct Entry {
        std::weak_ptr<const TextureImage> image;
        GLuint name = 0;
    };

    std::map<Key, Entry> entries_;
};

}  // namespace burnish

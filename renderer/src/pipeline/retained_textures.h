// Retains the textures of queued draws, and counts the bytes of those that the application has since replaced or
// deleted, so that texture streaming cannot exhaust memory.
#pragma once

#include "state/texture.h"

#include <unordered_set>

namespace burnish::gl {

class RetainedTextures {
public:
    void retainTexture(const std::shared_ptr<const Texture>& texture) {
        if (!textures_.insert(texture).second) return;
        // A recount visits every texture, so it runs only after recountThreshold bytes have been added.
        uncountedBytes_ += getBaseLevelBytes(*texture);
        if (uncountedBytes_ < recountThreshold) return;
        uncountedBytes_ = 0;
        orphanedBytes_ = 0;
        for (const auto& retained : textures_) {
            if (retained.use_count() == 1) orphanedBytes_ += getBaseLevelBytes(*retained);
        }
    }

    std::size_t orphanedBytes() const { return orphanedBytes_; }

private:
    static constexpr std::size_t recountThreshold = std::size_t{8} << 20;

    static std::size_t getBaseLevelBytes(const Texture& texture) {
        return texture.levels.front()->texels.size() * sizeof(std::uint32_t);
    }

    std::unordered_set<std::shared_ptr<const Texture>> textures_;
    std::size_t uncountedBytes_ = 0;
    std::size_t orphanedBytes_ = 0;
};

}  // namespace burnish::gl

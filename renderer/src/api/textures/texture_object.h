// Texture objects (section 3.8.8 of the specification).
#pragma once

#include "state/texture.h"

#include <array>
#include <atomic>
#include <functional>
#include <mutex>

namespace burnish::gl {

// The values that glGetTexLevelParameter reports. `width` and `height` include the border.
struct LevelInfo {
    int width = 0;
    int height = 0;
    int border = 0;
    GLint internalFormat = 1;
    BaseFormat format = BaseFormat::Luminance;

    bool operator==(const LevelInfo&) const = default;
};

struct TextureLevel {
    LevelInfo info;
    std::shared_ptr<TextureImage> image;  // Null for a proxy or an undefined level.
};

struct TextureParameters {
    Sampling sampling;
    float priority = 1;
};

using TextureLevels = std::array<TextureLevel, maxTextureLevels>;

// Thread-safe: contexts in several threads may use one object concurrently.
class TextureObject {
public:
    TextureObject(GLuint name, int dimensions) : name_(name), dimensions_(dimensions) {}

    GLuint name() const { return name_; }
    int dimensions() const { return dimensions_; }

    // Changes whenever the images or the sampling parameters change. Never zero, and unique across objects.
    std::uint64_t version() const { return version_.load(std::memory_order_relaxed); }

    TextureParameters parameters() const;
    TextureLevel getLevel(int levelIndex) const;

    // Returns the immutable Texture that draws use, or null if the texture is incomplete.
    std::shared_ptr<const Texture> getSnapshot();

    void modifyParameters(const std::function<void(TextureParameters&)>& change);

    // `change` must replace, not modify, an image that has another owner.
    void modifyLevel(int levelIndex, const std::function<void(TextureLevel&)>& change);

private:
    static std::uint64_t allocateVersion();
    void invalidateSnapshot();

    GLuint name_;
    int dimensions_;
    std::atomic<std::uint64_t> version_ = allocateVersion();
    mutable std::mutex mutex_;
    TextureParameters parameters_;
    TextureLevels levels_;
    std::shared_ptr<const Texture> snapshot_;
};

}  // namespace burnish::gl

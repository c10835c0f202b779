// The texture objects that contexts share, and the per-context texture bindings.
#pragma once

#include "api/textures/texture_object.h"

#include <span>
#include <unordered_map>

namespace burnish::gl {

struct Context;

class TextureObjects {
public:
    void generateNames(std::span<GLuint> names);

    // Returns null unless `name` has been bound.
    std::shared_ptr<TextureObject> find(GLuint name) const;

    // `dimensions` is ignored if the object already exists.
    std::shared_ptr<TextureObject> findOrCreate(GLuint name, int dimensions);

    // Frees `name` and returns its object, which stays valid in the contexts where it is bound.
    std::shared_ptr<TextureObject> remove(GLuint name);

private:
    mutable std::mutex mutex_;
    std::unordered_map<GLuint, std::shared_ptr<TextureObject>> objects_;  // Null for a name that is only reserved.
    GLuint lastGenerated_ = 0;
};

struct TextureTarget {
    explicit TextureTarget(int dimensions) : defaultObject(std::make_shared<TextureObject>(0, dimensions)) {}

    bool enabled = false;
    std::shared_ptr<TextureObject> defaultObject;
    std::shared_ptr<TextureObject> bound = defaultObject;
    std::array<LevelInfo, maxTextureLevels> proxy;
};

struct TextureState {
    TextureTarget target1D{1};
    TextureTarget target2D{2};
    std::uint64_t versionInUse = 0;  // Version of the object that supplied State::texture, or zero.

    TextureTarget& getTarget(int dimensions) { return dimensions == 1 ? target1D : target2D; }
};

// Updates State::texture for the next draw, including changes that other contexts made to the bound object.
void updateTexture(Context& gl);

// Resets State::texture until the next draw, so that its images can be modified in place or freed.
void releaseTexture(Context& gl);

}  // namespace burnish::gl

#include "api/textures/texture_state.h"

#include "api/context/context.h"
#include "api/context/state_registration.h"

namespace burnish::gl {
namespace {

StateTable::RestoreCallback saveBinding(TextureTarget& target, const TextureObjects& objects) {
    return [&, saved = std::weak_ptr(target.bound), parameters = target.bound->parameters()] {
        const std::shared_ptr<TextureObject> object = saved.lock();
        const bool deleted = !object || (object != target.defaultObject && object != objects.find(object->name()));
        target.bound = deleted ? target.defaultObject : object;
        if (!deleted) object->modifyParameters([&](TextureParameters& current) { current = parameters; });
    };
}

}  // namespace

void TextureObjects::generateNames(std::span<GLuint> names) {
    const std::scoped_lock lock(mutex_);
    for (GLuint& name : names) {
        do {
            name = ++lastGenerated_;
        } while (name == 0 || !objects_.try_emplace(name).second);
    }
}

std::shared_ptr<TextureObject> TextureObjects::find(GLuint name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = objects_.find(name);
    return found == objects_.end() ? nullptr : found->second;
}

std::shared_ptr<TextureObject> TextureObjects::findOrCreate(GLuint name, int dimensions) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<TextureObject>& object = objects_[name];
    if (!object) object = std::make_shared<TextureObject>(name, dimensions);
    return object;
}

std::shared_ptr<TextureObject> TextureObjects::remove(GLuint name) {
    const std::scoped_lock lock(mutex_);
    const auto removed = objects_.extract(name);
    return removed ? removed.mapped() : nullptr;
}

void updateTexture(Context& gl) {
    const TextureTarget& target = gl.textures.target2D.enabled ? gl.textures.target2D : gl.textures.target1D;
    const std::uint64_t version = target.enabled ? target.bound->version() : 0;
    if (version == gl.textures.versionInUse) return;
    gl.state.texture = target.enabled ? target.bound->getSnapshot() : nullptr;
    gl.textures.versionInUse = version;
}

void releaseTexture(Context& gl) {
    gl.state.texture.reset();
    gl.textures.versionInUse = 0;
}

void registerTextureState(Context& gl) {
    TextureState& textures = gl.textures;
    gl.table.registerCapability(GL_TEXTURE_1D, GL_TEXTURE_BIT, textures.target1D.enabled);
    gl.table.registerCapability(GL_TEXTURE_2D, GL_TEXTURE_BIT, textures.target2D.enabled);
    gl.table.registerGetter(GL_TEXTURE_BINDING_1D, [&] { return textures.target1D.bound->name(); });
    gl.table.registerGetter(GL_TEXTURE_BINDING_2D, [&] { return textures.target2D.bound->name(); });
    gl.table.registerSaveCallback(GL_TEXTURE_BIT, [&] { return saveBinding(textures.target1D, gl.shared->textures); });
    gl.table.registerSaveCallback(GL_TEXTURE_BIT, [&] { return saveBinding(textures.target2D, gl.shared->textures); });
    gl.table.registerConstant(GL_MAX_TEXTURE_SIZE, maxTextureSize);
}

}  // namespace burnish::gl

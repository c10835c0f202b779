// Creation, binding and deletion of texture objects (section 3.8.8 of the specification).
#include "api/context/entry.h"
#include "api/textures/targets.h"

namespace burnish::gl {
namespace {

template <class T>
std::span<T> validateClientArray(GLsizei count, T* elements) {
    require(count == 0 || (count > 0 && elements != nullptr), GL_INVALID_VALUE);
    return {elements, std::size_t(count)};
}

}  // namespace
}  // namespace burnish::gl

using namespace burnish::gl;

void glGenTextures(GLsizei n, GLuint* textures) {
    executeImmediately([&](Context& gl) { gl.shared->textures.generateNames(validateClientArray(n, textures)); });
}

void glBindTexture(GLenum target, GLuint texture) {
    dispatchCommand([=](Context& gl) {
        const int dimensions = getTargetDimensions(target);
        TextureTarget& textureTarget = gl.textures.getTarget(dimensions);
        auto object =
            texture == 0 ? textureTarget.defaultObject : gl.shared->textures.findOrCreate(texture, dimensions);
        require(object->dimensions() == dimensions, GL_INVALID_OPERATION);
        textureTarget.bound = std::move(object);
    });
}

void glDeleteTextures(GLsizei n, const GLuint* textures) {
    executeImmediately([&](Context& gl) {
        for (const GLuint name : validateClientArray(n, textures)) {
            const std::shared_ptr<TextureObject> object = gl.shared->textures.remove(name);
            if (!object) continue;
            TextureTarget& target = gl.textures.getTarget(object->dimensions());
            if (target.bound == object) target.bound = target.defaultObject;
        }
        releaseTexture(gl);
    });
}

GLboolean glIsTexture(GLuint texture) {
    return executeImmediately([&](const Context& gl) { return gl.shared->textures.find(texture) != nullptr; });
}

// All textures are resident, in which case the specification leaves `residences` unmodified.
GLboolean glAreTexturesResident(GLsizei n, const GLuint* textures, GLboolean* /*residences*/) {
    return executeImmediately([&](const Context& gl) {
        for (const GLuint name : validateClientArray(n, textures)) {
            require(gl.shared->textures.find(name) != nullptr, GL_INVALID_VALUE);
        }
        return true;
    });
}

void glPrioritizeTextures(GLsizei n, const GLuint* textures, const GLfloat* priorities) {
    dispatchWithClientData([&](const Context&) {
        const std::span names = validateClientArray(n, textures);
        const std::span values = validateClientArray(n, priorities);
        return [names = std::vector(names.begin(), names.end()),
                values = std::vector(values.begin(), values.end())](Context& gl) {
            for (std::size_t i = 0; i < names.size(); ++i) {
                const std::shared_ptr<TextureObject> object = gl.shared->textures.find(names[i]);
                if (!object) continue;
                object->modifyParameters(
                    [&](TextureParameters& parameters) { parameters.priority = clampToUnitRange(values[i]); });
            }
        };
    });
}

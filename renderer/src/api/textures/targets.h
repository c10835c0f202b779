// Validation and conversion of texture targets and level numbers. Invalid arguments raise the specified GL error.
#pragma once

#include "api/context/errors.h"
#include "state/texture.h"

namespace burnish::gl {

inline int getTargetDimensions(GLenum target) {
    return validateEnum(target, GL_TEXTURE_1D, GL_TEXTURE_2D) == GL_TEXTURE_1D ? 1 : 2;
}

inline GLenum getProxyTarget(int dimensions) { return dimensions == 1 ? GL_PROXY_TEXTURE_1D : GL_PROXY_TEXTURE_2D; }

inline void requireLevel(GLint level) { require(level >= 0 && level < maxTextureLevels, GL_INVALID_VALUE); }

}  // namespace burnish::gl

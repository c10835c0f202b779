// GL error handling: an invalid command throws Error before it modifies any state, and context/entry.h sets the error
// flag.
#pragma once

#include <burnish/gl.h>

namespace burnish::gl {

struct Error {
    GLenum code = GL_NO_ERROR;
};

[[noreturn, gnu::cold]] void throwGlError(GLenum code);

inline void require(bool condition, GLenum code) {
    if (!condition) [[unlikely]]
        throwGlError(code);
}

// Returns `value` as an Enum. Raises GL_INVALID_ENUM unless `value` equals one of `allowed`.
template <class Enum = GLenum, class... Allowed>
Enum validateEnum(GLenum value, Allowed... allowed) {
    require(((value == GLenum(allowed)) || ...), GL_INVALID_ENUM);
    return Enum(value);
}

template <class Enum = GLenum>
Enum validateEnumRange(GLenum value, GLenum first, GLenum last) {
    require(value >= first && value <= last, GL_INVALID_ENUM);
    return Enum(value);
}

}  // namespace burnish::gl

// Defines the variants of a call, such as glColor3ub and glColor3ubv, from a function template handle(values, count).
#pragma once

#include <array>

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and parts of names.

#define BURNISH_VARIANT(name, Type, count, handle, parameters, ...) \
    void name parameters {                                          \
        const std::array<Type, count> values{__VA_ARGS__};          \
        handle(values.data(), count);                               \
    }                                                               \
    void name##v(const Type* v) { handle(v, count); }

// NOLINTEND(bugprone-macro-parentheses)

#define BURNISH_ARITY_1(name, T, handle) BURNISH_VARIANT(name, T, 1, handle, (T x), x)
#define BURNISH_ARITY_2(name, T, handle) BURNISH_VARIANT(name, T, 2, handle, (T x, T y), x, y)
#define BURNISH_ARITY_3(name, T, handle) BURNISH_VARIANT(name, T, 3, handle, (T x, T y, T z), x, y, z)
#define BURNISH_ARITY_4(name, T, handle) BURNISH_VARIANT(name, T, 4, handle, (T x, T y, T z, T w), x, y, z, w)

// Each macro includes the variants of the previous one.
// clang-format off
#define BURNISH_REAL_VARIANTS(stem, count, handle)  \
    BURNISH_ARITY_##count(stem##f, GLfloat, handle) \
    BURNISH_ARITY_##count(stem##d, GLdouble, handle)

#define BURNISH_COORDINATE_VARIANTS(stem, count, handle) \
    BURNISH_REAL_VARIANTS(stem, count, handle)           \
    BURNISH_ARITY_##count(stem##s, GLshort, handle)      \
    BURNISH_ARITY_##count(stem##i, GLint, handle)

#define BURNISH_SIGNED_VARIANTS(stem, count, handle) \
    BURNISH_COORDINATE_VARIANTS(stem, count, handle) \
    BURNISH_ARITY_##count(stem##b, GLbyte, handle)

#define BURNISH_ALL_VARIANTS(stem, count, handle)     \
    BURNISH_SIGNED_VARIANTS(stem, count, handle)      \
    BURNISH_ARITY_##count(stem##ub, GLubyte, handle)  \
    BURNISH_ARITY_##count(stem##us, GLushort, handle) \
    BURNISH_ARITY_##count(stem##ui, GLuint, handle)
// clang-format on

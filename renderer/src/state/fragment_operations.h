// State of the per-fragment operations and write masks (sections 4.1 and 4.2 of the specification).
#pragma once

#include <burnish/gl.h>
#include <glm/vec4.hpp>

#include <cstdint>

namespace burnish::gl {

enum class Comparison : GLenum {
    Never = GL_NEVER,
    Less = GL_LESS,
    Equal = GL_EQUAL,
    LessOrEqual = GL_LEQUAL,
    Greater = GL_GREATER,
    NotEqual = GL_NOTEQUAL,
    GreaterOrEqual = GL_GEQUAL,
    Always = GL_ALWAYS,
};

enum class StencilAction : GLenum {
    Keep = GL_KEEP,
    Zero = GL_ZERO,
    Replace = GL_REPLACE,
    Increment = GL_INCR,
    Decrement = GL_DECR,
    Invert = GL_INVERT,
};

enum class BlendFactor : GLenum {
    Zero = GL_ZERO,
    One = GL_ONE,
    SourceColor = GL_SRC_COLOR,
    OneMinusSourceColor = GL_ONE_MINUS_SRC_COLOR,
    SourceAlpha = GL_SRC_ALPHA,
    OneMinusSourceAlpha = GL_ONE_MINUS_SRC_ALPHA,
    DestinationAlpha = GL_DST_ALPHA,
    OneMinusDestinationAlpha = GL_ONE_MINUS_DST_ALPHA,
    DestinationColor = GL_DST_COLOR,
    OneMinusDestinationColor = GL_ONE_MINUS_DST_COLOR,
    SourceAlphaSaturate = GL_SRC_ALPHA_SATURATE,
};

// Any value from Clear to Set. The low four bits are the operation's truth table.
enum class LogicOperation : GLenum { Clear = GL_CLEAR, Copy = GL_COPY, Set = GL_SET };

struct DepthTest {
    bool enabled = false;
    bool writeEnabled = true;
    Comparison comparison = Comparison::Less;
};

struct StencilTest {
    bool enabled = false;
    Comparison comparison = Comparison::Always;
    int reference = 0;
    std::uint32_t valueMask = ~0U;
    std::uint32_t writeMask = ~0U;
    StencilAction onFail = StencilAction::Keep;
    StencilAction onDepthFail = StencilAction::Keep;
    StencilAction onPass = StencilAction::Keep;
};

struct AlphaTest {
    bool enabled = false;
    Comparison comparison = Comparison::Always;
    float reference = 0;
};

struct Blending {
    bool enabled = false;
    BlendFactor source = BlendFactor::One;
    BlendFactor destination = BlendFactor::Zero;
};

struct FragmentOperations {
    AlphaTest alpha;
    StencilTest stencil;
    DepthTest depth;
    Blending blending;
    bool dither = true;
    bool colorLogicOpEnabled = false;
    bool indexLogicOpEnabled = false;
    LogicOperation logicOperation = LogicOperation::Copy;
    bool drawBufferEnabled = true;  // False after glDrawBuffer(GL_NONE).
    glm::bvec4 colorMask{true};
    std::uint32_t indexMask = ~0U;
};

}  // namespace burnish::gl

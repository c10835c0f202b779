// Describes the caller's vertex and index arrays.
#pragma once

#include "state/attributes.h"

#include <burnish/gl.h>

#include <span>

namespace burnish::gl {

enum class PrimitiveMode : GLenum {
    Points = GL_POINTS,
    Lines = GL_LINES,
    LineLoop = GL_LINE_LOOP,
    LineStrip = GL_LINE_STRIP,
    Triangles = GL_TRIANGLES,
    TriangleStrip = GL_TRIANGLE_STRIP,
    TriangleFan = GL_TRIANGLE_FAN,
    Quads = GL_QUADS,
    QuadStrip = GL_QUAD_STRIP,
    Polygon = GL_POLYGON,
};

enum class PrimitiveType : std::uint8_t { Triangle, Line, Point };

constexpr PrimitiveType toPrimitiveType(PrimitiveMode mode) {
    if (mode == PrimitiveMode::Points) return PrimitiveType::Point;
    return mode < PrimitiveMode::Triangles ? PrimitiveType::Line : PrimitiveType::Triangle;
}

enum class ComponentType : GLenum {
    Byte = GL_BYTE,
    UnsignedByte = GL_UNSIGNED_BYTE,
    Short = GL_SHORT,
    UnsignedShort = GL_UNSIGNED_SHORT,
    Int = GL_INT,
    UnsignedInt = GL_UNSIGNED_INT,
    Float = GL_FLOAT,
    Double = GL_DOUBLE,
};

struct VertexArray {
    const std::byte* data = nullptr;  // Null if the attribute is absent.
    std::size_t stride = 0;           // In bytes. Unlike in the GL API, zero does not mean tightly packed.
    ComponentType type = ComponentType::Float;
    int size = 4;
    bool normalized = false;  // Whether integers are normalised as in table 2.6.
};

// The vertex range of one glBegin/glEnd pair, glDrawArrays call or glDrawElements call.
struct VertexRun {
    PrimitiveMode mode = PrimitiveMode::Points;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

struct VertexInput {
    PerAttribute<VertexArray> arrays;    // Position is required.
    VertexArray edgeFlags;               // Non-zero for a boundary edge. Stride 0 shares one flag.
    const std::byte* indices = nullptr;  // Null for a non-indexed draw.
    ComponentType indexType = ComponentType::UnsignedInt;
    std::span<const VertexRun> runs;  // At least one; all of the same PrimitiveType.
};

}  // namespace burnish::gl

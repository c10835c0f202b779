#pragma once

#include "geometry/vertex_input.h"

#include <bit>

namespace burnish::gl {

// A glBegin, glEnd or per-vertex command, with its arguments validated and converted.
struct VertexCall {
    enum class Kind : std::uint8_t { Begin, End, Vertex, Normal, Color, Index, TexCoord, Material, EdgeFlag };

    Kind kind = Kind::End;
    AttributeSet materials = 0;
    glm::vec4 value{0};  // x holds the primitive mode, colour index or edge flag.

    PrimitiveMode mode() const { return PrimitiveMode(GLenum(value.x)); }
};

template <class Visitor>
void forEachAttribute(AttributeSet attributes, Visitor visit) {
    for (unsigned remaining = attributes; remaining != 0; remaining &= remaining - 1)
        visit(Attribute(std::countr_zero(remaining)));
}

}  // namespace burnish::gl

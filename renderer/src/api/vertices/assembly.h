// Execution of glBegin, glEnd and the per-vertex commands. Evaluators and display lists also emit vertices through
// these functions.
#pragma once

#include "api/context/context.h"
#include "api/vertices/vertex_call.h"

#include <cassert>

namespace burnish::gl {

void beginPrimitive(Context& gl, PrimitiveMode mode);
void endPrimitive(Context& gl);

// Draws the vertices buffered in the batch, and clears the batch.
void flushVertexBatch(Context& gl);

// Copies the current colour into the material parameters that track it.
void applyColorMaterial(Context& gl);

// Recomputes Lighting::tracked, and copies the current colour into the tracked material parameters.
void updateColorMaterial(Context& gl);

// `attribute` must not be a material parameter. In a colour-index context, Attribute::Color is the index.
[[gnu::always_inline]] inline void setAttribute(Context& gl, Attribute attribute, const glm::vec4& value) {
    assert(attribute < Attribute::FirstMaterial);
    gl.batch.setAttribute(attribute, value);
    if (attribute == Attribute::Color && gl.state.lighting.tracked != 0) applyColorMaterial(gl);
}

[[gnu::always_inline]] inline void setColorOrIndex(Context& gl, bool isIndex, const glm::vec4& value) {
    if (isIndex == gl.isColorIndexMode()) [[likely]] {
        setAttribute(gl, Attribute::Color, value);
    } else {
        gl.settings.unusedColorOrIndex = value;
        applyColorMaterial(gl);
    }
}

[[gnu::always_inline]] inline void setMaterials(Context& gl, AttributeSet materials, const glm::vec4& value) {
    // Flush first: lighting is cheaper with a per-draw material than with per-vertex materials.
    if (!gl.insideBeginEnd && !gl.batch.empty()) flushVertexBatch(gl);
    forEachAttribute(materials & ~gl.state.lighting.tracked,
                     [&](Attribute material) { gl.batch.setAttribute(material, value); });
}

[[gnu::always_inline]] inline void addVertex(Context& gl, const glm::vec4& position) {
    if (gl.insideBeginEnd) [[likely]]
        gl.batch.addVertex(position);
}

[[gnu::always_inline]] inline void executeVertexCall(Context& gl, const VertexCall& call) {
    using enum VertexCall::Kind;
    switch (call.kind) {
    case Begin: beginPrimitive(gl, call.mode()); break;
    case End: endPrimitive(gl); break;
    case Vertex: addVertex(gl, call.value); break;
    case Normal: setAttribute(gl, Attribute::Normal, call.value); break;
    case Color: setColorOrIndex(gl, false, call.value); break;
    case Index: setColorOrIndex(gl, true, call.value); break;
    case TexCoord: setAttribute(gl, Attribute::TexCoord, call.value); break;
    case Material: setMaterials(gl, call.materials, call.value); break;
    case EdgeFlag: gl.batch.setEdgeFlag(call.value.x != 0); break;
    }
}

}  // namespace burnish::gl

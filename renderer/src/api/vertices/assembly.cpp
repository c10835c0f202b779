#include "api/vertices/assembly.h"

#include "api/context/errors.h"
#include "api/vertices/draw.h"

#include <cassert>

namespace burnish::gl {

void beginPrimitive(Context& gl, PrimitiveMode mode) {
    require(!gl.insideBeginEnd, GL_INVALID_OPERATION);
    if (!gl.batch.canAppend(mode)) flushVertexBatch(gl);
    gl.batch.beginRun(mode);
    gl.insideBeginEnd = true;
}

void endPrimitive(Context& gl) {
    require(gl.insideBeginEnd, GL_INVALID_OPERATION);
    gl.batch.endRun();
    gl.insideBeginEnd = false;
}

void flushVertexBatch(Context& gl) {
    assert(!gl.insideBeginEnd && !gl.batch.empty());
    const VertexBatch::ClearGuard clearGuard(&gl.batch);
    drawVertices(gl, gl.batch.makeInput());
}

void applyColorMaterial(Context& gl) {
    AttributeValues& current = gl.state.current;
    const glm::vec4 color = gl.isColorIndexMode() ? gl.settings.unusedColorOrIndex : current[Attribute::Color];
    forEachAttribute(gl.state.lighting.tracked, [&](Attribute material) { current[material] = color; });
}

}  // namespace burnish::gl

#include "api/vertices/draw.h"

namespace burnish::gl {

void drawVertices(Context& gl, const VertexInput& input) {
    if (gl.feedback.isSelectOrFeedback()) {
        Arena arena;
        selectOrFeedBackMesh(gl, copyMesh(input, arena));
    } else {
        updateTexture(gl);
        gl.pipeline.draw(gl.state, input);
    }
}

void drawStoredMesh(Context& gl, const std::shared_ptr<const StoredMesh>& stored) {
    if (gl.feedback.isSelectOrFeedback()) {
        selectOrFeedBackMesh(gl, stored->mesh);
    } else {
        updateTexture(gl);
        gl.pipeline.draw(gl.state, stored);
    }
}

}  // namespace burnish::gl

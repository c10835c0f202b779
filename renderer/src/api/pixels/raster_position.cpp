// glRasterPos (section 2.12 of the specification).
#include "api/context/entry.h"
#include "api/context/variants.h"
#include "api/feedback/feedback_output.h"

namespace burnish::gl {
namespace {

void setRasterPosition(const glm::vec4& position) {
    dispatchCommand([=](Context& gl) {
        const std::optional<WindowVertex> vertex = captureVertex(gl.state, gl.isColorIndexMode(), position);
        gl.pixels.raster.valid = vertex.has_value();
        if (!vertex) return;
        gl.pixels.raster.vertex = *vertex;
        if (gl.feedback.mode == RenderMode::Select) updateHitDepthRange(gl.feedback.selection, *vertex);
    });
}

template <class T>
void setRasterPositionVector(const T* values, int count) {
    if (values != nullptr) setRasterPosition(readVector(values, count));
}

}  // namespace
}  // namespace burnish::gl

using namespace burnish::gl;

BURNISH_COORDINATE_VARIANTS(glRasterPos2, 2, setRasterPositionVector)
BURNISH_COORDINATE_VARIANTS(glRasterPos3, 3, setRasterPositionVector)
BURNISH_COORDINATE_VARIANTS(glRasterPos4, 4, setRasterPositionVector)

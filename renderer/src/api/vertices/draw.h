// Routes all points, lines and polygons to the pipeline, or to selection or feedback, according to the render mode.
#pragma once

#include "api/context/context.h"

namespace burnish::gl {

void drawVertices(Context& gl, const VertexInput& input);
void drawStoredMesh(Context& gl, const std::shared_ptr<const StoredMesh>& stored);

}  // namespace burnish::gl

#pragma once

#include "api/context/context.h"

namespace burnish::gl {

// Transforms a clip plane or a texture generation plane from object coordinates to the eye coordinates in which it is
// stored.
glm::dvec4 transformPlaneToEye(const Context& gl, const glm::dvec4& plane);

}  // namespace burnish::gl

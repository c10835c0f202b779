#pragma once

#include "api/evaluators/evaluator_state.h"

namespace burnish::gl {

// The value of an evaluator map and its partial derivatives with respect to u and v.
struct MapSample {
    glm::dvec4 value{0};
    glm::dvec4 derivativeU{0};
    glm::dvec4 derivativeV{0};
};

MapSample evaluateBezier(const ControlNet& net, double u, double v);

}  // namespace burnish::gl

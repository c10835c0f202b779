// Runs the geometry stages one primitive at a time and captures the results, for the raster position, selection and
// feedback.
#pragma once

#include "geometry/mesh.h"
#include "state/state.h"

#include <functional>
#include <optional>

namespace burnish::gl {

struct WindowVertex {
    glm::vec4 position{0, 0, 0, 1};  // Window x, y and z, and clip w.
    glm::vec4 color{1, 1, 1, 1};     // Lit and clamped. In colour-index mode, x is the index.
    glm::vec4 texCoord{0, 0, 0, 1};
    float eyeDistance = 0;
};

// Transforms and lights `position` with the current attributes. Returns std::nullopt if it is clipped.
std::optional<WindowVertex> captureVertex(const State& state, bool indexed, const glm::vec4& position);

struct CapturedPrimitive {
    PrimitiveType type = PrimitiveType::Point;
    bool resetsStipple = false;
    std::span<const WindowVertex> vertices;  // A clipped triangle may have more than three.
};

// Calls `callback`, in order, for each primitive of `mesh` that remains after clipping, culling and the polygon mode.
void captureMesh(const State& state, bool indexed, const Mesh& mesh,
                 const std::function<void(const CapturedPrimitive&)>& callback);

}  // namespace burnish::gl

// Geometry in a display list. The mesh is stored once, and adapted at execution time to the calling context's state.
#pragma once

#include "geometry/mesh.h"

namespace burnish::gl {

struct Context;

// Strips and fans ignore edge flags (section 2.6.2).
constexpr bool usesEdgeFlags(PrimitiveMode mode) {
    return mode == PrimitiveMode::Triangles || mode == PrimitiveMode::Quads || mode == PrimitiveMode::Polygon;
}

class DisplayListMesh {
public:
    // The colours in `input` are used by contexts whose mode matches `colorIndexMode`, and `otherColors` by the others.
    // Either all runs in `input` use edge flags, or none does.
    DisplayListMesh(const VertexInput& input, bool colorIndexMode, const VertexArray& otherColors = {});

    void draw(Context& gl) const;

private:
    std::array<std::shared_ptr<const StoredMesh>, 2> meshByColorMode_;  // RGBA, then colour index.
    bool usesCurrentEdgeFlag_;
};

}  // namespace burnish::gl

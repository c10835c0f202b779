// The GL state that affects a draw. Enumerators have the GL values, so a validated GLenum converts with a cast. The
// pipeline detects changes by comparison, so setters need no dirty flags.
#pragma once

#include "state/attributes.h"
#include "state/fragment_operations.h"
#include "state/lighting.h"
#include "state/rasterization.h"
#include "state/shading.h"
#include "state/texture.h"

#include <glm/mat4x4.hpp>

namespace burnish::gl {

// The top of each matrix stack.
struct Matrices {
    glm::mat4 modelView{1};
    glm::mat4 projection{1};
    glm::mat4 texture{1};
};

struct State {
    AttributeValues current = makeInitialAttributes();  // Used for attributes with no per-vertex data.
    Matrices matrices;
    Lighting lighting;
    Rasterization rasterization;
    Shading shading;
    FragmentOperations operations;
    std::shared_ptr<const Texture> texture;  // Null unless a texture is enabled and complete.
};

}  // namespace burnish::gl

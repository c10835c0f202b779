// GL state that only the API layer uses; the pipeline does not read it.
#pragma once

#include "state/state.h"

#include <vector>

namespace burnish::gl {

inline constexpr std::size_t maxMatrixStackDepth = 32;
inline constexpr float maxExponent = 128;  // Upper limit of GL_SHININESS and GL_SPOT_EXPONENT.

struct MatrixStacks {
    GLenum mode = GL_MODELVIEW;
    std::array<std::vector<glm::mat4>, 3> pushedMatrices;  // Indexed by mode - GL_MODELVIEW.
};

struct ColorMaterial {
    bool enabled = false;
    GLenum face = GL_FRONT_AND_BACK;
    GLenum parameter = GL_AMBIENT_AND_DIFFUSE;
};

struct ClearSettings {
    glm::vec4 color{0};
    float index = 0;
    double depth = 1;
    int stencil = 0;
};

struct Settings {
    // The current index in RGBA mode, or the current colour in colour-index mode. Not used for drawing: State::current
    // holds the value for the context's mode.
    glm::vec4 unusedColorOrIndex{1, 1, 1, 1};
    MatrixStacks matrices;
    ColorMaterial colorMaterial;
    ClearSettings clear;
    GLenum drawBuffer = GL_FRONT;
    std::array<GLenum, 6> hints{};
};

}  // namespace burnish::gl

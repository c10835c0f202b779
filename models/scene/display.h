#pragma once

#include <glm/vec3.hpp>

namespace burnish {

enum class ColorMode { Rgba, Index };
enum class Shading { Flat, Smooth, PerPixel };

// A clip plane in unit space. It removes the points p for which dot(normal, p) > offset.
struct Cutaway {
    bool enabled = false;
    glm::vec3 normal{0, 0, 1};
    float offset = 0;

    bool operator==(const Cutaway&) const = default;
};

// A vertical gradient, or a plain colour if both ends are the same.
struct Background {
    glm::vec3 top{0.23F, 0.245F, 0.275F};
    glm::vec3 bottom{0.085F, 0.09F, 0.105F};

    bool operator==(const Background&) const = default;
};

struct Display {
    ColorMode colorMode = ColorMode::Rgba;
    Shading shading = Shading::Smooth;
    bool wireframe = false;
    bool normals = false;
    bool faceOrientation = false;
    Cutaway cutaway;
    Background background;

    bool operator==(const Display&) const = default;
};

}  // namespace burnish

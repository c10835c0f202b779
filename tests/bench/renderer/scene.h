#pragma once

#include "library.h"

#include <functional>
#include <string>
#include <vector>

namespace burnish::bench {

enum class SubmitMode { Arrays, Lists };

// Draws the frame with the given number.
using FrameFunction = std::function<void(int)>;

struct Scene {
    std::string name;
    FrameFunction (*prepare)(SubmitMode);
    int width = 1920;
    int height = 1080;
    std::string fallbackName = name;  // The scene that Mesa draws: a different one if Mesa lacks the mode.
    GLenum format = OSMESA_RGBA;
};

std::vector<Scene> makeViewerScenes();    // Typical workloads of a material editor and model viewer.
std::vector<Scene> makeEditScenes();      // A slider drag: only materials and a light change.
std::vector<Scene> makeStateScenes();     // The remaining pipeline state.
std::vector<Scene> makeGeometryScenes();  // Other primitive types, shapes and orders.

}  // namespace burnish::bench

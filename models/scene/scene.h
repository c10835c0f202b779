#pragma once

#include "models/scene/camera.h"
#include "models/scene/display.h"
#include "models/scene/lighting.h"
#include "models/scene/model.h"
#include "models/scene/palette.h"

namespace burnish {

// All state that determines a rendered image. A copy takes constant time, and is safe to pass to another thread. Meshes
// and images compare by identity.
struct Scene {
    Model model;
    Lighting lighting;
    Camera camera;
    Palette palette;
    Display display;

    bool operator==(const Scene&) const = default;
};

}  // namespace burnish

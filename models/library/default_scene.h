#pragma once

#include "models/scene/scene.h"

namespace burnish {

// Returns a scene with `model`, the default camera and the studio light rig.
Scene makeSceneWithModel(Model model);

// The shader ball, with different front and back materials.
Scene makeDefaultScene();

}  // namespace burnish

#pragma once

#include "models/scene/model.h"

namespace burnish {

// Adds the shader ball's parts, and the materials of the rim and the base. The shell uses material 0.
void addShaderBall(Model& model);

}  // namespace burnish

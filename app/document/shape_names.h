#pragma once

#include "models/scene/model.h"

namespace burnish {

// Translates the material names of a built-in shape. Files match materials by their imported names, which stay in
// English. Other models, and names that the user has edited, are unchanged.
void translateShapeNames(Model& model);

}  // namespace burnish

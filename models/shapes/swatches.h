// Placeholder geometry for materials that have no model.
#pragma once

#include "models/scene/model.h"

namespace burnish {

enum class Swatch {
    Ball,  // Open at the top, so that the back shows.
    Card,  // Two triangles.
};

// Returns a model with one swatch per material, arranged in a grid that faces +Z.
Model makeSwatchModel(const QList<Material>& materials, Swatch swatch = Swatch::Ball);

}  // namespace burnish

// Checks that external data satisfies the invariants of its types, on which drawing, saving and exporting rely.
#pragma once

#include "models/scene/model.h"

#include <expected>

namespace burnish {

// The error is a translated message that names the first invalid value and its position.
using ValidationResult = std::expected<void, QString>;

ValidationResult validateMaterial(const Material& material);
// Checks the counts and indices of the meshes, but not the values of their vertex attributes.
ValidationResult validateModel(const Model& model);

// Whether the parts' transforms and the scale to unit space are representable as floats. The bounds must be up to date.
bool hasDrawableSize(const Model& model);

}  // namespace burnish

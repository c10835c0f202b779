// The copy of a model's source files that an exported document refers to.
#pragma once

#include "models/export/output.h"
#include "models/scene/model.h"

namespace burnish {

// Adds the model's files to `output` as side files, and makes the copy the model's source. Only files that were read as
// their declared type are copied, with image metadata and absolute paths removed. Throws FileError or Cancelled.
void packageModel(Model& model, Output& output);

}  // namespace burnish

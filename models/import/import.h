#pragma once

#include "models/files/progress.h"
#include "models/scene/model.h"

namespace burnish {

// Imports a model in a child process, so that a malformed file cannot crash this process. Throws FileError or
// Cancelled.
Model importModel(const ModelSource& source, const Progress& progress, QStringList& warnings);

}  // namespace burnish

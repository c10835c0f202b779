#pragma once

#include "job.h"

namespace Assimp {
class Importer;
}

namespace burnish {

// Throws FileError.
Model readModel(Assimp::Importer& importer, ImportJob& job);

QString outOfMemoryCause();

}  // namespace burnish

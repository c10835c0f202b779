#pragma once

#include "models/files/progress.h"
#include "models/import/ipc_archive.h"

namespace burnish {

// Reads the helper's response for the model at `path`, and validates it: a malformed file may have corrupted the
// helper's memory without crashing it. Throws FileError or Cancelled.
Model receiveModel(IpcArchive& helper, const QString& path, const Progress& progress, QStringList& warnings);

}  // namespace burnish

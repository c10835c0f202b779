// No output may replace a file that the scene was read from.
#pragma once

#include "models/files/file_error.h"
#include "models/scene/scene.h"

namespace burnish {

class OutputIsInput : public FileError {
public:
    using FileError::FileError;
};

// The model, its material libraries, buffers and textures, and `documentPath` unless that is empty.
QStringList listInputFiles(const Scene& scene, const QString& documentPath = {});

// Throws OutputIsInput if `outputPath` is the same file as one of `inputPaths`, including through an equivalent path or
// a symbolic or hard link.
void requireDistinctFromInputs(const QString& outputPath, const QStringList& inputPaths);

}  // namespace burnish

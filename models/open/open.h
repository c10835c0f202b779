// Reads any file into a scene. The functions that take a Progress block, may run on any thread, and throw FileError
// or Cancelled.
#pragma once

#include "models/files/file_error.h"
#include "models/files/progress.h"
#include "models/scene/scene.h"

namespace burnish {

enum class FileKind { Model, Preset, Document };

// Classifies `path` by its suffix.
FileKind detectFileKind(const QString& path);

// Returns the lower-case suffixes of the importable model formats, such as "obj".
QStringList getModelSuffixes();

struct OpenResult {
    Scene scene;
    QStringList warnings;
    Model imported;  // The scene's model before any edit.
};

// A model gets the studio rig, and a preset is shown on the shader ball. A document whose model cannot be
// imported opens without parts: see Model::importFailure.
OpenResult openFile(const QString& path, const Progress& progress = {});

// Reads the scene's model and textures again, and reapplies the edits, matched by name. Modify `model.source` first to
// change the crease angle or the search directories. Throws if the import fails, unless the scene already has an import
// failure for that path.
OpenResult reloadScene(const Scene& scene, const Progress& progress = {});

// Returns `imported` with the edits of `edited` applied. Images that `edited` has already decoded are reused.
Model transferEdits(const Model& imported, const Model& edited);

// For operations that need the parts. Throws FileError if the model has an import failure.
void requireGeometry(const Model& model);

// Returns the files whose modification or creation requires reloadScene(). Some may not exist.
QStringList listFilesToWatch(const Model& model);

// Returns the model file, textures and side files that were not found, the latter two as the model refers to them.
QStringList listMissingFiles(const Model& model);

}  // namespace burnish

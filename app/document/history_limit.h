// Limits the memory that the undo history uses.
#pragma once

#include "models/scene/scene.h"

class QUndoStack;

namespace burnish {

inline constexpr std::size_t defaultHistoryByteLimit = 1UZ << 30;

// Estimates the memory that `scene` does not share with `other`: its lists, meshes and images.
std::size_t estimateUnsharedBytes(const Scene& scene, const Scene& other);

// Removes the oldest commands until the rest fit in `maxByteCount`. The newest command is always kept. Every command
// must be a SceneCommand, and none may be undone. Returns whether any was removed.
bool trimUndoStack(QUndoStack& stack, std::size_t maxByteCount);

}  // namespace burnish

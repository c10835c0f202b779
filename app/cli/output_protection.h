#pragma once

#include "cli/invocation.h"

#include <functional>

namespace burnish {

// The files that `scene` was read from, and those that the arguments name: FILE, and the presets with their textures.
QStringList listInputFiles(const Invocation& invocation, const Scene& scene);

// Calls `write`, and adds a hint about --replace to the errors that this option would prevent.
void runWithReplaceHint(const std::function<void()>& write);

}  // namespace burnish

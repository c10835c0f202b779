// Scene variants whose materials and lights are overridden for visualisation.
#pragma once

#include "models/scene/scene.h"

namespace burnish {

// Whether `scene` renders in colour-index mode. The face orientation view is always RGBA.
inline bool isIndexed(const Scene& scene) {
    return scene.display.colorMode == ColorMode::Index && !scene.display.faceOrientation;
}

// Returns `scene` with front faces in blue and back faces in red.
Scene makeOrientationScene(Scene scene);

// Returns `scene` with `materials` in white and everything else in black. `side` applies only to unlinked materials
// under two-sided lighting.
Scene makeMaskScene(Scene scene, const QList<int>& materials, Face side);

}  // namespace burnish

// Allocates ramps in a manual palette when an edit replaces materials.
#pragma once

#include "models/scene/scene.h"

namespace burnish {

// Completes an edit from `previous` to `edited`. It does nothing while the palette is automatic.
// - A side that the edit added or replaced, and that has GL's default indexes, gets a ramp for its colours. No ramp
// that
//   the user has edited is changed, and no other side's own indexes.
// - A side whose shininess alone was edited no longer has its highlight suppressed.
// Returns false if the palette is full, so that a side has to share the nearest ramp.
bool updateIndexFits(Scene& edited, const Scene& previous);

}  // namespace burnish

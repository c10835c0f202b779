// Fits the palette so that the colour-index image approximates the RGBA image.
//
// Invariant: a fit never writes a parameter of a stored material. An automatic palette is computed whenever the scene
// is drawn. A manual palette keeps the results of its last fit in Side::indexFit and Ramp::isFitted.
#pragma once

#include "models/palette/ramp_fit.h"

namespace burnish {

inline constexpr int maxFittedRamps = (paletteSize - backgroundEntryCount) / minRampLength;

// Returns a warning if similar sides have to share ramps, or an empty string if each side can have its own.
QString getRampSharingWarning(const Scene& scene);

// The scene as GL draws it: in colour-index mode, with the fitted ramps, indexes and shininesses in place of the stored
// ones. In RGBA mode, only a manual palette's indexes are substituted.
// The result is for drawing and display, and must not be saved.
[[nodiscard]] Scene resolvePalette(Scene scene);

// Makes an automatic palette manual, with the same image. The call must precede an edit of a ramp or of a colour index.
void freezePalette(Scene& scene);
// Makes the palette automatic. The sides' own colour indexes stay stored, and are unused.
void resetPalette(Scene& scene);

}  // namespace burnish

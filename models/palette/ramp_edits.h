#pragma once

#include "models/scene/palette.h"

namespace burnish {

// Returns the index of the ramp that defines the colour of `entry`, or -1.
int findRampIndex(const Palette& palette, int entry);

// Returns a ramp over the longest run of unused entries, or over the last 16 if no run has at least two.
Ramp makeRamp(const Palette& palette, const QString& name);

// Moves the stop to `entry`, clamped to the range between its neighbours.
void moveStop(Ramp& ramp, int stop, int entry);

// Returns the index of the stop at `entry`. If there is none, inserts one with the ramp's colour at that entry.
int findOrInsertStop(Ramp& ramp, int entry);

}  // namespace burnish

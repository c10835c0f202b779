// Fits one ramp to one side.
#pragma once

#include "models/palette/tones.h"

#include <map>

namespace burnish {

// The background is drawn with the palette's first entries, from the bottom of the image to the top.
inline constexpr int backgroundEntryCount = 16;
// In a ramp with fewer entries, the dither pattern dominates the shading.
inline constexpr int minRampLength = 6;

// The squared colour distance between two sides, weighted by how much of a surface each tone covers.
float computeToneDistance(const Tones& a, const Tones& b);

// The stops that reproduce `tones` in the entries from `firstIndex` to `lastIndex`.
QList<RampStop> computeStops(const Tones& tones, int firstIndex, int lastIndex);

QString makeRampName(const Material& material, Face face);

// Computes the colour indexes with which a side uses a ramp.
class IndexFitter {
public:
    explicit IndexFitter(const SceneTones& tones) : tones_(tones) {}

    // `ramp` has at least two stops.
    IndexFit fitSide(const Material& material, Face face, const Ramp& ramp);

private:
    const SceneTones& tones_;
    std::map<float, float> diffuseFractions_;  // Cached by rounded shininess: a model may have thousands of sides.
};

}  // namespace burnish

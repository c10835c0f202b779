#include "models/palette/ramp_edits.h"

#include <algorithm>
#include <cassert>

namespace burnish {

int findRampIndex(const Palette& palette, int entry) {
    for (int ramp = int(palette.ramps.size()) - 1; ramp >= 0; --ramp) {
        const QList<RampStop>& stops = palette.ramps[ramp].stops;
        if (!stops.isEmpty() && stops.first().index <= entry && entry <= stops.last().index) return ramp;
    }
    return -1;
}

Ramp makeRamp(const Palette& palette, const QString& name) {
    int maxRunLength = 1;
    int last = -1;
    for (int entry = 0, runLength = 0; entry < paletteSize; ++entry) {
        runLength = findRampIndex(palette, entry) < 0 ? runLength + 1 : 0;
        if (runLength <= maxRunLength) continue;
        maxRunLength = runLength;
        last = entry;
    }
    if (last < 0) {
        maxRunLength = 16;
        last = paletteSize - 1;
    }
    return {name, {{last - maxRunLength + 1, glm::vec3(0)}, {last, glm::vec3(1)}}};
}

void moveStop(Ramp& ramp, int stop, int entry) {
    assert(stop >= 0 && stop < ramp.stops.size());
    const int lowest = stop == 0 ? 0 : ramp.stops[stop - 1].index + 1;
    const int highest = stop + 1 == ramp.stops.size() ? paletteSize - 1 : ramp.stops[stop + 1].index - 1;
    if (lowest <= highest) ramp.stops[stop].index = std::clamp(entry, lowest, highest);
}

int findOrInsertStop(Ramp& ramp, int entry) {
    assert(std::ranges::is_sorted(std::as_const(ramp.stops), {}, &RampStop::index));
    const int stop =
        int(std::ranges::lower_bound(std::as_const(ramp.stops), entry, {}, &RampStop::index) - ramp.stops.cbegin());
    if (stop == ramp.stops.size() || ramp.stops.at(stop).index != entry) {
        ramp.stops.insert(stop, {entry, Palette{{ramp}}.computeEntries().at(entry)});
    }
    return stop;
}

}  // namespace burnish

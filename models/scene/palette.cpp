#include "models/scene/palette.h"

#include <glm/common.hpp>

#include <algorithm>

namespace burnish {

std::array<glm::vec3, paletteSize> Palette::computeEntries() const {
    std::array<glm::vec3, paletteSize> colors{};
    for (const Ramp& ramp : ramps) {
        for (qsizetype stop = 0; stop < ramp.stops.size(); ++stop) {
            const RampStop& from = ramp.stops[std::max<qsizetype>(stop - 1, 0)];
            const RampStop& to = ramp.stops[stop];
            for (int i = std::max(from.index, 0); i <= std::min(to.index, paletteSize - 1); ++i) {
                const float fraction = i == to.index ? 1 : float(i - from.index) / float(to.index - from.index);
                colors[i] = glm::mix(from.color, to.color, fraction);
            }
        }
    }
    return colors;
}

}  // namespace burnish

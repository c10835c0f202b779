#pragma once

#include <QList>
#include <QString>
#include <glm/vec3.hpp>

#include <array>

namespace burnish {

inline constexpr int paletteSize = 256;

struct RampStop {
    int index = 0;
    glm::vec3 color{0};

    bool operator==(const RampStop&) const = default;
};

// Fills the entries from its first stop to its last by linear interpolation. The stops are sorted by index.
struct Ramp {
    QString name;
    QList<RampStop> stops;
    bool isFitted = false;  // Created by a fit and not edited since, so a later fit may replace it.

    bool operator==(const Ramp&) const = default;
};

// The colour table of colour-index mode.
struct Palette {
    QList<Ramp> ramps;  // Later ramps override earlier ones. Unused while the palette is automatic.
    bool dither = true;
    bool automatic = true;  // The ramps and the materials' indexes are fitted to the RGBA colours.

    // Entries outside all ramps are black.
    std::array<glm::vec3, paletteSize> computeEntries() const;

    bool operator==(const Palette&) const = default;
};

}  // namespace burnish

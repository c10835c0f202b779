#include "models/palette/ramp_fit.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace burnish {

float computeToneDistance(const Tones& a, const Tones& b) {
    const glm::vec3 shadow = a.shadow - b.shadow;
    const glm::vec3 lit = shadow + a.diffuse - b.diffuse;
    const glm::vec3 highlight = a.highlight - b.highlight;
    return glm::dot(shadow, shadow) + 2 * glm::dot(lit, lit) + glm::dot(highlight, highlight) / 4;
}

// The entries are divided between the diffuse segment and the highlight by intensity. A highlight moves the index along
// the whole ramp, so the ramp's slope must be uniform.
QList<RampStop> computeStops(const Tones& tones, int firstIndex, int lastIndex) {
    const float diffuse = std::max(computeIntensity(tones.diffuse), 1e-4F);
    const float highlight = std::max(computeIntensity(tones.highlight), 0.0F);
    const float diffuseLength = float(lastIndex - firstIndex) * diffuse / (diffuse + highlight);
    const int kneeIndex = firstIndex + std::max(1, int(std::lround(diffuseLength)));
    QList<RampStop> stops{{firstIndex, tones.shadow}, {kneeIndex, tones.shadow + tones.diffuse}};
    if (kneeIndex < lastIndex) stops.append({lastIndex, tones.shadow + tones.diffuse + tones.highlight});
    return stops;
}

QString makeRampName(const Material& material, Face face) {
    if (face == Face::FrontAndBack) return material.name;
    return (face == Face::Back ? QCoreApplication::translate("Palette", "%1, back")
                               : QCoreApplication::translate("Palette", "%1, front"))
        .arg(material.name);
}

IndexFit IndexFitter::fitSide(const Material& material, Face face, const Ramp& ramp) {
    assert(ramp.stops.size() >= 2);
    const Side& side = material.side(face);
    const bool tracked = material.colorMaterial.enabled && material.colorMaterial.mode == ColorMaterialMode::Specular;
    const bool suppressesHighlight = glm::vec3(side.specular) == glm::vec3(0) && !tracked;
    const float shininess = suppressesHighlight ? maxShininess : std::round(side.shininess);
    const auto [fraction, isNew] = diffuseFractions_.try_emplace(shininess);
    if (isNew) fraction->second = tones_.computeDiffuseFraction(shininess);

    const auto firstIndex = float(ramp.stops.first().index);
    const float diffuseIndex = glm::mix(firstIndex, float(ramp.stops[1].index), fraction->second);
    return {glm::vec3(firstIndex, std::round(diffuseIndex * 10) / 10, ramp.stops.last().index), suppressesHighlight};
}

}  // namespace burnish

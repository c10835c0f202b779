#include "models/palette/fit.h"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

namespace burnish {
namespace {

// Returns, for each side, the index of the side whose ramp it uses. Each new ramp is greedily assigned to the side with
// the largest error.
std::vector<std::size_t> chooseRampOwners(const std::vector<Tones>& sides) {
    std::vector<std::size_t> owners(sides.size());
    std::vector<float> errors(sides.size(), std::numeric_limits<float>::max());
    for (int ramp = 0; ramp < maxFittedRamps && !sides.empty(); ++ramp) {
        const auto worst = static_cast<std::size_t>(std::ranges::max_element(errors) - errors.begin());
        if (errors[worst] == 0) break;
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const float error = computeToneDistance(sides[side], sides[worst]);
            if (error >= errors[side]) continue;
            errors[side] = error;
            owners[side] = worst;
        }
    }
    return owners;
}

void fitPalette(Scene& scene) {
    const SceneTones tones = computeSceneTones(scene);
    const std::vector<std::size_t> owners = chooseRampOwners(tones.sides);
    const std::set<std::size_t> distinctOwners(owners.begin(), owners.end());
    QList<Material>& materials = scene.model.materials;
    const auto getFace = [](std::size_t side) { return side % 2 == 0 ? Face::Front : Face::Back; };

    const Background& background = scene.display.background;
    QList<Ramp> ramps{{QCoreApplication::translate("Palette", "Background"),
                       {{0, background.bottom}, {backgroundEntryCount - 1, background.top}}}};
    std::vector<qsizetype> rampIndexes(owners.size());
    for (const std::size_t owner : distinctOwners) {
        const int length = (paletteSize - backgroundEntryCount) / int(distinctOwners.size());
        const int first = ramps.last().stops.last().index + 1;
        const Face face = owners[owner ^ 1U] == owner ? Face::FrontAndBack : getFace(owner);
        rampIndexes[owner] = ramps.size();
        ramps.append({makeRampName(materials[qsizetype(owner / 2)], face),
                      computeStops(tones.sides[owner], first, first + length - 1), true});
    }
    IndexFitter fitter(tones);
    for (std::size_t side = 0; side < owners.size(); ++side) {
        Material& material = materials[qsizetype(side / 2)];
        const Face face = getFace(side);
        material.side(face).indexFit = fitter.fitSide(material, face, ramps[rampIndexes[owners[side]]]);
        if (material.linked) material.back = material.front;
    }
    scene.palette.ramps = ramps;
}

}  // namespace

QString getRampSharingWarning(const Scene& scene) {
    std::set<std::array<float, 9>> distinct;
    for (const Tones& tones : computeSceneTones(scene).sides)
        distinct.insert(std::bit_cast<std::array<float, 9>>(tones));
    if (distinct.size() <= maxFittedRamps) return {};
    return QCoreApplication::translate("Palette",
                                       "There are too many materials for one palette: their %1 different "
                                       "sides share %2 ramps, so some colours are only near.")
        .arg(distinct.size())
        .arg(maxFittedRamps);
}

Scene resolvePalette(Scene scene) {
    const bool isIndexMode = scene.display.colorMode == ColorMode::Index;
    if (scene.palette.automatic && !isIndexMode) return scene;
    if (scene.palette.automatic) fitPalette(scene);
    for (Material& material : scene.model.materials) {
        for (Side* side : {&material.front, &material.back}) {
            side->colorIndexes = side->getEffectiveIndexes();
            if (isIndexMode && side->indexFit.suppressesHighlight) side->shininess = maxShininess;
            side->indexFit = {};
        }
    }
    return scene;
}

void freezePalette(Scene& scene) {
    if (std::exchange(scene.palette.automatic, false)) fitPalette(scene);
}

void resetPalette(Scene& scene) {
    scene.palette = {.dither = scene.palette.dither};
    for (Material& material : scene.model.materials) material.clearIndexFits();
}

}  // namespace burnish

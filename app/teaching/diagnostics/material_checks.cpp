// Checks of material parameters.
#include "teaching/diagnostics/checks.h"

#include <QLocale>

#include <algorithm>

namespace burnish {
namespace {

constexpr float suggestedShininess = 32;

// Returns the labels of the edited parameters of `face` that colour-material mode overrides with a different value.
QStringList listOverriddenEdits(const Material& material, Face face) {
    const Side original = material.imported ? material.imported->side(face) : Side();
    const ColorMaterial& tracking = material.colorMaterial;
    QStringList labels;
    for (const SideParameter& parameter : sideParameters) {
        const glm::vec4 value = parameter.getValue(material.side(face));
        const bool matchesTrackedColor = tracking.source == ColorSource::CurrentColor && value == tracking.color;
        if (tracking.isTracking(face, parameter) && value != parameter.getValue(original) && !matchesTrackedColor)
            labels << parameter.getLabel().toLower();
    }
    return labels;
}

bool isAscending(const glm::vec3& indexes) { return indexes.x <= indexes.y && indexes.y <= indexes.z; }

}  // namespace

std::optional<Finding> checkColorMaterial(const SceneSamples& sceneSamples) {
    const Scene& scene = sceneSamples.scene();
    if (scene.display.colorMode == ColorMode::Index) return {};
    QList<SideId> sides;
    QStringList labels;
    for (const auto& [side, samples] : sceneSamples.sides()) {
        const QStringList overridden = listOverriddenEdits(scene.model.materials[side.material], side.face);
        if (!overridden.isEmpty()) sides << side;
        labels << overridden;
    }
    if (sides.isEmpty()) return {};
    labels.removeDuplicates();
    return Finding{Fault::OverriddenEdit, Diagnosis::tr("The colour material overrides an edit"),
                   Diagnosis::tr("You changed the %1 of %2, but while the colour material is on, the current colour or "
                                 "the vertex colours are used instead.")
                       .arg(QLocale().createSeparatedList(labels), formatMaterialNames(scene, sides)),
                   Diagnosis::tr("Turn the colour material off"), [sides](Scene& fixed) {
                       for (const SideId& side : sides)
                           fixed.model.materials[side.material].colorMaterial.enabled = false;
                   }};
}

std::optional<Finding> checkShininess(const SceneSamples& sceneSamples) {
    const Scene& scene = sceneSamples.scene();
    QList<SideId> sides;
    for (const auto& [side, samples] : sceneSamples.sides()) {
        if (scene.model.materials[side.material].side(side.face).shininess < 0.5F) sides << side;
    }
    if (sides.isEmpty()) return {};
    const SceneSamples::Levels highlights = sceneSamples.measureLevels(makeSpecularOnlyScene(scene));
    sides.removeIf([&](const SideId& side) {
        return computeFractionAbove(selectLevels(highlights, sceneSamples.sides().at(side)), 0.15F) < 0.25F;
    });
    if (sides.isEmpty()) return {};
    return Finding{
        Fault::ZeroShininess, Diagnosis::tr("Shininess 0 washes the surface out"),
        Diagnosis::tr("Anything to the power 0 is 1, so the highlight on %1 is at full strength wherever the "
                      "light falls. For no highlight at all, make the specular colour black.")
            .arg(formatMaterialNames(scene, sides)),
        Diagnosis::tr("Set the shininess to %1").arg(suggestedShininess),
        [sides](Scene& fixed) { changeSides(fixed, sides, [](Side& side) { side.shininess = suggestedShininess; }); }};
}

std::optional<Finding> checkIndexOrder(const SceneSamples& sceneSamples) {
    const Scene& scene = sceneSamples.scene();
    if (scene.display.colorMode != ColorMode::Index) return {};
    const auto getIndexes = [&](const SideId& side) {
        return scene.model.materials[side.material].side(side.face).colorIndexes;
    };
    QList<SideId> sides;
    for (const auto& [side, samples] : sceneSamples.sides()) {
        if (!isAscending(getIndexes(side))) sides << side;
    }
    if (sides.isEmpty()) return {};
    const glm::vec3 example = getIndexes(sides.first());
    const auto sortIndexes = [](Side& side) { std::ranges::sort(std::span(&side.colorIndexes.x, 3)); };
    return Finding{Fault::IndexesOutOfOrder, Diagnosis::tr("Ramp indexes are out of order"),
                   Diagnosis::tr("Light moves a pixel from the ambient index up to the diffuse one, and never past the "
                                 "specular one. They must rise in that order, and those of %4 do not: %L1, %L2, %L3.")
                       .arg(example.x)
                       .arg(example.y)
                       .arg(example.z)
                       .arg(formatMaterialNames(scene, sides)),
                   Diagnosis::tr("Put the indexes in order"),
                   [=](Scene& fixed) { changeSides(fixed, sides, sortIndexes); }};
}

}  // namespace burnish

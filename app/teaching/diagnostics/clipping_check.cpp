// Detects colours whose terms sum to well over 1.
#include "teaching/diagnostics/checks.h"

#include <algorithm>
#include <set>

namespace burnish {
namespace {

// The framebuffer clamps to 1, so the scene is measured with its intensities divided by this factor.
constexpr float headroom = 4;
// Levels up to this threshold are slight clipping, and are not reported.
constexpr float clippedLevel = 1.25F;
// Highlights and emission are expected to saturate. Specular light is scaled by this weight, and emission raises the
// threshold by this weight.
constexpr float saturationWeight = 0.2F;
constexpr int maxDimmingPassCount = 12;

void scaleColor(Color& color, float factor) { color *= Color(glm::vec3(factor), 1); }

void dimLights(Lighting& lighting, float factor) {
    scaleColor(lighting.model.ambient, factor);
    for (Light& light : lighting.lights) {
        if (!light.enabled) continue;
        for (Color* color : {&light.ambient, &light.diffuse, &light.specular}) scaleColor(*color, factor);
    }
}

SceneSamples::Levels measureUnclampedLevels(const SceneSamples& sceneSamples, Scene variant) {
    dimLights(variant.lighting, 1 / headroom);
    for (Light& light : variant.lighting.lights) scaleColor(light.specular, saturationWeight);
    for (Material& material : variant.model.materials) {
        for (Side* side : {&material.front, &material.back}) scaleColor(side->emission, 1 / headroom);
        // Vertex colours cannot be scaled, so tracked emission is excluded.
        if (material.colorMaterial.mode == ColorMaterialMode::Emission) material.colorMaterial.enabled = false;
    }
    SceneSamples::Levels levels = sceneSamples.measureLevels(variant);
    for (float& level : levels) level *= headroom;
    return levels;
}

// Returns the 90th percentile of `levels`, which must not be empty.
float compute90thPercentile(SceneSamples::Levels levels) {
    const auto percentile = levels.begin() + std::ssize(levels) * 9 / 10;
    std::ranges::nth_element(levels, percentile);
    return *percentile;
}

using ClippedSides = std::map<SideId, float>;

ClippedSides findClippedSides(const SceneSamples& sceneSamples, const Scene& scene) {
    const SceneSamples::Levels levels = measureUnclampedLevels(sceneSamples, scene);
    ClippedSides found;
    for (const auto& [side, samples] : sceneSamples.sides()) {
        const float level = compute90thPercentile(selectLevels(levels, samples));
        const float emission =
            std::min(getMaxComponent(scene.model.materials[side.material].side(side.face).emission), 1.0F);
        if (level > clippedLevel + saturationWeight * emission) found[side] = level;
    }
    return found;
}

// Returns the 90th percentile level with every material replaced by plain white.
float measureWhiteLevel(const SceneSamples& sceneSamples, Scene scene) {
    const Side white{.ambient = Color(1), .diffuse = Color(1), .specular = Color(1), .shininess = 32};
    scene.model.materials.fill({.front = white, .back = white});
    return compute90thPercentile(measureUnclampedLevels(sceneSamples, scene));
}

void dimMaterials(Scene& scene, const ClippedSides& clippedSides) {
    std::set<int> visited;
    for (const auto& [id, level] : clippedSides) {
        const float factor = 1 / level;
        const bool wasVisited = !visited.insert(id.material).second;
        if (wasVisited && scene.model.materials.at(id.material).linked) continue;
        changeSides(scene, {id}, [=](Side& side) {
            for (Color* color : {&side.ambient, &side.diffuse, &side.specular, &side.emission})
                scaleColor(*color, factor);
        });
        ColorMaterial& tracking = scene.model.materials[id.material].colorMaterial;
        if (tracking.enabled && !wasVisited) scaleColor(tracking.color, factor);
    }
}

bool isTrackingVertexColors(const Material& material) {
    return material.colorMaterial.enabled && material.colorMaterial.source == ColorSource::VertexColors;
}

}  // namespace

std::optional<Finding> checkClipping(const SceneSamples& sceneSamples) {
    const Scene& scene = sceneSamples.scene();
    if (scene.display.colorMode == ColorMode::Index) return {};
    ClippedSides clippedSides = findClippedSides(sceneSamples, scene);
    if (clippedSides.empty()) return {};
    QList<SideId> sides;
    for (const auto& [side, level] : clippedSides) sides << side;

    Scene fixed = scene;
    for (int pass = 0; pass < maxDimmingPassCount && !clippedSides.empty(); ++pass) {
        const float maxLevel = std::ranges::max_element(clippedSides, {}, &ClippedSides::value_type::second)->second;
        const float white = measureWhiteLevel(sceneSamples, fixed);
        const bool hasVertexColors = std::ranges::any_of(clippedSides, [&](const auto& clippedSide) {
            return isTrackingVertexColors(fixed.model.materials.at(clippedSide.first.material));
        });
        if (white > clippedLevel) {
            dimLights(fixed.lighting, 1 / std::min(maxLevel, white));
        } else {
            dimMaterials(fixed, clippedSides);
            if (hasVertexColors && pass > 0) dimLights(fixed.lighting, 1 / maxLevel);
        }
        clippedSides = findClippedSides(sceneSamples, fixed);
    }

    const bool onlyLightsChanged = fixed.model.materials == scene.model.materials;
    QString fixLabel =
        onlyLightsChanged ? Diagnosis::tr("Dim the lights") : Diagnosis::tr("Dim the lights and the material");
    if (fixed.lighting == scene.lighting) fixLabel = Diagnosis::tr("Dim the material");
    return Finding{Fault::Clipped, Diagnosis::tr("Colours are clipped"),
                   Diagnosis::tr("On %1, the terms add up to well over 1. Red, green and blue are each cut off there, "
                                 "which flattens the shading and shifts the hue.")
                       .arg(formatMaterialNames(scene, sides)),
                   fixLabel, [lighting = fixed.lighting, materials = fixed.model.materials](Scene& changed) {
                       changed.lighting = lighting;
                       changed.model.materials = materials;
                   }};
}

}  // namespace burnish

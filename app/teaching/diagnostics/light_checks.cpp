// Checks for light that misses the surface or falls between vertices.
#include "document/light_edits.h"
#include "teaching/diagnostics/checks.h"

#include <algorithm>

namespace burnish {
namespace {

constexpr float minLitLevel = 0.05F;
constexpr float minSpotCutoff = 10;

// A thin lit rim counts as dark, but a small bright area does not.
bool isDark(const SceneSamples::Levels& incident) {
    return computeFractionAbove(incident, minLitLevel) < 0.04F && computeFractionAbove(incident, 0.4F) == 0;
}

void removeAttenuation(Light& light) {
    light.constantAttenuation = 1;
    light.linearAttenuation = light.quadraticAttenuation = 0;
}

// Returns a scene lit only by `spot`, in white and without attenuation.
Scene makeSpotConeScene(const Scene& scene, const Light& spot) {
    Scene variant = makeIncidentLightScene(scene);
    variant.lighting.lights.fill({});
    Light& light = variant.lighting.lights[0] = spot;
    light.diffuse = Color(1);
    removeAttenuation(light);
    return variant;
}

// Tests with the whole model framed, because in a close-up `spot` may light a part that is out of view.
bool isSpotOnFramedModel(const SceneSamples& sceneSamples, const Light& spot) {
    Scene framed = sceneSamples.scene();
    const Light worldLight = reanchorLight(spot, LightAnchor::World, framed.camera);
    framed.camera.frameSphere();
    return computeFractionAbove(sceneSamples.resample(framed).measureLevels(makeSpotConeScene(framed, worldLight)),
                                minLitLevel) > 0;
}

// Among the samples with at least half the maximum `reachable` level, returns the one nearest to their centroid.
const SceneSamples::Sample& chooseSpotTarget(const SceneSamples& sceneSamples, const SceneSamples::Levels& reachable) {
    const float threshold = std::ranges::max(reachable) / 2;
    std::vector<const SceneSamples::Sample*> targets;
    QPointF sum;
    for (std::size_t i = 0; i < reachable.size(); ++i) {
        if (reachable[i] < threshold) continue;
        targets.push_back(&sceneSamples.samples()[i]);
        sum += targets.back()->pixel;
    }
    const QPointF center = sum / qreal(targets.size());
    return *std::ranges::min(
        targets, {}, [&](const SceneSamples::Sample* target) { return (target->pixel - center).manhattanLength(); });
}

bool isMostlyEmissive(const SceneSamples& sceneSamples) {
    std::size_t emissiveCount = 0;
    for (const auto& [side, samples] : sceneSamples.sides()) {
        const Material& material = sceneSamples.scene().model.materials[side.material];
        const ColorMaterial& tracking = material.colorMaterial;
        if (getMaxComponent(material.side(side.face).emission) > 0.25F ||
            (tracking.enabled && tracking.mode == ColorMaterialMode::Emission)) {
            emissiveCount += samples.size();
        }
    }
    return sceneSamples.scene().display.colorMode == ColorMode::Rgba &&
           2 * emissiveCount > sceneSamples.samples().size();
}

Edit makeEnabledLightsEdit(const std::function<void(Light&)>& change) {
    return [change](Scene& scene) {
        for (Light& light : scene.lighting.lights) {
            if (light.enabled) change(light);
        }
    };
}

struct QuickFix {
    QString cause;
    QString fixLabel;
    Edit fix;
};

// Ordered from the smallest change to the largest. The first fix that lights the surface identifies the cause.
QList<QuickFix> listDarknessFixes(const Scene& scene) {
    const auto& lights = scene.lighting.lights;
    const auto* firstEnabled = std::ranges::find(lights, true, &Light::enabled);
    const bool allOff = firstEnabled == lights.end();
    const int first = allOff ? 0 : int(firstEnabled - lights.begin());
    const Light defaultLight{.enabled = true, .position = {-0.4F, 0.5F, 1, 0}};
    const QString allOffMessage = Diagnosis::tr("All the lights are off.");
    const QuickFix resetLightFix{allOff ? allOffMessage : Diagnosis::tr("The lights are too weak, or turned away."),
                                 Diagnosis::tr("Make light %1 a plain white light").arg(first), [=](Scene& fixed) {
                                     fixed.lighting.lights.at(first) = defaultLight;
                                     fixed.lighting.model.twoSided = true;
                                 }};
    if (allOff) {
        return {{allOffMessage, Diagnosis::tr("Turn light 0 on"),
                 [](Scene& fixed) { fixed.lighting.lights[0].enabled = true; }},
                resetLightFix};
    }

    Light moved = reanchorLight(*firstEnabled, LightAnchor::Camera, scene.camera);
    const glm::vec3 center(0, 0, -scene.camera.distance);
    moved.position =
        moved.isDirectional() ? defaultLight.position : glm::vec4(center + 2.0F * glm::vec3(defaultLight.position), 1);
    moved.spotDirection = -normalizeDirection(defaultLight.position);
    moved = reanchorLight(moved, firstEnabled->anchor, scene.camera);
    return {
        {Diagnosis::tr("Attenuation has used up the light before it arrives. Distances count in the model's radius."),
         Diagnosis::tr("Remove the attenuation"), makeEnabledLightsEdit(removeAttenuation)},
        {Diagnosis::tr("The lights that are on are black, or nearly so."),
         Diagnosis::tr("Brighten light %1").arg(first),
         [=](Scene& fixed) { setLightBrightness(fixed.lighting.lights.at(first), 0.9F); }},
        {Diagnosis::tr("You are looking at back faces, and one-sided lighting lights them as if they faced away."),
         Diagnosis::tr("Light both sides"), [](Scene& fixed) { fixed.lighting.model.twoSided = true; }},
        {Diagnosis::tr("The lights are behind the surface or inside the model, so N·L is not above zero."),
         Diagnosis::tr("Move light %1 to the front").arg(first),
         [=](Scene& fixed) { fixed.lighting.lights.at(first) = moved; }},
        resetLightFix};
}

// Returns the sides on which per-vertex lighting loses most of a bright area that per-pixel lighting shows.
QList<SideId> findUndersampledSides(const SceneSamples& sceneSamples, Scene variant) {
    constexpr float minLoss = 0.2F;
    variant.display.shading = sceneSamples.scene().display.shading;
    const SceneSamples::Levels actual = sceneSamples.measureLevels(variant);
    variant.display.shading = Shading::PerPixel;
    const SceneSamples::Levels reference = sceneSamples.measureLevels(variant);

    QList<SideId> undersampled;
    for (const auto& [side, samples] : sceneSamples.sides()) {
        float referenceSum = 0;
        float actualSum = 0;
        std::size_t lostCount = 0;
        for (const int sample : samples) {
            if (reference[sample] < minLoss) continue;
            referenceSum += reference[sample];
            actualSum += std::min(actual[sample], reference[sample]);
            lostCount += reference[sample] - actual[sample] > minLoss ? 1 : 0;
        }
        if (actualSum < 0.4F * referenceSum && sceneSamples.isSignificant(lostCount)) undersampled << side;
    }
    return undersampled;
}

}  // namespace

std::optional<Finding> checkSpot(const SceneSamples& sceneSamples, int light) {
    const Scene& scene = sceneSamples.scene();
    const Light& spot = scene.lighting.lights.at(light);
    if (!spot.enabled || !spot.isSpotlight() ||
        computeFractionAbove(sceneSamples.measureLevels(makeSpotConeScene(scene, spot)), minLitLevel) > 0)
        return {};
    Light withoutCutoff = spot;
    withoutCutoff.spotCutoff = noSpotCutoff;
    const SceneSamples::Levels reachable = sceneSamples.measureLevels(makeSpotConeScene(scene, withoutCutoff));
    if (isDark(reachable) || isSpotOnFramedModel(sceneSamples, spot)) return {};

    Light aimed = reanchorLight(spot, LightAnchor::Camera, scene.camera);
    aimed.spotDirection = normalizeDirection(
        aimed.isDirectional()
            ? -glm::vec3(aimed.position)
            : sceneSamples.probeEyePosition(chooseSpotTarget(sceneSamples, reachable)) - getLightPosition(aimed));
    const glm::vec3 direction = reanchorLight(aimed, spot.anchor, scene.camera).spotDirection;
    return Finding{Fault::MisaimedSpot, Diagnosis::tr("A spot points away"),
                   Diagnosis::tr("The cone of light %1 misses everything in view. Outside its cut-off angle, a spot "
                                 "gives no light at all, not even ambient.")
                       .arg(light),
                   Diagnosis::tr("Aim light %1 at the model").arg(light), [=](Scene& fixed) {
                       Light& changed = fixed.lighting.lights.at(light);
                       changed.spotDirection = direction;
                       changed.spotCutoff = std::max(changed.spotCutoff, minSpotCutoff);
                   }};
}

std::optional<Finding> checkIncidentLight(const SceneSamples& sceneSamples) {
    if (isMostlyEmissive(sceneSamples) ||
        !isDark(sceneSamples.measureLevels(makeIncidentLightScene(sceneSamples.scene()))))
        return {};
    const QList<QuickFix> quickFixes = listDarknessFixes(sceneSamples.scene());
    const QuickFix& quickFix =
        *std::ranges::find_if(quickFixes.begin(), quickFixes.end() - 1, [&](const QuickFix& candidate) {
            Scene fixed = sceneSamples.scene();
            candidate.fix(fixed);
            return !isDark(sceneSamples.measureLevels(makeIncidentLightScene(fixed)));
        });
    return Finding{Fault::NoLight, Diagnosis::tr("No light reaches the surface"),
                   Diagnosis::tr("%1 Only ambient light is left, and that shows no shape.").arg(quickFix.cause),
                   quickFix.fixLabel, quickFix.fix};
}

std::optional<Finding> checkMeshDensity(const SceneSamples& sceneSamples) {
    const Scene& scene = sceneSamples.scene();
    if (scene.display.shading == Shading::PerPixel) return {};
    QString title = Diagnosis::tr("A highlight falls between the vertices");
    QList<SideId> undersampled = findUndersampledSides(sceneSamples, makeSpecularOnlyScene(scene));
    const auto isPositional = [](const Light& light) { return light.enabled && !light.isDirectional(); };
    if (undersampled.isEmpty() && std::ranges::any_of(scene.lighting.lights, isPositional)) {
        title = Diagnosis::tr("A pool of light falls between the vertices");
        undersampled = findUndersampledSides(sceneSamples, makeIncidentLightScene(scene));
    }
    if (undersampled.isEmpty()) return {};
    return Finding{Fault::CoarseMesh, title,
                   Diagnosis::tr("OpenGL works out the lighting only at the vertices. On %1 they lie so far apart that "
                                 "most of a bright patch is lost, and it flickers as the model turns.")
                       .arg(formatMaterialNames(scene, undersampled)),
                   Diagnosis::tr("Light every pixel"), [](Scene& fixed) { fixed.display.shading = Shading::PerPixel; }};
}

}  // namespace burnish

#include "teaching/diagnostics/scene_analyzer.h"

#include "teaching/diagnostics/checks.h"

namespace burnish {

QList<Finding> SceneAnalyzer::analyzeScene(const Scene& scene, QSize imageSize, Renderer& renderer) {
    enclosures_.evictExpiredMeshes();
    const SceneSamples sceneSamples(scene, imageSize, renderer);
    if (sceneSamples.sides().empty()) return {};

    QList<Finding> findings;
    const auto addFinding = [&](const std::optional<Finding>& finding) {
        if (finding) findings << *finding;
        return finding.has_value();
    };
    const bool hasOrientationFault =
        addFinding(checkNormals(sceneSamples)) || addFinding(checkOrientation(sceneSamples, enclosures_));
    if (!hasOrientationFault) addFinding(checkHiddenBacks(sceneSamples));
    for (int light = 0; light < std::ssize(scene.lighting.lights); ++light) addFinding(checkSpot(sceneSamples, light));
    // Any of the preceding faults can cause a dark surface.
    if (findings.isEmpty()) addFinding(checkIncidentLight(sceneSamples));

    addFinding(checkColorMaterial(sceneSamples));
    addFinding(checkIndexOrder(sceneSamples));
    if (!addFinding(checkShininess(sceneSamples))) addFinding(checkClipping(sceneSamples));
    addFinding(checkMeshDensity(sceneSamples));
    return findings;
}

}  // namespace burnish

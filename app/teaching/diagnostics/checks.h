// The diagnostic checks. Each analyses a SceneSamples, and returns a Finding if it detects its fault.
#pragma once

#include "teaching/diagnostics/finding.h"
#include "teaching/diagnostics/scene_samples.h"

namespace burnish {

class EnclosureCache;

// The translation context of all diagnostic messages.
class Diagnosis {
    Q_DECLARE_TR_FUNCTIONS(Diagnosis)
};

std::optional<Finding> checkNormals(const SceneSamples& sceneSamples);
std::optional<Finding> checkOrientation(const SceneSamples& sceneSamples, EnclosureCache& enclosures);
std::optional<Finding> checkHiddenBacks(const SceneSamples& sceneSamples);

std::optional<Finding> checkSpot(const SceneSamples& sceneSamples, int light);
std::optional<Finding> checkIncidentLight(const SceneSamples& sceneSamples);
std::optional<Finding> checkMeshDensity(const SceneSamples& sceneSamples);

std::optional<Finding> checkColorMaterial(const SceneSamples& sceneSamples);
std::optional<Finding> checkShininess(const SceneSamples& sceneSamples);
std::optional<Finding> checkIndexOrder(const SceneSamples& sceneSamples);
std::optional<Finding> checkClipping(const SceneSamples& sceneSamples);

// Returns up to three quoted names and a count of the rest, for use inside a sentence.
QString formatQuotedNames(QStringList names);
QString formatMaterialNames(const Scene& scene, const QList<SideId>& sides);

// Applies `change` once to each of `sides`, and to the opposite side of linked materials.
void changeSides(Scene& scene, const QList<SideId>& sides, const std::function<void(Side&)>& change);

}  // namespace burnish

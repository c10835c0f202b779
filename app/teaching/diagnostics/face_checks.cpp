// Checks of face orientation and normals.
#include "teaching/diagnostics/checks.h"
#include "teaching/diagnostics/enclosure.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace burnish {
namespace {

struct FaceCount {
    std::size_t frontCount = 0;
    std::size_t backCount = 0;

    FaceCount operator+(const FaceCount& other) const {
        return {frontCount + other.frontCount, backCount + other.backCount};
    }
    bool isMostlyBackFacing() const { return backCount > frontCount; }
};

std::vector<FaceCount> countFacesByPart(const SceneSamples& sceneSamples) {
    std::vector<FaceCount> counts(sceneSamples.scene().model.parts.size());
    for (const SceneSamples::Sample& sample : sceneSamples.samples())
        ++(sample.face == Face::Back ? counts[sample.part].backCount : counts[sample.part].frontCount);
    return counts;
}

// Returns groups of part indexes, largest first, because a closed solid may be split by material into open parts.
std::vector<std::vector<int>> listCandidateSolids(const QList<Part>& parts) {
    std::vector<int> all(parts.size());
    std::ranges::iota(all, 0);
    std::map<int, std::vector<int>> byNode;
    for (const int part : all) byNode[parts[part].node].push_back(part);

    std::vector<std::vector<int>> groups{all};
    for (const auto& [node, members] : byNode) groups.push_back(members);
    for (const int part : all) groups.push_back({part});
    return groups;
}

std::set<int> findInsideOutParts(const SceneSamples& sceneSamples, EnclosureCache& enclosures) {
    const QList<Part>& parts = sceneSamples.scene().model.parts;
    const std::vector<FaceCount> counts = countFacesByPart(sceneSamples);
    std::set<int> found;
    for (const std::vector<int>& group : listCandidateSolids(parts)) {
        FaceCount visible;
        for (const int part : group) visible = visible + counts[part];
        if (!visible.isMostlyBackFacing() || !sceneSamples.isSignificant(visible.backCount)) continue;

        Enclosure solid;
        std::vector<int> candidates;
        for (const int part : group) {
            const Enclosure partEnclosure = enclosures.measurePart(parts[part]);
            if (partEnclosure.area == 0 || partEnclosure.getOrientation() > 0 ||
                counts[part].frontCount > counts[part].backCount)
                continue;
            solid += partEnclosure;
            candidates.push_back(part);
        }
        if (solid.getOrientation() < 0) found.insert(candidates.begin(), candidates.end());
    }
    return found;
}

// With two-sided lighting, a light at the eye lights every visible surface, unless the normals contradict the winding
// order.
bool hasReversedNormals(const SceneSamples& sceneSamples, bool twoSided) {
    Scene variant = makeIncidentLightScene(sceneSamples.scene());
    const bool perspective = variant.camera.projection == Projection::Perspective;
    variant.lighting = {.model = {.twoSided = twoSided}};
    variant.lighting.lights[0] = {.enabled = true, .position = {0, 0, perspective ? 0 : 1, perspective ? 1 : 0}};
    return computeFractionAbove(sceneSamples.measureLevels(variant), 0) < 0.1F;
}

// Instances continue to share one mesh after flipping.
void flipParts(Scene& scene, const std::set<int>& parts) {
    std::map<SharedMesh, SharedMesh> flippedMeshes;
    for (const int index : parts) {
        Part& part = scene.model.parts[index];
        SharedMesh& mesh = flippedMeshes[part.mesh];
        if (mesh) {
            part.mesh = mesh;
            part.flipped = !part.flipped;
        } else {
            part.flip();
            mesh = part.mesh;
        }
    }
}

bool hasDistinctBack(const Material& material, ColorMode mode) {
    const Side& front = material.front;
    const Side& back = material.back;
    if (mode == ColorMode::Index) return front.colorIndexes != back.colorIndexes || front.shininess != back.shininess;
    Side comparable = back;
    comparable.colorIndexes = front.colorIndexes;
    return comparable != front || (material.colorMaterial.enabled && material.colorMaterial.face != Face::FrontAndBack);
}

}  // namespace

std::optional<Finding> checkNormals(const SceneSamples& sceneSamples) {
    if (!hasReversedNormals(sceneSamples, true) ||
        !hasReversedNormals(sceneSamples, sceneSamples.scene().lighting.model.twoSided))
        return {};
    const std::vector<FaceCount> counts = countFacesByPart(sceneSamples);
    std::set<int> parts;
    if (!std::reduce(counts.begin(), counts.end()).isMostlyBackFacing()) {
        for (int part = 0; part < std::ssize(counts); ++part) parts.insert(part);
    }
    return Finding{Fault::InsideOut, Diagnosis::tr("The normals contradict the faces"),
                   Diagnosis::tr("The order of a triangle's corners says which side is its front, and this model's "
                                 "normals stand on the other side. Lighting then shades it as if it faced away. "
                                 "One-sided lighting goes by the normals alone."),
                   Diagnosis::tr("Light it by its normals"), [parts](Scene& scene) {
                       flipParts(scene, parts);
                       scene.lighting.model.twoSided = false;
                   }};
}

std::optional<Finding> checkOrientation(const SceneSamples& sceneSamples, EnclosureCache& enclosures) {
    const std::set<int> parts = findInsideOutParts(sceneSamples, enclosures);
    // Flipping also reverses the normals, which in this case are already correct.
    if (parts.empty() || hasReversedNormals(sceneSamples, true)) return {};
    QStringList names;
    for (const int part : parts) names << sceneSamples.scene().model.parts[part].name;
    return Finding{Fault::InsideOut, Diagnosis::tr("Faces are inside out"),
                   Diagnosis::tr("The fronts of %1 face inwards, so from outside you see backs. Two-sided lighting "
                                 "gives them the back material, and one-sided lighting lights them from behind.")
                       .arg(formatQuotedNames(names)),
                   Diagnosis::tr("Flip the faces"), [parts](Scene& scene) { flipParts(scene, parts); }};
}

std::optional<Finding> checkHiddenBacks(const SceneSamples& sceneSamples) {
    const Scene& scene = sceneSamples.scene();
    if (scene.lighting.model.twoSided) return {};
    Scene twoSided = scene;
    twoSided.lighting.model.twoSided = true;
    const SceneSamples twoSidedSamples = sceneSamples.resample(twoSided);
    QList<SideId> hidden;
    for (const auto& [side, samples] : twoSidedSamples.sides()) {
        if (side.face == Face::Back && hasDistinctBack(scene.model.materials[side.material], scene.display.colorMode))
            hidden << side;
    }
    if (hidden.isEmpty()) return {};
    return Finding{Fault::HiddenBack, Diagnosis::tr("A back material is hidden"),
                   Diagnosis::tr("The back of %1 is in view and has values of its own, but one-sided lighting uses the "
                                 "front material, and the front's normal, on both sides.")
                       .arg(formatMaterialNames(scene, hidden)),
                   Diagnosis::tr("Light both sides"), [](Scene& fixed) { fixed.lighting.model.twoSided = true; }};
}

}  // namespace burnish

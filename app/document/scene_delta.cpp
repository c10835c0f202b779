#include "document/scene_delta.h"

#include <algorithm>

namespace burnish {
namespace {

bool haveSameGeometry(Model a, const Model& b) {
    a.materials = b.materials;
    return a == b;
}

}  // namespace

SceneDelta computeSceneDelta(const Scene& before, const Scene& after, const QList<int>& selectedMaterials) {
    SceneDelta delta;
    const QList<Material>& previous = before.model.materials;
    const QList<Material>& current = after.model.materials;
    if (!current.isSharedWith(previous)) {
        for (int index = 0; index < current.size(); ++index) {
            if (index >= previous.size() || current[index] != previous[index]) delta.materialIndexes.append(index);
        }
    }
    const auto isChanged = [&](int index) { return std::ranges::binary_search(delta.materialIndexes, index); };

    SceneAspects& aspects = delta.aspects;
    aspects.setFlag(SceneAspect::Geometry, !haveSameGeometry(before.model, after.model));
    aspects.setFlag(SceneAspect::Materials, !delta.materialIndexes.isEmpty() || current.size() != previous.size());
    aspects.setFlag(SceneAspect::SelectedMaterials, std::ranges::any_of(selectedMaterials, isChanged));
    aspects.setFlag(SceneAspect::Lighting, before.lighting != after.lighting);
    aspects.setFlag(SceneAspect::Display, before.display != after.display);
    const bool isRefitted = aspects && after.palette.automatic && after.display.colorMode == ColorMode::Index;
    aspects.setFlag(SceneAspect::Palette, isRefitted || before.palette != after.palette);
    return delta;
}

}  // namespace burnish

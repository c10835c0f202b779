#include "document/import_cache.h"

#include "document/shape_names.h"
#include "models/open/open.h"
#include "models/palette/ramp_allocation.h"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <utility>

namespace burnish {
namespace {

bool haveSameSource(const Model& a, const Model& b) {
    return a.source == b.source || (a.source.path.isEmpty() && b.source.path.isEmpty());
}

bool isEdited(Material material) {
    if (!material.imported) return true;
    Material imported = *std::exchange(material.imported, nullptr);
    imported.name = material.name;
    material.clearIndexFits();
    return material != imported;
}

// Material 0 of every shape is its surface. An edited material that `shape` lacks is appended, with no parts.
Model applyEditsToShape(Model shape, const Model& edited) {
    translateShapeNames(shape);
    shape.source.searchDirectories = edited.source.searchDirectories;
    for (const auto& [index, material] : std::views::enumerate(edited.materials)) {
        const auto isSame = [&](const Material& other) { return other.getStableName() == material.getStableName(); };
        const auto match = index == 0 ? shape.materials.begin() : std::ranges::find_if(shape.materials, isSame);
        if (match != shape.materials.end()) {
            auto imported = std::move(match->imported);
            *match = material;
            match->imported = std::move(imported);
        } else if (isEdited(material)) {
            shape.materials.append(material);
        }
    }
    for (Part& part : shape.parts) {
        const auto isFlipped = [&](const Part& other) { return other.flipped && other.name == part.name; };
        if (std::ranges::any_of(edited.parts, isFlipped)) part.flip();
    }
    return shape;
}

}  // namespace

void ImportCache::storeImport(const Model& imported) {
    imports_.removeIf([&](const Model& model) { return haveSameSource(model, imported); });
    imports_.append(imported);
}

void ImportCache::detachSnapshot(Snapshot& snapshot, const Model& imported) {
    Model& model = snapshot.scene.model;
    if (snapshot.isDetached || !haveSameSource(model, imported)) return;
    QList<Part> flippedParts;
    for (const Part& part : std::as_const(model.parts)) {
        if (part.flipped) flippedParts.append({.name = part.name, .flipped = true});
    }
    model.parts = flippedParts;
    model.nodes = {};
    snapshot.isDetached = true;
}

Scene ImportCache::restoreSnapshot(const Snapshot& snapshot) const {
    if (!snapshot.isDetached) return snapshot.scene;
    const Model& edited = snapshot.scene.model;
    const auto imported =
        std::ranges::find_if(imports_, [&](const Model& candidate) { return haveSameSource(candidate, edited); });
    assert(imported != imports_.end());

    Scene scene = snapshot.scene;
    scene.model =
        edited.source.path.isEmpty() ? applyEditsToShape(*imported, edited) : transferEdits(*imported, edited);
    updateIndexFits(scene, snapshot.scene);
    return scene;
}

}  // namespace burnish

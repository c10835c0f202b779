// Describes a change of the scene, so that a widget refreshes only if an aspect that it displays has changed.
#pragma once

#include "models/scene/scene.h"

#include <QFlags>

namespace burnish {

enum class SceneAspect {
    Geometry = 1 << 0,           // The model, apart from its materials.
    Materials = 1 << 1,          // Any material, or the material count.
    SelectedMaterials = 1 << 2,  // Any selected material.
    Lighting = 1 << 3,
    Palette = 1 << 4,  // Also set when an automatic palette in use has to be fitted again.
    Display = 1 << 5,
    All = (1 << 6) - 1,
};
Q_DECLARE_FLAGS(SceneAspects, SceneAspect)

struct SceneDelta {
    SceneAspects aspects;
    QList<int> materialIndexes;  // The materials that are new or differ, in ascending order.

    bool affects(SceneAspects observed) const { return aspects.testAnyFlags(observed); }
};

// The camera is not compared. `selectedMaterials` are indexes into `after`.
SceneDelta computeSceneDelta(const Scene& before, const Scene& after, const QList<int>& selectedMaterials);

}  // namespace burnish

// Inside the namespace, these operators would hide the global operators of Qt 6.4.
Q_DECLARE_OPERATORS_FOR_FLAGS(burnish::SceneAspects)

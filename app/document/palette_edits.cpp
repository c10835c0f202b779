#include "document/palette_edits.h"

#include "models/palette/fit.h"

namespace burnish {

Material makeEffectiveMaterial(const Document& document, int materialIndex) {
    Material material = document.getOutputScene().model.materials.value(materialIndex);
    for (Side* side : {&material.front, &material.back}) side->colorIndexes = side->getEffectiveIndexes();
    return material;
}

void editColorIndex(Document& document, const QString& label, Face face, int component,
                    const std::function<float(SideKey)>& getValue) {
    const auto change = [&](Scene& scene) {
        freezePalette(scene);
        changeSelectedSides(scene, document.selection(), face, [&](Side& side, SideKey key) {
            side.colorIndexes = makeEffectiveMaterial(document, key.material).side(key.face).colorIndexes;
            side.colorIndexes[component] = getValue(key);
            side.indexFit.indexes.reset();
        });
    };
    document.edit(label, change, Merge::Yes);
}

void editRamps(Document& document, const QString& label, const std::function<void(QList<Ramp>&)>& change, Merge merge) {
    const auto changeRamps = [&](Scene& scene) {
        Scene edited = scene;
        freezePalette(edited);
        const QList<Ramp> previous = edited.palette.ramps;
        change(edited.palette.ramps);
        if (edited.palette.ramps == previous) return;
        for (Ramp& ramp : edited.palette.ramps) ramp.isFitted = ramp.isFitted && previous.contains(ramp);
        scene = edited;
    };
    document.edit(label, changeRamps, merge);
}

}  // namespace burnish

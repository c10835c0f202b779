#include "document/ambient_diffuse_link.h"

#include "models/scene/gl_features.h"

#include <utility>

namespace burnish {

AmbientDiffuseLink::AmbientDiffuseLink(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::replaced, this, [this] {
        unlinkedByUser_.clear();
        finishEdit();
    });
}

bool AmbientDiffuseLink::isLinked(SideKey key) const {
    const QList<Material>& materials = document_.scene().model.materials;
    if (key.material < 0 || key.material >= materials.size()) return false;
    const Material& material = materials[key.material];
    // Linked sides must receive identical edits, so they share the front's state.
    if (material.linked) key.face = Face::Front;
    return isAmbientEqualToDiffuse(material.side(key.face)) && !unlinkedByUser_.contains(key) &&
           !unlinkedDuringEdit_.contains(key);
}

void AmbientDiffuseLink::setLinked(Face face, bool linked) {
    const auto changeSide = [&](Side& side, SideKey key) {
        if (linked) {
            unlinkedByUser_.erase(key);
            copyDiffuseToAmbient(side);
        } else {
            unlinkedByUser_.insert(key);
        }
    };
    document_.edit(tr("Link ambient and diffuse"),
                   [&](Scene& scene) { changeSelectedSides(scene, document_.selection(), face, changeSide); });
    finishEdit();
}

SideEdit AmbientDiffuseLink::wrapEdit(SideEdit change) const {
    return [this, change = std::move(change)](Side& side, SideKey key) {
        const glm::vec3 previous(side.diffuse);
        change(side, key);
        if (!isLinked(key)) return;
        if (glm::vec3(side.ambient) == previous) {
            copyDiffuseToAmbient(side);
        } else if (glm::vec3(side.diffuse) == previous) {
            side.diffuse = {glm::vec3(side.ambient), side.diffuse.a};
        }
    };
}

void AmbientDiffuseLink::editSelection(const QString& label, Face face, const SideEdit& change) {
    const SideEdit changeSide = wrapEdit([&](Side& side, SideKey key) {
        if (!isAmbientEqualToDiffuse(side)) unlinkedDuringEdit_.insert(key);
        change(side, key);
    });
    document_.edit(
        label, [&](Scene& scene) { changeSelectedSides(scene, document_.selection(), face, changeSide); }, Merge::Yes);
}

void AmbientDiffuseLink::finishEdit() {
    document_.closeUndoStep();
    // Dragging one colour to black does not link it to the other colour if that is already black.
    for (const SideKey key : std::exchange(unlinkedDuringEdit_, {})) {
        const Side side = document_.scene().model.materials.value(key.material).side(key.face);
        if (isAmbientEqualToDiffuse(side) && glm::vec3(side.diffuse) == glm::vec3(0)) unlinkedByUser_.insert(key);
    }
    emit changed();
}

}  // namespace burnish

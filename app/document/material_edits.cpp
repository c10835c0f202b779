#include "document/material_edits.h"

#include <glm/geometric.hpp>

namespace burnish {

void changeSides(Material& material, Face face, const std::function<void(Side&, Face)>& change) {
    if (face != Face::Back) change(material.front, Face::Front);
    if (face != Face::Front) change(material.back, Face::Back);
    material.linked = material.linked && material.front == material.back;
}

void copyDiffuseToAmbient(Side& side) { side.ambient = {glm::vec3(side.diffuse), side.ambient.a}; }

void swapSides(Material& material) {
    std::swap(material.front, material.back);
    Face& tracked = material.colorMaterial.face;
    if (tracked != Face::FrontAndBack) tracked = tracked == Face::Front ? Face::Back : Face::Front;
}

void copyMaterialValues(Material& material, Material source) {
    source.name = material.name;
    source.imported = material.imported;
    material = std::move(source);
}

void resetToImported(Material& material) {
    if (material.imported) copyMaterialValues(material, *material.imported);
}

float getRepeatCount(const Texture& texture) { return glm::length(glm::vec2(texture.transform[0])); }

void setRepeatCount(Texture& texture, float repeatCount) {
    const float oldRepeatCount = getRepeatCount(texture);
    for (int axis = 0; axis < 2; ++axis) {
        glm::vec3& column = texture.transform[axis];
        column = (oldRepeatCount > 0 ? column / oldRepeatCount : glm::mat3(1)[axis]) * repeatCount;
    }
}

const Material& getCurrentMaterial(const Document& document) {
    static const Material defaultMaterial;
    const QList<Material>& materials = document.scene().model.materials;
    const int index = document.selection().material();
    return index >= 0 && index < materials.size() ? materials[index] : defaultMaterial;
}

Face getEditedFace(const Document& document, Face side) {
    return collectSelectedValues(document, &Material::linked).contains(false) ? side : Face::FrontAndBack;
}

void changeSelectedSides(Scene& scene, const Selection& selection, Face face, const SideEdit& change) {
    const Face unlinkedFace = face == Face::FrontAndBack ? selection.side : face;
    for (const int index : selection.materials) {
        Material& material = scene.model.materials[index];
        changeSides(material, material.linked ? Face::FrontAndBack : unlinkedFace,
                    [&](Side& side, Face changedFace) { change(side, {index, changedFace}); });
    }
}

void editSelectedSides(Document& document, const QString& label, Face face,
                       const std::function<void(Side&, Face, const Material&)>& change) {
    const auto changeSide = [&](Side& side, SideKey key) {
        change(side, key.face, document.scene().model.materials[key.material]);
    };
    document.edit(
        label, [&](Scene& scene) { changeSelectedSides(scene, document.selection(), face, changeSide); }, Merge::Yes);
}

}  // namespace burnish

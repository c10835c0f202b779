// Edits of single materials and of a document's selected materials.
#pragma once

#include "document/document.h"

#include <algorithm>
#include <compare>
#include <functional>
#include <type_traits>

namespace burnish {

// Applies `change` to each side that `face` names. Clears `material.linked` if the sides then differ.
void changeSides(Material& material, Face face, const std::function<void(Side&, Face)>& change);
// Copies red, green and blue only.
void copyDiffuseToAmbient(Side& side);
void swapSides(Material& material);
// Copies `source` into `material`, except for the `name` and `imported` fields.
void copyMaterialValues(Material& material, Material source);
void resetToImported(Material& material);

// Returns the number of texture repeats per unit of u.
float getRepeatCount(const Texture& texture);
// Rescales the texture transform, preserving its aspect ratio, rotation and offset.
void setRepeatCount(Texture& texture, float repeatCount);

// Returns the last selected material, or the GL default material if the model has none.
const Material& getCurrentMaterial(const Document& document);

// Returns `projection` of each selected material, in selection order. The last value is that of getCurrentMaterial(),
// so the list is never empty.
template <class Projection>
auto collectSelectedValues(const Document& document, Projection projection) {
    QList<std::remove_cvref_t<std::invoke_result_t<Projection, const Material&>>> values;
    for (const int index : document.selection().materials)
        values.append(std::invoke(projection, document.scene().model.materials[index]));
    if (values.isEmpty()) values.append(std::invoke(projection, getCurrentMaterial(document)));
    return values;
}

// Whether `projection` differs among the selected materials.
template <class Projection>
bool isSelectionMixed(const Document& document, Projection projection) {
    const auto values = collectSelectedValues(document, projection);
    return values.count(values.last()) != values.size();
}

struct SideKey {
    int material;  // An index into Model::materials.
    Face face;     // Front or Back.

    auto operator<=>(const SideKey&) const = default;
};

using SideEdit = std::function<void(Side&, SideKey)>;

// FrontAndBack if every selected material is linked, and otherwise `side`.
Face getEditedFace(const Document& document, Face side);
// Applies `change` to `face` of each selected material, and to its other side only if that material is linked.
// FrontAndBack, the face of a control of a linked material, stands for `selection.side`.
void changeSelectedSides(Scene& scene, const Selection& selection, Face face, const SideEdit& change);
// changeSelectedSides() as an edit of the document. Consecutive edits merge into one undo step.
void editSelectedSides(Document& document, const QString& label, Face face,
                       const std::function<void(Side&, Face, const Material&)>& change);

}  // namespace burnish

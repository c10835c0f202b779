// Edits that switch a document's palette from automatic fitting to manual values.
#pragma once

#include "document/material_edits.h"

namespace burnish {

// Returns material `materialIndex` with the displayed colour indexes: the fitted values if they exist.
Material makeEffectiveMaterial(const Document& document, int materialIndex);

// Sets the ambient (0), diffuse (1) or specular (2) index of the sides that changeSelectedSides() chooses for `face`.
// The other two indexes keep the values that are shown. Consecutive edits merge into one undo step.
void editColorIndex(Document& document, const QString& label, Face face, int component,
                    const std::function<float(SideKey)>& getValue);

void editRamps(Document& document, const QString& label, const std::function<void(QList<Ramp>&)>& change,
               Merge merge = Merge::No);

}  // namespace burnish

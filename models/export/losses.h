#pragma once

#include "models/export/plan.h"

namespace burnish {

// One difference between a material and the result of exporting and importing it.
struct Loss {
    // In the order in which they are reported.
    enum class Kind {
        Back,
        BackCopied,
        OutOfRange,
        Approximated,
        Rounded,
        Alpha,
        ColorIndexes,
        ColorMaterial,
        VertexColors,
        Texture,
        TextureMissing,
        TextureUnmapped,
        Wrap,
        TextureTransform,
        TransformBakedIntoUvs,
        AlphaMode,
        Name,
    };

    Kind kind;
    int bindingIndex = 0;
    const SideParameter* parameter = nullptr;  // Set for the kinds that refer to a side parameter.
    Face face = Face::Front;
};

// Compares each material with the version that the format stores.
QList<Loss> computeLosses(const ExportPlan& plan);

// Returns one plain-text sentence per kind of loss, followed by the format's remarks.
QStringList describeLosses(const ExportPlan& plan);

}  // namespace burnish

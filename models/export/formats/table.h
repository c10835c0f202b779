#pragma once

#include "models/export/export_format.h"

// One row per format, in menu order. Each factory function is defined in a source file in this directory.
// clang-format off
#define BURNISH_EXPORT_FORMATS(row) \
    row(makeBmatFormat)                 \
    row(makeBurnishFormat)              \
    row(makeMtlFormat)                  \
    row(makeObjFormat)                  \
    row(makeGltfFormat)                 \
    row(makeGlbFormat)                  \
    row(makeColladaFormat)              \
    row(makeX3dFormat)                  \
    row(makeThreeFormat)                \
    row(makeOpenGlFormat)
// clang-format on

#define BURNISH_DECLARE_FORMAT(function) ExportFormat function();

namespace burnish {

BURNISH_EXPORT_FORMATS(BURNISH_DECLARE_FORMAT)

}  // namespace burnish

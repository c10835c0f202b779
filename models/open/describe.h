// The output of `burnish info`.
#pragma once

#include "models/open/open.h"

#include <QJsonObject>

namespace burnish {

// Geometry counts of a model. A shared mesh is counted once per instance.
struct Statistics {
    qint64 triangles = 0;
    qint64 lines = 0;
    qint64 points = 0;
    qint64 vertices = 0;
};

Statistics computeStatistics(const Model& model);

// For a preset, only the material is described.
QJsonObject describeAsJson(const OpenResult& opened, FileKind kind);
// Omits the warnings, which are printed to stderr.
QString describeAsText(const OpenResult& opened, FileKind kind);

}  // namespace burnish

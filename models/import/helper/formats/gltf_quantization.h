#pragma once

#include "../job.h"

#include <QJsonObject>

#include <string_view>

namespace burnish {

// Assimp takes all positions, normals and texture coordinates for floats. KHR_mesh_quantization allows integers for
// them, as glTF itself does for texture coordinates. This points such accessors at floats in one of the job's made
// files, and returns whether there were any. The body is a .glb's binary chunk.
bool widenQuantized(QJsonObject& root, std::string_view body, ImportJob& job);

// Refuses the model, because it needs that extension.
[[noreturn]] void refuseCompression(const QString& extension, const ImportJob& job);

}  // namespace burnish

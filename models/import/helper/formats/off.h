#pragma once

#include "../job.h"

namespace burnish {

// The same model as a text PLY. Assimp's own OFF reader drops colours and faces of over nine corners, and makes up
// what a damaged file lacks.
QByteArray offAsPly(const QByteArray& content, const ImportJob& job);

}  // namespace burnish

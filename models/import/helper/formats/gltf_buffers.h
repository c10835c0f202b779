#pragma once

#include "../job.h"

namespace burnish {

// A buffer has no signature, so a model could have any file read as its vertices, and then exported. Fails the job if a
// buffer view refers to an external file that is not plausible as a buffer. Adds the others to the job's allowed side
// files.
void validateExternalBuffers(const QJsonObject& root, ImportJob& job);

}  // namespace burnish

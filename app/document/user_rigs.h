// User-defined light rigs, stored as files in the application data directory.
#pragma once

#include "models/library/rigs.h"

namespace burnish {

QString getUserRigDirectory();
// Percent-encodes `name`, so any name is valid and distinct names give distinct paths.
QString getUserRigPath(const QString& name);

struct UserRigs {
    QList<Rig> rigs;
    QStringList errors;  // One for each file that could not be read, and for each unknown key.
};

UserRigs readUserRigs();
// Throws FileError.
void saveUserRig(const Rig& rig);

}  // namespace burnish

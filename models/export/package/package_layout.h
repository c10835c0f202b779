#pragma once

#include "models/scene/model.h"

namespace burnish {

// Assigns each source file a relative path in the package. Files in or below the model's directory, or one of its first
// `maxParentCount` parents, keep their relative positions. The others go under "external", so that no directory names
// reveal their paths.
class PackageLayout {
public:
    PackageLayout(ModelSource source, const QStringList& sidePaths, int maxParentCount);

    // Returns an empty string if the file is not in the package.
    QString getCopyName(const QString& path) const;

    // Returns the replacement for `reference` in the copy of the file `referrerPath`: the relative path of the target's
    // copy, or only the file name if the reference is absolute and its target is not in the package. Returns
    // std::nullopt if the reference needs no change.
    std::optional<QString> relocateReference(const QString& reference, const QString& referrerPath) const;

private:
    ModelSource source_;
    QHash<QString, QString> copyNames_;  // By path, with its directory resolved.
};

}  // namespace burnish

#pragma once

#include "models/scene/lighting.h"

#include <QStringList>

namespace burnish {

inline constexpr QLatin1StringView rigSuffix("brig");

struct Rig {
    QString name;
    Lighting lighting;

    bool operator==(const Rig&) const = default;
};

// The first is the studio rig, which is the default for new scenes.
const QList<Rig>& getBuiltInRigs();

// Both functions throw FileError.
Rig readRig(const QString& path, QStringList* warnings = nullptr);
void writeRig(const Rig& rig, const QString& path);

}  // namespace burnish

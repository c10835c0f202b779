#pragma once

#include "models/scene/material.h"

#include <QStringList>

namespace burnish {

inline constexpr QLatin1StringView presetSuffix("bmat");

struct Preset {
    Material material;  // `material.name` is the preset's name.
    QString category;
    QString credit;
    QString path;  // The file that the preset was read from. Not saved.

    bool operator==(const Preset&) const = default;
};

// Sorted by category, then by name.
const QList<Preset>& getBuiltInPresets();

// These three functions throw FileError. Matching a built-in name ignores case, spaces, hyphens and underscores.
Preset findPreset(const QString& nameOrPath, QStringList* warnings = nullptr);
Preset readPreset(const QString& path, QStringList* warnings = nullptr);
// The file contains the texture's image, without its metadata, and no directory name.
void writePreset(const Preset& preset, const QString& path);
// Returns one warning if a preset of `material` cannot embed its texture's image, and otherwise an empty list.
QStringList listPresetWriteWarnings(const Material& material);

// Convert to and from a preset file's content, for the clipboard. deserializePreset() throws FileError.
QByteArray serializePreset(const Preset& preset);
Preset deserializePreset(const QByteArray& text, QStringList* warnings = nullptr);

// With FrontAndBack, copies both sides, the colour-material mode, and the texture if `preset` has one. With Front or
// Back, copies only that side. The name of `material` is unchanged.
void applyPreset(Material& material, const Material& preset, Face face = Face::FrontAndBack);

}  // namespace burnish

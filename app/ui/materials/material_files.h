// Loading and saving of presets and textures for the selected materials. Errors are posted as notices.
#pragma once

#include "models/library/presets.h"

namespace burnish {

class Document;
class MainWindow;

void applyToSelection(Document& document, const Material& preset, Face face = Face::FrontAndBack);

// Posts one notice with all the warnings, if there are any.
void postWarnings(MainWindow& window, const QStringList& warnings);

void loadPreset(MainWindow& window, const QString& path);
void browseForPreset(MainWindow& window);
// Returns whether the file was written.
bool savePreset(MainWindow& window, const Preset& preset, const QString& path);
void savePresetAs(MainWindow& window);

QStringList listImageSuffixes();
void loadTexture(MainWindow& window, const QString& path);
void browseForTexture(MainWindow& window);

}  // namespace burnish

#pragma once

#include <QSettings>

namespace burnish {

// Returns the persistent application settings.
inline QSettings openSettings() { return QSettings("burnish", "burnish"); }

}  // namespace burnish

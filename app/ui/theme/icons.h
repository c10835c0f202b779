#pragma once

#include "ui/theme/theme.h"

#include <QIcon>

namespace burnish {

// Returns resources/icons/`name`.svg, tinted with the current theme's `tint` colour, or its accent colour while
// checked.
QIcon loadIcon(const QString& name, QColor ThemeColors::* tint = &ThemeColors::dimText);

}  // namespace burnish

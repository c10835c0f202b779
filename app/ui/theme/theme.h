#pragma once

#include <QColor>

namespace burnish {

enum class Theme { Dark, Light };

// The colours of a theme, for widgets that paint themselves. The greys are neutral so as not to tint a material.
struct ThemeColors {
    QColor window;  // bars, and the gaps between panels
    QColor panel;
    QColor field;   // the background of input fields
    QColor raised;  // buttons, and the filled part of a slider
    QColor hover;
    QColor line;
    QColor text;
    QColor dimText;
    QColor faintText;
    QColor accent;
    QColor selectionBackground;  // the background of selected items
    QColor segment;              // the background of the checked segment
    QColor warning;
    QColor danger;

    bool isDark() const { return panel.lightness() < 128; }
};

constexpr int controlHeight = 24;
constexpr qreal cornerRadius = 5;

Theme getSavedTheme();
// Applies `theme` and saves it in the settings.
void setTheme(Theme theme);
// Applies the saved theme, except for its style sheet.
void initializeTheme();
void applyStyleSheet();
const ThemeColors& themeColors();

}  // namespace burnish

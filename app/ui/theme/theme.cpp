#include "ui/theme/theme.h"

#include "ui/settings.h"
#include "ui/theme/icons.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPalette>
#include <QProxyStyle>

// A static library's resources are linked only if referenced, and Q_INIT_RESOURCE must be outside any namespace.
static void loadThemeResources() { Q_INIT_RESOURCE(theme); }  // NOLINT(misc-use-anonymous-namespace): see above

namespace burnish {
namespace {

constexpr ThemeColors darkColors{
    .window = {0x17, 0x17, 0x19},
    .panel = {0x23, 0x23, 0x26},
    .field = {0x18, 0x18, 0x1a},
    .raised = {0x38, 0x38, 0x3d},
    .hover = {0x45, 0x45, 0x4b},
    .line = {0x32, 0x32, 0x36},
    .text = {0xe6, 0xe6, 0xe9},
    .dimText = {0xa3, 0xa3, 0xab},
    .faintText = {0x68, 0x68, 0x70},
    .accent = {0xf0, 0xad, 0x4e},
    .selectionBackground = {0x47, 0x3a, 0x28},
    .segment = {0x38, 0x38, 0x3d},
    .warning = {0xf0, 0xc6, 0x4e},
    .danger = {0xf2, 0x77, 0x6b},
};

constexpr ThemeColors lightColors{
    .window = {0xe2, 0xe2, 0xe5},
    .panel = {0xf4, 0xf4, 0xf5},
    .field = {0xff, 0xff, 0xff},
    .raised = {0xdf, 0xdf, 0xe3},
    .hover = {0xd0, 0xd0, 0xd6},
    .line = {0xd6, 0xd6, 0xda},
    .text = {0x1e, 0x1e, 0x22},
    .dimText = {0x5c, 0x5c, 0x65},
    .faintText = {0x9c, 0x9c, 0xa4},
    .accent = {0xc9, 0x76, 0x0a},
    .selectionBackground = {0xf7, 0xe2, 0xc2},
    .segment = {0xf7, 0xe2, 0xc2},
    .warning = {0xa8, 0x74, 0x00},
    .danger = {0xc6, 0x38, 0x2b},
};

const ThemeColors* activeColors = &darkColors;

// The Fusion style, with the overrides that a style sheet cannot express.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
        switch (which) {
        case SP_LineEditClearButton: return loadIcon("close");
        case SP_ToolBarHorizontalExtensionButton: return loadIcon("more");
        case SP_ArrowBack: return loadIcon("arrow-left");
        case SP_ArrowForward: return loadIcon("arrow-right");
        case SP_FileDialogToParent: return loadIcon("arrow-up");
        case SP_FileDialogNewFolder: return loadIcon("plus");
        case SP_FileDialogListView: return loadIcon("library");
        case SP_FileDialogDetailedView: return loadIcon("list");
        case SP_ComputerIcon:
        case SP_DirHomeIcon:
        case SP_DirIcon: return loadIcon("folder", &ThemeColors::accent);
        case SP_FileIcon: return loadIcon("file");
        case SP_MessageBoxQuestion:
        case SP_MessageBoxInformation: return loadIcon("info");
        case SP_MessageBoxWarning: return loadIcon("warning", &ThemeColors::warning);
        case SP_MessageBoxCritical: return loadIcon("error", &ThemeColors::danger);
        default: return QProxyStyle::standardIcon(which, option, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_FrameTabBarBase) QProxyStyle::drawPrimitive(element, option, painter, widget);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_MessageBoxIconSize ? 32 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_ComboBox_AllowWheelScrolling:  // Scrolling a panel must not change a value.
        case SH_ComboBox_Popup:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
        case SH_ItemView_ActivateItemOnSingleClick:
        case SH_UnderlineShortcut: return 0;
        default: return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }
};

QPalette makeQtPalette(const ThemeColors& colors) {
    QPalette palette(colors.raised, colors.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.faintText);
    }
    palette.setColor(QPalette::Base, colors.field);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::ToolTipBase, colors.raised);
    palette.setColor(QPalette::PlaceholderText, colors.faintText);
    palette.setColor(QPalette::Highlight, colors.selectionBackground);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

QString buildStyleSheet(const ThemeColors& colors) {
    QFile file(":/theme/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, color] : {std::pair{"@window", colors.window},
                                      {"@panel", colors.panel},
                                      {"@field", colors.field},
                                      {"@raised", colors.raised},
                                      {"@hover", colors.hover},
                                      {"@line", colors.line},
                                      {"@text", colors.text},
                                      {"@dimText", colors.dimText},
                                      {"@faintText", colors.faintText},
                                      {"@segment", colors.segment},
                                      {"@danger", colors.danger},
                                      {"@accentWash", colors.selectionBackground},
                                      {"@accent", colors.accent}}) {
        sheet.replace(name, color.name());
    }
    return sheet;
}

void applyColors() {
    activeColors = getSavedTheme() == Theme::Dark ? &darkColors : &lightColors;
    QApplication::setPalette(makeQtPalette(*activeColors));
}

}  // namespace

Theme getSavedTheme() { return openSettings().value("theme") == "light" ? Theme::Light : Theme::Dark; }

void setTheme(Theme theme) {
    openSettings().setValue("theme", theme == Theme::Light ? "light" : "dark");
    applyColors();
    applyStyleSheet();
}

void initializeTheme() {
    loadThemeResources();
    QApplication::setStyle(new Style);
    QFont font("Inter");
    font.setPointSizeF(9);
    QApplication::setFont(font);
    QApplication::setWindowIcon(QIcon(":/icons/burnish.svg"));
    applyColors();
}

void applyStyleSheet() {
    const QString sheet = buildStyleSheet(*activeColors);
    if (sheet != qApp->styleSheet()) qApp->setStyleSheet(sheet);
}

const ThemeColors& themeColors() { return *activeColors; }

}  // namespace burnish

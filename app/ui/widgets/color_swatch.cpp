#include "ui/widgets/color_swatch.h"

#include "ui/theme/theme.h"
#include "ui/widgets/color_math.h"
#include "ui/widgets/mixed_state.h"

#include <QPainter>
#include <glm/common.hpp>

namespace burnish {

ColorSwatch::ColorSwatch(QWidget* parent) : QAbstractButton(parent) {
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ColorSwatch::setValue(const glm::vec4& color) {
    if (std::exchange(color_, color) != color) update();
}

QSize ColorSwatch::sizeHint() const { return {72, controlHeight}; }

// A double-click toggles once, so it leaves the picker open.
void ColorSwatch::mouseDoubleClickEvent(QMouseEvent*) {}

void ColorSwatch::paintEvent(QPaintEvent*) {
    const ThemeColors& colors = themeColors();
    const glm::vec3 rgb(color_);
    const QColor fill = toDisplayColor(rgb);
    const bool highlighted = isChecked() || hasFocus();
    const qreal inset = highlighted ? 1 : .5;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!text().isEmpty()) {
        painter.setPen(QPen(colors.faintText, 1, Qt::DashLine));
        painter.drawRoundedRect(QRectF(rect()).adjusted(.5, .5, -.5, -.5), cornerRadius, cornerRadius);
        painter.setPen(colors.dimText);
        painter.drawText(rect(), Qt::AlignCenter, text());
        return;
    }
    painter.setOpacity(isEnabled() ? 1 : .35);
    painter.setBrush(isMixed(*this) ? colors.field : fill);
    painter.setPen(highlighted ? QPen(isChecked() ? colors.accent : colors.text, 2)
                               : QPen(QColor(128, 128, 128, 70), 1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), cornerRadius, cornerRadius);

    if (isMixed(*this)) {
        constexpr qreal sampleWidth = 16;
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(4, 4, sampleWidth, height() - 8), 3, 3);
        painter.setPen(colors.dimText);
        painter.drawText(rect(), Qt::AlignCenter, getMixedText());
        return;
    }

    // An asterisk marks a colour with a channel outside 0..1, which the hex code cannot represent.
    const QString code = fill.name().mid(1).toUpper() + (glm::clamp(rgb, 0.0F, 1.0F) == rgb ? "" : "*");
    painter.setPen(qGray(fill.rgb()) > 135 ? QColor(0, 0, 0, 190) : QColor(255, 255, 255, 205));
    painter.drawText(rect(), Qt::AlignCenter, code);
}

}  // namespace burnish

#include "ui/lessons/color_match.h"

#include "ui/theme/theme.h"
#include "ui/widgets/color_math.h"

#include <QPainter>

namespace burnish {

ColorMatch::ColorMatch() {
    setAccessibleName(tr("The colour now, and the one to reach"));
    setToolTip(accessibleName());
    setFixedSize(56, 28);
}

void ColorMatch::setColors(const std::optional<glm::vec3>& actual, const std::optional<glm::vec3>& target) {
    setVisible(actual && target);
    if (!actual || !target) return;
    actual_ = toDisplayColor(*actual);
    target_ = toDisplayColor(*target);
    update();
}

void ColorMatch::paintEvent(QPaintEvent*) {
    QLinearGradient gradient(0, 0, width(), 0);
    gradient.setStops({{0.499, actual_}, {0.501, target_}});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(themeColors().hover);
    painter.setBrush(gradient);
    painter.drawRoundedRect(QRectF(rect()).adjusted(.5, .5, -.5, -.5), cornerRadius, cornerRadius);
}

}  // namespace burnish

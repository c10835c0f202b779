#include "ui/widgets/elided_label.h"

#include <QPainter>

namespace burnish {

ElidedLabel::ElidedLabel(const QString& text, QWidget* parent) : QLabel(text, parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    const QString elided = fontMetrics().elidedText(text().simplified(), Qt::ElideMiddle, contentsRect().width());
    QPainter(this).drawText(contentsRect(), int(alignment()), elided);
}

}  // namespace burnish

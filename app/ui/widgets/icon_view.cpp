#include "ui/widgets/icon_view.h"

#include <QPainter>

namespace burnish {

IconView::IconView(QIcon icon, QWidget* parent) : QWidget(parent), icon_(std::move(icon)) { setFixedSize(18, 18); }

void IconView::setIcon(const QIcon& icon) {
    icon_ = icon;
    update();
}

void IconView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    icon_.paint(&painter, rect());
}

}  // namespace burnish

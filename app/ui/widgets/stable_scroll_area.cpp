#include "ui/widgets/stable_scroll_area.h"

#include <QHBoxLayout>
#include <QScrollBar>

namespace burnish {

StableScrollArea::StableScrollArea(QWidget* content) {
    auto* container = new QWidget;
    auto* row = new QHBoxLayout(container);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(content);
    auto* strut = new QSpacerItem(0, 0, QSizePolicy::Fixed, QSizePolicy::Minimum);
    row->addSpacerItem(strut);
    setWidget(container);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    QScrollBar* bar = verticalScrollBar();
    // The style sheet hides the handle of a disabled bar.
    bar->setEnabled(bar->maximum() > 0);
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int, int maximum) { bar->setEnabled(maximum > 0); });
    connect(bar, &QScrollBar::valueChanged, row, [this, row, strut](int offset) {
        strut->changeSize(0, offset > 0 ? offset + viewport()->height() : 0, QSizePolicy::Fixed, QSizePolicy::Minimum);
        row->invalidate();
    });
}

}  // namespace burnish

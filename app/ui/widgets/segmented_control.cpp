#include "ui/widgets/segmented_control.h"

#include "ui/theme/theme.h"
#include "ui/widgets/mixed_state.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QToolButton>

namespace burnish {

SegmentedControl::SegmentedControl(const QStringList& choices, QWidget* parent)
    : QWidget(parent), group_(new QButtonGroup(this)) {
    setProperty("role", "segments");
    setAttribute(Qt::WA_StyledBackground);
    setFixedHeight(controlHeight);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    for (const QString& choice : choices) {
        auto* button = new QToolButton;
        button->setText(choice);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        group_->addButton(button, row->count());
        row->addWidget(button);
    }
    setCurrentIndex(0);
    connect(group_, &QButtonGroup::idClicked, this, &SegmentedControl::activated);
}

int SegmentedControl::currentIndex() const { return group_->checkedId(); }

void SegmentedControl::setCurrentIndex(int index) { group_->button(index)->setChecked(true); }

void SegmentedControl::setState(int index, bool mixed) {
    setCurrentIndex(index);
    setMixed(*this, mixed);
    if (!mixed) return;
    // An exclusive group does not allow its checked button to be unchecked.
    group_->setExclusive(false);
    segment(index)->setChecked(false);
    group_->setExclusive(true);
}

QAbstractButton* SegmentedControl::segment(int index) const { return group_->button(index); }

}  // namespace burnish

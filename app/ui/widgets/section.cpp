#include "ui/widgets/section.h"

#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace burnish {

Section::Section(const QString& title, bool expanded, QWidget* parent)
    : QWidget(parent), title_(new QToolButton), header_(new QHBoxLayout), rows_(new QFormLayout) {
    title_->setProperty("role", "section");
    title_->setText(title);
    title_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    title_->setIconSize({14, 14});
    title_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    header_->setSpacing(2);
    header_->addWidget(title_);

    auto* body = new QWidget;
    body->setLayout(rows_);
    rows_->setContentsMargins(4, 2, 0, 6);
    rows_->setHorizontalSpacing(rowSpacing);
    rows_->setVerticalSpacing(rowSpacing);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 5, 12, 5);
    column->setSpacing(2);
    column->addLayout(header_);
    column->addWidget(body);
    connect(title_, &QToolButton::clicked, this, [this, body] {
        setExpanded(body->isHidden());
        scrollIntoViewForKeyboard(this, *title_);
    });
    setExpanded(expanded);
}

void Section::addRow(const QString& label, QWidget* field) {
    QLabel* name = makeRowLabel(label);
    name->setBuddy(field);
    field->setAccessibleName(label);
    rows_->addRow(name, field);
}

void Section::addRow(QWidget* fullWidth) { rows_->addRow(fullWidth); }

void Section::setRowVisible(QWidget* field, bool visible) {
    if (field->isVisibleTo(rows_->parentWidget()) != visible) rows_->setRowVisible(field, visible);
}

void Section::addHeaderWidget(QWidget* widget) { header_->addWidget(widget); }

void Section::setExpanded(bool expanded) {
    title_->setIcon(loadIcon(expanded ? "chevron-down" : "chevron-right"));
    rows_->parentWidget()->setVisible(expanded);
}

void Section::setRelevant(bool relevant) {
    if (std::exchange(relevant_, relevant) != relevant && (relevant || !rows_->parentWidget()->underMouse()))
        setExpanded(relevant);
}

void Section::setRowsEnabled(bool enabled) { rows_->parentWidget()->setEnabled(enabled); }

void Section::paintEvent(QPaintEvent*) {
    if (y() > 0) QPainter(this).fillRect(0, 0, width(), 1, themeColors().line);
}

}  // namespace burnish

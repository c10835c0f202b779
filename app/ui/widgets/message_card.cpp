#include "ui/widgets/message_card.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icon_view.h"

#include <QGridLayout>
#include <QLabel>

namespace burnish {

MessageCard::MessageCard(const QIcon& icon, QWidget* parent)
    : QFrame(parent), grid_(new QGridLayout(this)), title_(makeHeadingLabel()), text_(makeNote()) {
    setProperty("role", "card");
    grid_->setContentsMargins(10, 10, 10, 10);
    grid_->setHorizontalSpacing(8);
    grid_->setVerticalSpacing(rowSpacing);
    grid_->addWidget(new IconView(icon), 0, 0, Qt::AlignTop);
    grid_->addWidget(title_, 0, 1);
    grid_->addWidget(text_, 1, 1);
}

void MessageCard::setMessage(const QString& title, const QString& text) {
    setAccessibleName(title);
    setAccessibleDescription(text);
    title_->setText(title);
    text_->setText(text);
    text_->setHidden(text.isEmpty());
}

void MessageCard::addButton(QWidget* button) { grid_->addWidget(button, grid_->rowCount(), 1, Qt::AlignLeft); }

}  // namespace burnish

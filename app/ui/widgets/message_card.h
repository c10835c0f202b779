#pragma once

#include "ui/theme/icons.h"

#include <QFrame>

class QGridLayout;
class QLabel;

namespace burnish {

// A card with an icon, a title, a plain-text message and optional buttons below it.
class MessageCard : public QFrame {
    Q_OBJECT

public:
    explicit MessageCard(const QIcon& icon, QWidget* parent = nullptr);

    void setMessage(const QString& title, const QString& text);
    void addButton(QWidget* button);

private:
    QGridLayout* grid_;
    QLabel* title_;
    QLabel* text_;
};

}  // namespace burnish

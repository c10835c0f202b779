#pragma once

#include <QLabel>

namespace burnish {

// A plain-text label that elides the middle of its text instead of widening its panel.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace burnish

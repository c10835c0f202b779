#pragma once

#include <QAbstractButton>
#include <glm/vec4.hpp>

namespace burnish {

// A checkable button filled with a colour and labelled with its hex code. If text() is set, it is shown instead, and
// names the source that overrides the colour.
class ColorSwatch : public QAbstractButton {
    Q_OBJECT

public:
    explicit ColorSwatch(QWidget* parent = nullptr);

    const glm::vec4& value() const { return color_; }
    void setValue(const glm::vec4& color);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    glm::vec4 color_{0, 0, 0, 1};
};

}  // namespace burnish

#pragma once

#include <QWidget>
#include <glm/vec3.hpp>

namespace burnish {

// A colour wheel: the angle is the hue, and the radius is the saturation.
class ColorWheel : public QWidget {
    Q_OBJECT

public:
    explicit ColorWheel(QWidget* parent = nullptr);

    void setHsv(const glm::vec3& hsv);

signals:
    void edited(float hue, float saturation);
    void editFinished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    glm::vec3 hsv_{0, 0, 1};
};

}  // namespace burnish

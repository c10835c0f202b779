#pragma once

#include <QWidget>
#include <glm/vec3.hpp>

#include <optional>

namespace burnish {

// Shows a point's actual and target colours side by side. Hidden unless both are set.
class ColorMatch : public QWidget {
    Q_OBJECT

public:
    ColorMatch();

    void setColors(const std::optional<glm::vec3>& actual, const std::optional<glm::vec3>& target);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor actual_;
    QColor target_;
};

}  // namespace burnish

#pragma once

#include "ui/widgets/number_field.h"

#include <glm/vec3.hpp>

#include <array>

namespace burnish {

// A row of three number fields for X, Y and Z.
class VectorField : public QWidget {
    Q_OBJECT

public:
    explicit VectorField(
        const NumberRange& range = {.softMinimum = -2, .softMaximum = 2, .decimals = 2, .hasBar = false},
        QWidget* parent = nullptr);

    glm::vec3 value() const;
    void setValue(const glm::vec3& value);

signals:
    void edited(const glm::vec3& value);
    void editFinished();

private:
    std::array<NumberField*, 3> fields_{};
};

}  // namespace burnish

#include "ui/widgets/vector_field.h"

#include <QHBoxLayout>

namespace burnish {

VectorField::VectorField(const NumberRange& range, QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    const std::array names{tr("X"), tr("Y"), tr("Z")};
    for (size_t axis = 0; axis < fields_.size(); ++axis) {
        auto* field = fields_[axis] = new NumberField(range);
        field->setLabel(names[axis]);
        field->setAccessibleName(names[axis]);
        row->addWidget(field);
        connect(field, &NumberField::edited, this, [this] { emit edited(value()); });
        connect(field, &NumberField::editFinished, this, &VectorField::editFinished);
    }
    setFocusProxy(fields_[0]);
}

glm::vec3 VectorField::value() const { return {fields_[0]->value(), fields_[1]->value(), fields_[2]->value()}; }

void VectorField::setValue(const glm::vec3& value) {
    for (int axis = 0; axis < 3; ++axis) fields_[axis]->setValue(value[axis]);
}

}  // namespace burnish

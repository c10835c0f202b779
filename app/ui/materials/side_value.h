#pragma once

#include "models/scene/material.h"
#include "ui/widgets/number_field.h"

namespace burnish {

// The components of a material parameter that one control edits: an RGB colour or a single number.
struct SideValue {
    QString label;
    const SideParameter* parameter;
    int firstComponent;  // The index of the first covered component.
    int componentCount;

    bool isIndex() const { return parameter->kind == ParameterKind::Indexes; }
    bool isUsedInIndexMode() const { return parameter->kind != ParameterKind::Color; }
    bool isColor() const { return componentCount > 1; }
    NumberRange getRange() const;
    // Both functions pass the parameter's whole vector. setValue() writes only the covered components.
    glm::vec4 getValue(const Side& side) const { return parameter->getValue(side); }
    void setValue(Side& side, const glm::vec4& value) const;
    // Compares only the covered components.
    bool isEqual(const glm::vec4& left, const glm::vec4& right) const;
};

QList<SideValue> listSurfaceValues();
QList<SideValue> listIndexValues();

}  // namespace burnish

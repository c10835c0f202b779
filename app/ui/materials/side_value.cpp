#include "ui/materials/side_value.h"

#include <algorithm>
#include <ranges>

namespace burnish {
namespace {

const SideParameter& findParameterByKey(std::string_view key) {
    return *std::ranges::find(sideParameters, key, [](const SideParameter& row) { return std::string_view(row.key); });
}

}  // namespace

NumberRange SideValue::getRange() const {
    NumberRange range{.softMinimum = parameter->sliderRange.min,
                      .softMaximum = parameter->sliderRange.max,
                      .minimum = parameter->validRange.min,
                      .maximum = parameter->validRange.max,
                      .decimals = parameter->kind == ParameterKind::Color ? 2 : 1};
    // A highlight narrows quickly at low exponents and slowly at high ones.
    if (parameter->kind == ParameterKind::Number) range.exponent = 2.5;
    return range;
}

void SideValue::setValue(Side& side, const glm::vec4& value) const {
    glm::vec4 components = getValue(side);
    for (int component = firstComponent; component < firstComponent + componentCount; ++component)
        components[component] = value[component];
    parameter->setValue(side, components);
}

bool SideValue::isEqual(const glm::vec4& left, const glm::vec4& right) const {
    return std::ranges::all_of(std::views::iota(firstComponent, firstComponent + componentCount),
                               [&](int component) { return left[component] == right[component]; });
}

QList<SideValue> listSurfaceValues() {
    QList<SideValue> values;
    for (const SideParameter& row : sideParameters) {
        if (row.kind != ParameterKind::Indexes) values.append({row.getLabel(), &row, 0, std::min(row.size(), 3)});
    }
    values.append({QCoreApplication::translate("Parameter", "Opacity"), &findParameterByKey("diffuse"), 3, 1});
    return values;
}

QList<SideValue> listIndexValues() {
    const SideParameter* indexes = &findParameterByKey("colorIndexes");
    return {{QCoreApplication::translate("Parameter", "Ambient index"), indexes, 0, 1},
            {QCoreApplication::translate("Parameter", "Diffuse index"), indexes, 1, 1},
            {QCoreApplication::translate("Parameter", "Specular index"), indexes, 2, 1}};
}

}  // namespace burnish

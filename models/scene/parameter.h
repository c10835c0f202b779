#pragma once

#include <QCoreApplication>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <limits>
#include <variant>

namespace burnish {

enum class ParameterKind { Color, Number, Indexes, Position, Direction };

using Color = glm::vec4;

struct Range {
    float min = std::numeric_limits<float>::lowest();
    float max = std::numeric_limits<float>::max();
};

// Describes one parameter of a Side or a Light, for the editor, the file formats and the GL calls. Every value is
// passed as a vec4, of which the first size() components are used.
template <class Owner>
struct Parameter {
    const char* key;    // The JSON key.
    const char* title;  // Untranslated; see getLabel().
    unsigned glName;
    const char* glSymbol;
    ParameterKind kind;
    std::variant<float Owner::*, glm::vec3 Owner::*, glm::vec4 Owner::*> member;
    Range sliderRange;  // The range of the editor's slider.
    Range validRange;   // The range that GL accepts.

    QString getLabel() const { return QCoreApplication::translate("Parameter", title); }

    int size() const {
        if (std::holds_alternative<float Owner::*>(member)) return 1;
        return std::holds_alternative<glm::vec3 Owner::*>(member) ? 3 : 4;
    }

    glm::vec4 getValue(const Owner& owner) const {
        if (const auto* number = std::get_if<0>(&member)) return {owner.**number, 0, 0, 0};
        if (const auto* vector3 = std::get_if<1>(&member)) return {owner.**vector3, 0};
        return owner.*std::get<2>(member);
    }

    void setValue(Owner& owner, const glm::vec4& value) const {
        if (const auto* number = std::get_if<0>(&member)) {
            owner.** number = value.x;
        } else if (const auto* vector3 = std::get_if<1>(&member)) {
            owner.** vector3 = value;
        } else {
            owner.*std::get<2>(member) = value;
        }
    }

    glm::vec4 getDefaultValue() const { return getValue(Owner{}); }
};

}  // namespace burnish

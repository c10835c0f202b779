// Vertex attributes. Material parameters are included, because glMaterial is legal between glBegin and glEnd.
#pragma once

#include <glm/vec4.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace burnish::gl {

enum class Side : std::uint8_t { Front, Back };

enum class MaterialParameter : std::uint8_t { Ambient, Diffuse, Specular, Emission, Shininess, ColorIndexes };
inline constexpr std::size_t materialParameterCount = 6;

// In a colour-index context, the x component of Color holds the index.
enum class Attribute : std::uint8_t { Position, Normal, Color, TexCoord, FirstMaterial };
inline constexpr std::size_t attributeCount = std::size_t(Attribute::FirstMaterial) + 2 * materialParameterCount;

constexpr Attribute toMaterialAttribute(Side side, MaterialParameter parameter) {
    return Attribute(std::size_t(Attribute::FirstMaterial) + std::size_t(side) * materialParameterCount +
                     std::size_t(parameter));
}

// One bit for each attribute.
using AttributeSet = std::uint16_t;

constexpr AttributeSet toAttributeBit(Attribute attribute) { return AttributeSet(1U << unsigned(attribute)); }

template <class T>
struct PerAttribute : std::array<T, attributeCount> {
    using std::array<T, attributeCount>::operator[];
    constexpr T& operator[](Attribute attribute) { return (*this)[std::size_t(attribute)]; }
    constexpr const T& operator[](Attribute attribute) const { return (*this)[std::size_t(attribute)]; }
};

using AttributeValues = PerAttribute<glm::vec4>;

inline AttributeValues makeInitialAttributes() {
    AttributeValues values{};
    values.fill({0, 0, 0, 1});
    values[Attribute::Normal] = {0, 0, 1, 1};
    values[Attribute::Color] = {1, 1, 1, 1};
    for (const Side side : {Side::Front, Side::Back}) {
        values[toMaterialAttribute(side, MaterialParameter::Ambient)] = {.2F, .2F, .2F, 1};
        values[toMaterialAttribute(side, MaterialParameter::Diffuse)] = {.8F, .8F, .8F, 1};
        values[toMaterialAttribute(side, MaterialParameter::ColorIndexes)] = {0, 1, 1, 1};
    }
    return values;
}

}  // namespace burnish::gl

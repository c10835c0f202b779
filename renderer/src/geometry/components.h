// Reads and converts the components of client vertex arrays.
#pragma once

#include "geometry/vertex_input.h"

#include <glm/vec4.hpp>

#include <cstring>
#include <limits>
#include <type_traits>

namespace burnish::gl {

// Converts an integer component to floating point as in table 2.6 of the specification.
template <class T>
constexpr float normalizeComponent(T value) {
    if constexpr (std::is_floating_point_v<T>) {
        return float(value);
    } else {
        using Real = std::conditional_t<(sizeof(T) < 4), float, double>;
        constexpr Real range = std::numeric_limits<std::make_unsigned_t<T>>::max();
        return float((std::is_signed_v<T> ? 2 * Real(value) + 1 : Real(value)) / range);
    }
}

// Calls visit(T{}) with the C++ type that `type` names.
template <class Visitor>
constexpr decltype(auto) visitComponentType(ComponentType type, Visitor&& visit) {
    switch (type) {
    case ComponentType::Byte: return visit(std::int8_t{});
    case ComponentType::UnsignedByte: return visit(std::uint8_t{});
    case ComponentType::Short: return visit(std::int16_t{});
    case ComponentType::UnsignedShort: return visit(std::uint16_t{});
    case ComponentType::Int: return visit(std::int32_t{});
    case ComponentType::UnsignedInt: return visit(std::uint32_t{});
    case ComponentType::Double: return visit(double{});
    default: return visit(float{});
    }
}

constexpr std::size_t getComponentSize(ComponentType type) {
    return visitComponentType(type, [](auto zero) { return sizeof zero; });
}

// Reads element `index` of `data`, which need not be aligned.
template <class T>
T readUnaligned(const std::byte* data, std::size_t index = 0) {
    T value;
    std::memcpy(&value, data + index * sizeof(T), sizeof(T));
    return value;
}

template <class T>
float readComponent(const VertexArray& array, std::size_t vertex, int component) {
    const T value = readUnaligned<T>(array.data + vertex * array.stride, component);
    return array.normalized ? normalizeComponent(value) : float(value);
}

// Missing components default to (0, 0, 0, 1).
inline glm::vec4 readVertex(const VertexArray& array, std::size_t vertex) {
    return visitComponentType(array.type, [&]<class T>(T) {
        glm::vec4 value{0, 0, 0, 1};
        for (int i = 0; i < array.size; ++i) value[i] = readComponent<T>(array, vertex, i);
        return value;
    });
}

// Returns the vertex index at `position` in the index array, or `position` itself for a non-indexed draw.
inline std::uint32_t readVertexIndex(const VertexInput& input, std::size_t position) {
    if (input.indices == nullptr) return position;
    if (input.indexType == ComponentType::UnsignedByte) return readUnaligned<std::uint8_t>(input.indices, position);
    if (input.indexType == ComponentType::UnsignedShort) return readUnaligned<std::uint16_t>(input.indices, position);
    return readUnaligned<std::uint32_t>(input.indices, position);
}

}  // namespace burnish::gl

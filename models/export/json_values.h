#pragma once

#include "models/files/json_fields.h"

namespace burnish {

// Returns the components of `vector`, each in the shortest decimal form that round-trips.
template <class Vector>
QJsonArray toJsonArray(const Vector& vector) {
    QJsonArray array;
    for (int i = 0; i < Vector::length(); ++i) {
        if constexpr (std::is_same_v<typename Vector::value_type, float>) {
            array << toJsonNumber(vector[i]);
        } else {
            array << vector[i];
        }
    }
    return array;
}

}  // namespace burnish

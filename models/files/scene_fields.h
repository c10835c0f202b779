// The JSON schema of each scene type.
#pragma once

#include "models/files/json_fields.h"
#include "models/scene/scene.h"

namespace burnish {

void describeFields(JsonFields& fields, Side& side);
// Reading does not decode the texture. Call loadTextures() afterwards.
void describeFields(JsonFields& fields, Material& material);
void describeFields(JsonFields& fields, Lighting& lighting);
void describeFields(JsonFields& fields, Camera& camera);
void describeFields(JsonFields& fields, Palette& palette);
void describeFields(JsonFields& fields, Display& display);
void describeFields(JsonFields& fields, ModelSource& source);

template <class T>
void describeGroup(JsonFields& fields, const char* key, T& value) {
    fields.mapGroup(key, [&](JsonFields& inner) { describeFields(inner, value); });
}

// Paths in the result are relative to the file `path`.
template <class T>
QJsonObject toJson(T value, const QString& path = {}) {
    return JsonFields::writeObject(path, [&](JsonFields& fields) { describeFields(fields, value); });
}

}  // namespace burnish

// Built-in models for previewing materials.
#pragma once

#include "models/scene/model.h"

namespace burnish {

struct Shape {
    QString key;  // "shader-ball", "sphere", "cube", "cylinder", "torus-knot" or "moebius-strip".
    QString label;
};

// The shader ball is first.
QList<Shape> listBuiltInShapes();

// Material 0 is the previewed material. The meshes are generated once and cached. Returns nullopt for an unknown `key`.
std::optional<Model> makeShape(const QString& key);

}  // namespace burnish

// The editor's built-in shapes, and two that only lessons use: a flat wall and a low-polygon sphere.
#pragma once

#include "models/scene/model.h"

namespace burnish {

QStringList listLessonShapeKeys();
// `key` must be in listLessonShapeKeys().
Model makeLessonShape(const QString& key);

}  // namespace burnish

#pragma once

#include "teaching/lessons/lesson.h"

namespace burnish {

inline constexpr QLatin1StringView lessonSuffix("blesson");

// Throws FileError.
Lesson readLesson(const QString& path);

}  // namespace burnish

// The available lessons: the built-in ones, then those in the user's data directory, each sorted by file name.
#pragma once

#include "teaching/lessons/lesson.h"

#include <QDateTime>
#include <QMap>

namespace burnish {

struct Course {
    QList<Lesson> lessons;
    QStringList errors;  // One for each file that could not be read.
};

QString getUserLessonDirectory();
// Maps the path of each user lesson file to its modification time.
QMap<QString, QDateTime> listUserLessonFiles();
Course readCourse();

// Copies the file of `lesson` to an unused name in the user's lesson directory, and returns the new path. Throws
// FileError.
QString copyToUserDirectory(const Lesson& lesson);

}  // namespace burnish

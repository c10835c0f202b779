#include "teaching/lessons/course.h"

#include "models/files/file_error.h"
#include "models/files/whole_file.h"
#include "models/library/resources.h"
#include "teaching/lessons/lesson_file.h"

#include <QDir>
#include <QStandardPaths>

namespace burnish {

QString getUserLessonDirectory() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/lessons";
}

QMap<QString, QDateTime> listUserLessonFiles() {
    QMap<QString, QDateTime> files;
    for (const QFileInfo& file : QDir(getUserLessonDirectory()).entryInfoList({"*." + lessonSuffix}, QDir::Files))
        files[file.filePath()] = file.lastModified();
    return files;
}

Course readCourse() {
    Course course;
    for (const QString& path : listResourceFiles("lessons", lessonSuffix) + listUserLessonFiles().keys()) {
        try {
            course.lessons << readLesson(path);
        } catch (const FileError& error) {
            course.errors << error.message();
        }
    }
    return course;
}

QString copyToUserDirectory(const Lesson& lesson) {
    QDir().mkpath(getUserLessonDirectory());
    QString path;
    for (int number = 1; path.isEmpty() || QFileInfo::exists(path); ++number)
        path = getUserLessonDirectory() + QString("/lesson-%1.").arg(number, 2, 10, QChar('0')) + lessonSuffix;
    writeWholeFile(path, readWholeFile(lesson.path));
    return path;
}

}  // namespace burnish
